#include "os/file.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <sddl.h>

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "os/open_to_read.hpp"
#include "os/windows/file_id.hpp"

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

// So that others can read, rename and delete a file while we have it, as on other systems.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE as_handle(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

// As the errno that callers know, where there is one.
std::error_code last_error() {
  const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
  const std::error_condition portable = error.default_error_condition();
  if (portable.category() != std::generic_category()) return error;
  return {portable.value(), std::generic_category()};
}

void check(const fs::path& path, BOOL succeeded) {
  if (!succeeded) throw write_error(path, last_error());
}

// For this user, the system and administrators, whatever the folder would pass on.
LocalMemory owner_only(const fs::path& path) {
  HANDLE token = nullptr;
  check(path, OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
  const std::unique_ptr<void, decltype(&CloseHandle)> open_token(token, CloseHandle);
  struct {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
  } answer{};
  DWORD size = 0;
  check(path, GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size));
  wchar_t* sid = nullptr;
  check(path, ConvertSidToStringSidW(answer.user.User.Sid, &sid));
  const LocalMemory sid_memory(sid, LocalFree);

  const std::wstring rights = L"D:P(A;;FA;;;SY)(A;;FA;;;BA)(A;;FA;;;" + std::wstring(sid) + L")";
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  check(path, ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1,
                                                                   &descriptor, nullptr));
  return {descriptor, LocalFree};
}

DWORD disposition_for(File::Open open) {
  switch (open) {
    case File::Open::new_only: return CREATE_NEW;
    case File::Open::existing_or_new: return OPEN_ALWAYS;
    case File::Open::existing: break;
  }
  return OPEN_EXISTING;
}

// Windows keeps others from reading what is locked, so this is a byte far past any file's end.
BOOL lock_far_byte(HANDLE file, DWORD flags) {
  OVERLAPPED place{};
  place.OffsetHigh = 0x4000'0000;
  return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place);
}

HANDLE open_file_or_folder(const fs::path& path, DWORD access) {
  return CreateFileW(path.c_str(), access, share_all, nullptr, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

}  // namespace

File::File(fs::path path, Open open, Readers readers) : path_(std::move(path)) {
  const LocalMemory rights =
      readers == Readers::owner ? owner_only(path_) : LocalMemory(nullptr, LocalFree);
  SECURITY_ATTRIBUTES security{sizeof security, rights.get(), FALSE};
  const HANDLE file = CreateFileW(path_.c_str(), GENERIC_WRITE, share_all, &security,
                                  disposition_for(open), FILE_ATTRIBUTE_NORMAL, nullptr);
  check(path_, file != INVALID_HANDLE_VALUE);
  handle_ = reinterpret_cast<std::intptr_t>(file);
}

File::~File() {
  if (as_handle(handle_) != INVALID_HANDLE_VALUE) CloseHandle(as_handle(handle_));
}

bool File::try_lock() {
  if (lock_far_byte(as_handle(handle_), LOCKFILE_FAIL_IMMEDIATELY)) return true;
  check(path_, GetLastError() == ERROR_LOCK_VIOLATION);
  return false;
}

void File::lock() { check(path_, lock_far_byte(as_handle(handle_), 0)); }

void File::append(std::string_view bytes) {
  SetFilePointer(as_handle(handle_), 0, nullptr, FILE_END);
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    check(path_, WriteFile(as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()),
                           &written, nullptr));
  }
}

void File::overwrite(std::string_view bytes) {
  SetFilePointer(as_handle(handle_), 0, nullptr, FILE_BEGIN);
  check(path_, SetEndOfFile(as_handle(handle_)));
  append(bytes);
}

void File::sync() { check(path_, FlushFileBuffers(as_handle(handle_))); }

std::FILE* open_to_read(const fs::path& path) {
  const HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ, share_all, nullptr, OPEN_EXISTING,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) throw read_error(path, last_error());
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY);
  if (descriptor < 0) {
    CloseHandle(handle);
  } else if (std::FILE* file = _fdopen(descriptor, "rb")) {
    return file;
  } else {
    _close(descriptor);
  }
  throw read_error(path, make_error_code(std::errc::too_many_files_open));
}

// Windows refuses while anyone reads the old file, as a virus scanner does for a moment.
void rename_over(const fs::path& from, const fs::path& to) {
  constexpr int attempts = 25;
  constexpr DWORD pause_ms = 20;
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING)) return;
    const DWORD error = GetLastError();
    check(to,
          attempt < attempts && (error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION));
    Sleep(pause_ms);
  }
}

std::optional<FileId> file_id_of(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about)) {
    return std::nullopt;
  }
  return FileId{about.dwVolumeSerialNumber,
                std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow};
}

std::optional<FileId> file_id(const fs::path& path) {
  const HANDLE file = open_file_or_folder(path, 0);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  const std::optional<FileId> id = file_id_of(file);
  CloseHandle(file);
  return id;
}

void copy_owner(const fs::path& /*model*/, const fs::path& /*path*/) {}

std::error_code check_writable(const fs::path& path) {
  // Of a folder, the same right is that of adding a file.
  const HANDLE file = open_file_or_folder(path, FILE_WRITE_DATA);
  if (file == INVALID_HANDLE_VALUE) {
    // Windows minds who else has it open only after it has granted the right.
    return GetLastError() == ERROR_SHARING_VIOLATION ? std::error_code() : last_error();
  }
  CloseHandle(file);
  return {};
}

}  // namespace pacman::os
