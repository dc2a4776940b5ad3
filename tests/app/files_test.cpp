#include "app/files/files.hpp"

#include <gmock/gmock.h>

#include <pacman/input_error.hpp>

#include "os/file.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/ordinary_user.hpp"

namespace pacman::app {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::HasSubstr;

TEST(ReplaceFile, WritesThroughLinksEvenToAFileThatIsNotThereYet) {
  const test::TempFolder folder;
  fs::create_symlink("dotfiles/settings", folder / "inner");
  fs::create_symlink(folder / "inner", folder / "outer");
  for (const char* contents : {"first", "second"}) {
    os::replace_file(folder / "outer", contents);
    EXPECT_EQ(test::read_file(folder / "dotfiles/settings"), contents);
    EXPECT_TRUE(fs::is_symlink(folder / "outer") && fs::is_symlink(folder / "inner"));
  }
}

TEST(ReplaceFile, KeepsPermissionsAndMakesANewFilePrivate) {
  const test::TempFolder folder;
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  os::replace_file(folder / "file", "first");
  EXPECT_EQ(fs::status(folder / "file").permissions(), private_file);
  fs::permissions(folder / "file", private_file | fs::perms::group_read);
  os::replace_file(folder / "file", "second");
  EXPECT_EQ(fs::status(folder / "file").permissions(), private_file | fs::perms::group_read);
}

TEST(ReplaceFile, NamesTheRealCause) {
  const test::TempFolder folder;
  const auto error_for = [](const fs::path& path) {
    return error_of([&] { os::replace_file(path, ""); });
  };
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THAT(error_for(folder / "loop"), HasSubstr("loop: Too many levels of symbolic links"));
  EXPECT_THAT(error_for(folder.write("file", "") / "a"), HasSubstr("file/a: Not a directory"));
  EXPECT_THAT(error_for(folder.path()), HasSubstr("Is a directory"));
}

TEST(ReplaceFile, LeavesWhatItMayNotWriteAndSaysWhy) {
  const test::TempFolder folder;
  const test::OrdinaryUser user(folder.path());
  if (!user) GTEST_SKIP() << "root is the only user here";
  const fs::path file = folder.write("settings/file", "old");
  for (const fs::path& locked : {file, file.parent_path()}) {
    fs::permissions(locked, fs::perms::owner_write, fs::perm_options::remove);
    EXPECT_EQ(error_of([&] { os::replace_file(file, "new"); }),
              "cannot write " + file.string() + ": Permission denied");
    fs::permissions(locked, fs::perms::owner_write, fs::perm_options::add);
  }
  EXPECT_EQ(test::read_file(file), "old");
}

TEST(OutputFile, MayNotBeAnInputUnderAnyName) {
  const test::TempFolder folder;
  const fs::path maze = folder.write("maze.txt", "#");
  fs::create_symlink(maze, folder / "soft");
  fs::create_hard_link(maze, folder / "hard");
  for (const char* name : {"maze.txt", "./maze.txt", "soft", "hard"}) {
    EXPECT_THROW(require_separate_output(folder / name, {"", maze}), InputError) << name;
  }
  EXPECT_NO_THROW(require_separate_output(folder / "new", {"arcade", maze}));
  EXPECT_NO_THROW(require_separate_output("/dev/null", {maze}));
}

TEST(OutputFile, MayNotBeWhereTheProgramPrints) {
  testing::internal::CaptureStdout();
  const std::string error =
      error_of<InputError>([] { require_separate_output("/dev/stdout", {}); });
  testing::internal::GetCapturedStdout();
  EXPECT_THAT(error, HasSubstr("where the program prints"));
}

}  // namespace
}  // namespace pacman::app
