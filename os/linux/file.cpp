#include "os/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "os/open_to_read.hpp"

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

File::File(fs::path path, Open open, Readers readers) : path_(std::move(path)) {
  const int flags = O_WRONLY | O_APPEND | O_CLOEXEC | flags_for(open);
  const mode_t mode = readers == Readers::owner ? 0600 : 0666;
  handle_ = checked(path_, [&] { return ::open(path_.c_str(), flags, mode); });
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

std::FILE* open_to_read(const fs::path& path) {
  if (std::FILE* file = std::fopen(path.c_str(), "rb")) return file;
  throw read_error(path, {errno, std::generic_category()});
}

void rename_over(const fs::path& from, const fs::path& to) { fs::rename(from, to); }

std::optional<FileId> file_id(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

void copy_owner(const fs::path& model, const fs::path& path) {
  struct stat status {};
  checked(model, [&] { return stat(model.c_str(), &status); });
  if (geteuid() == 0)
    checked(path, [&] { return lchown(path.c_str(), status.st_uid, status.st_gid); });
}

std::error_code check_writable(const fs::path& path) {
  std::error_code ignored;
  const int needed = fs::is_directory(path, ignored) ? R_OK | W_OK | X_OK : W_OK;
  if (faccessat(AT_FDCWD, path.c_str(), needed, AT_EACCESS) == 0) return {};
  return {errno, std::generic_category()};
}

}  // namespace pacman::os
