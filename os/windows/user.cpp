#include "os/user.hpp"

#include <cstdlib>

namespace pacman::os {
namespace {

std::filesystem::path path_in(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr ? value : L"";
}

}  // namespace

std::filesystem::path home_folder() { return path_in(L"USERPROFILE"); }

// Only the first follows a user from one machine to another.
std::filesystem::path config_folder() { return path_in(L"APPDATA") / "pacman"; }
std::filesystem::path data_folder() { return path_in(L"LOCALAPPDATA") / "pacman"; }
std::filesystem::path state_folder() { return data_folder(); }

std::string describe_data_folder() { return "%LOCALAPPDATA%\\pacman"; }

std::string describe_user() { return "user " + path_in(L"USERNAME").string(); }

}  // namespace pacman::os
