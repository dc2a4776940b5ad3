#pragma once

#include <unistd.h>

#include <filesystem>

namespace pacman::test {

// Root may write to anything, so for a scope a test that runs as root becomes another user, who
// owns `folder`. Any other user stays who they are.
class OrdinaryUser {
 public:
  explicit OrdinaryUser(const std::filesystem::path& folder) {
    constexpr uid_t nobody = 65534;
    changed_ = geteuid() == 0 && chown(folder.c_str(), nobody, nobody) == 0 && seteuid(nobody) == 0;
  }
  ~OrdinaryUser() {
    if (changed_ && seteuid(0) != 0) std::terminate();
  }

  // False in a container that has no user but root.
  explicit operator bool() const { return geteuid() != 0; }

 private:
  bool changed_;
};

}  // namespace pacman::test
