#include "tests/support/is_private.hpp"

#ifdef _WIN32
#include <windows.h>

#include <aclapi.h>
#endif

namespace pacman::test {

#ifdef _WIN32

bool is_private(const std::filesystem::path& file) {
  ACL* list = nullptr;
  PSECURITY_DESCRIPTOR memory = nullptr;
  GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                        &list, nullptr, &memory);
  bool is_shared = list == nullptr;
  void* entry = nullptr;
  for (DWORD index = 0; !is_shared && GetAce(list, index, &entry); ++index) {
    for (const auto group : {WinWorldSid, WinAuthenticatedUserSid, WinBuiltinUsersSid}) {
      if (IsWellKnownSid(&static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart, group))
        is_shared = true;
    }
  }
  LocalFree(memory);
  return !is_shared;
}

#else

bool is_private(const std::filesystem::path& file) {
  using std::filesystem::perms;
  return status(file).permissions() == (perms::owner_read | perms::owner_write);
}

#endif

}  // namespace pacman::test
