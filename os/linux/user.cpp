#include "os/user.hpp"

#include <unistd.h>

#include <cstdlib>

namespace pacman::os {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return std::filesystem::path(chosen) / "pacman";
  return home_folder() / under_home / "pacman";
}

}  // namespace

std::filesystem::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : "";
}

std::filesystem::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::filesystem::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

std::string describe_data_folder() { return "~/.local/share/pacman"; }

std::string describe_user() { return "user id " + std::to_string(geteuid()); }

}  // namespace pacman::os
