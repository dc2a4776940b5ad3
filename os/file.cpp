// What is the same on every system.

#include "os/file.hpp"

#include <cerrno>
#include <random>
#include <string>
#include <utility>

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

// Unlike fs::canonical, this also follows a link whose target is yet to be made.
fs::path link_target(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == most_links) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void write_and_rename(const fs::path& target, std::string_view contents) {
  const fs::file_status old = fs::status(target);
  // Renaming would replace a device, or a file that its owner has protected, without complaint.
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    return File(target, File::Open::existing).append(contents);
  }
  if (fs::exists(old) && check_writable(target)) throw std::system_error(check_writable(target));

  if (target.has_parent_path()) fs::create_directories(target.parent_path());
  File draft(target.string() + "." + std::to_string(std::random_device()()), File::Open::new_only);
  try {
    draft.append(contents);
    draft.sync();
    if (fs::exists(old)) fs::permissions(draft.path(), old.permissions());
    rename_over(draft.path(), target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft.path(), ignored);
    throw;
  }
}

}  // namespace

std::system_error write_error(const fs::path& path, std::error_code cause) {
  return {cause, "cannot write " + path.string()};
}

File::File(File&& other) noexcept { *this = std::move(other); }

File& File::operator=(File&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(handle_, other.handle_);
  return *this;
}

void replace_file(const fs::path& path, std::string_view contents) {
  try {
    write_and_rename(link_target(path), contents);
  } catch (const std::system_error& error) {
    throw write_error(path, error.code());
  }
}

}  // namespace pacman::os
