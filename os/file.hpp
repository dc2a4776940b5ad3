#pragma once

// What std::filesystem and the streams cannot do with a file: lock it, replace it atomically, read
// it meanwhile, tell it from another of the same name, and say why a write failed. Every failure
// throws a std::system_error that names the file, and whose code is the real cause.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace pacman::os {

std::system_error read_error(const std::filesystem::path& path, std::error_code cause);
std::system_error write_error(const std::filesystem::path& path, std::error_code cause);

// A file that is open for writing. Nothing is buffered.
class File {
 public:
  enum class Open : std::uint8_t { existing, new_only, existing_or_new };
  // Who may read a file that this makes. `anyone` still follows the umask.
  enum class Readers : std::uint8_t { owner, anyone };

  File(std::filesystem::path path, Open open, Readers readers = Readers::owner);
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  const std::filesystem::path& path() const { return path_; }

  // One File at a time holds the lock, in this process or any other. It is released when that File
  // is destroyed or its process ends. `try_lock` gives false if another holds it; `lock` waits.
  bool try_lock();
  void lock();

  void append(std::string_view bytes);
  // In place, so that the lock is kept. Where no lock is needed, replace_file is safer.
  void overwrite(std::string_view bytes);
  // Returns once all that was written is on the disk.
  void sync();

 private:
  std::filesystem::path path_;
  std::intptr_t handle_ = -1;
};

// The first `most` bytes, or all of a shorter file.
std::string read_start(const std::filesystem::path& path, std::size_t most);

// Leaves the old contents or the new, whatever happens. Writes through a symbolic link, keeps the
// permissions of a file that is there, and makes a new one for this user's eyes only. Makes
// missing folders.
void replace_file(const std::filesystem::path& path, std::string_view contents);

// Renames, in place of any file that has the new name.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

// Stays the same while a file is written to or renamed, and differs once another takes its name.
// A deleted file's id may be used again, unless that file is still open.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t index = 0;
  bool operator==(const FileId&) const = default;
};
// Nothing if there is no such file.
std::optional<FileId> file_id(const std::filesystem::path& path);

// Gives `path` to the owner of `model`, if this user is allowed to, as root is. It follows no link
// at `path`. On Windows a file has its folder's permissions anyway.
void copy_owner(const std::filesystem::path& model, const std::filesystem::path& path);

// Why this user may not write to the file or in the folder; no error if they may.
std::error_code check_writable(const std::filesystem::path& path);

}  // namespace pacman::os
