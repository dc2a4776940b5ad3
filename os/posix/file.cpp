#include "os/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <string>
#include <system_error>
#include <utility>

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

std::system_error write_error(const fs::path& path, std::error_code cause) {
  return {cause, "cannot write " + path.string()};
}

// Makes a system call, again if a signal interrupts it.
template <typename Call>
auto checked(const fs::path& path, Call call) {
  for (;;) {
    if (const auto result = call(); result >= 0) return result;
    if (errno != EINTR) throw write_error(path, {errno, std::generic_category()});
  }
}

int flags_for(File::Open open) {
  switch (open) {
    case File::Open::new_only: return O_CREAT | O_EXCL;
    case File::Open::existing_or_new: return O_CREAT;
    case File::Open::existing: break;
  }
  return 0;
}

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
    fs::rename(draft.path(), target);
  } catch (const std::system_error&) {
    unlink(draft.path().c_str());
    throw;
  }
}

}  // namespace

File::File(fs::path path, Open open, Readers readers) : path_(std::move(path)) {
  const int flags = O_WRONLY | O_APPEND | O_CLOEXEC | flags_for(open);
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  handle_ = checked(path_, [&] { return ::open(path_.c_str(), flags, mode); });
}

File::File(File&& other) noexcept { *this = std::move(other); }

File& File::operator=(File&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(handle_, other.handle_);
  return *this;
}

File::~File() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

bool File::try_lock() {
  if (flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  throw write_error(path_, {errno, std::generic_category()});
}

void File::lock() {
  checked(path_, [&] { return flock(static_cast<int>(handle_), LOCK_EX); });
}

void File::append(std::string_view bytes) {
  // A disk that fills up takes part of one write, and gives its reason on the next.
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(
        path_, [&] { return write(static_cast<int>(handle_), bytes.data(), bytes.size()); }));
  }
}

void File::overwrite(std::string_view bytes) {
  checked(path_, [&] { return ftruncate(static_cast<int>(handle_), 0); });
  append(bytes);
}

void File::sync() {
  checked(path_, [&] { return fsync(static_cast<int>(handle_)); });
}

void replace_file(const fs::path& path, std::string_view contents) {
  try {
    write_and_rename(link_target(path), contents);
  } catch (const std::system_error& error) {
    throw write_error(path, error.code());
  }
}

std::optional<FileId> file_id(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileId{status.st_dev, status.st_ino};
}

std::error_code check_writable(const fs::path& path) {
  std::error_code ignored;
  const int needed = fs::is_directory(path, ignored) ? R_OK | W_OK | X_OK : W_OK;
  if (faccessat(AT_FDCWD, path.c_str(), needed, AT_EACCESS) == 0) return {};
  return {errno, std::generic_category()};
}

}  // namespace pacman::os
