#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace pacman::test {
namespace {

Finished check_release(const std::string& os_release) {
  const TempFolder folder;
  const std::string script = PACMAN_SOURCE_DIR "/scripts/packages.sh";
  return run({"bash", "-euc", R"(source "$0"; require_recent_release "$1")", script,
              folder.write("os-release", os_release)});
}

TEST(Scripts, SayWhichReleasesWorkOnOneThatIsTooOld) {
  for (const char* old : {"VERSION_CODENAME=jammy", "VERSION_CODENAME=bullseye",
                          "VERSION_CODENAME=vera\nUBUNTU_CODENAME=jammy"}) {
    EXPECT_THAT(check_release(old), testing::FieldsAre(1, "", testing::HasSubstr("Ubuntu 24.04")));
  }
  for (const char* recent : {"VERSION_CODENAME=bookworm", "UBUNTU_CODENAME=noble", "ID=debian"}) {
    EXPECT_THAT(check_release(recent), testing::FieldsAre(0, "", ""));
  }
}

}  // namespace
}  // namespace pacman::test
