// What is the same on every system.

#include "os/file.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <random>
#include <string>
#include <utility>

#include "os/open_to_read.hpp"

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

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

std::system_error read_error(const fs::path& path, std::error_code cause) {
  return {cause, "cannot read " + path.string()};
}

std::system_error write_error(const fs::path& path, std::error_code cause) {
  return {cause, "cannot write " + path.string()};
}

File::File(File&& other) noexcept { *this = std::move(other); }

File& File::operator=(File&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(handle_, other.handle_);
  return *this;
}

std::string read_start(const fs::path& path, std::size_t most) {
  const std::unique_ptr<std::FILE, Closer> file(open_to_read(path));
  std::string bytes;
  while (std::feof(file.get()) == 0 && bytes.size() < most) {
    const std::size_t filled = bytes.size();
    const std::size_t piece = std::min<std::size_t>(most - filled, 65536);
    bytes.resize(filled + piece);
    bytes.resize(filled + std::fread(bytes.data() + filled, 1, piece, file.get()));
    if (std::ferror(file.get()) != 0) throw read_error(path, {errno, std::generic_category()});
  }
  return bytes;
}

void replace_file(const fs::path& path, std::string_view contents) {
  try {
    write_and_rename(link_target(path), contents);
  } catch (const std::system_error& error) {
    throw write_error(path, error.code());
  }
}

}  // namespace pacman::os
