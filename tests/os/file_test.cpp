// What holds on every system. tests/app/files_test.cpp has POSIX's links and permissions.

#include "os/file.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <thread>

#include "tests/support/files.hpp"
#include "tests/support/is_private.hpp"

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

TEST(Path, IsUtf8BothWays) {
  EXPECT_EQ(fs::path("Zoë 吃豆 🎮"), fs::path(u8"Zoë 吃豆 🎮"));
  EXPECT_EQ(fs::path(u8"Zoë 吃豆 🎮").string(), "Zoë 吃豆 🎮");
}

TEST(FileLock, HasOneHolderAtATime) {
  const test::TempFolder folder;
  std::optional<File> first(std::in_place, folder / "lock", File::Open::new_only);
  File second(folder / "lock", File::Open::existing);
  EXPECT_TRUE(first->try_lock());
  EXPECT_FALSE(second.try_lock());
  first.reset();
  EXPECT_TRUE(second.try_lock());
}

TEST(FileLock, KeepsNobodyFromReadingOrDeleting) {
  const test::TempFolder folder;
  {
    File file(folder / "Zoë 吃豆", File::Open::new_only);
    file.lock();
    file.append("a long line\n");
    file.overwrite("one\n");
    file.append("two\r\n\x1A");
    EXPECT_EQ(test::read_file(file.path()), "one\ntwo\r\n\x1A");
    EXPECT_TRUE(fs::remove(file.path()));
  }
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(File, IsAddedToAtItsEnd) {
  const test::TempFolder folder;
  const fs::path path = folder.write("file", "one");
  File(path, File::Open::existing).append(" two");
  File(path, File::Open::existing_or_new).append(" three");
  EXPECT_EQ(test::read_file(path), "one two three");
}

TEST(File, IsPrivateUnlessItIsForAnyone) {
  const test::TempFolder folder;
  const File secret(folder / "secret", File::Open::new_only);
  EXPECT_TRUE(test::is_private(secret.path()));
  const fs::path shared = folder.write("shared", "");
  fs::permissions(shared, fs::perms::others_read, fs::perm_options::add);
  EXPECT_FALSE(test::is_private(shared));
}

std::error_code cause_of_opening(const fs::path& path, File::Open open) try {
  const File file(path, open);
  return {};
} catch (const std::system_error& error) {
  EXPECT_THAT(error.what(), testing::HasSubstr(path.string()));
  return error.code();
}

TEST(File, FailsWithTheSameCausesEverywhere) {
  const test::TempFolder folder;
  EXPECT_EQ(cause_of_opening(folder / "Müller", File::Open::existing),
            std::errc::no_such_file_or_directory);
  EXPECT_EQ(cause_of_opening(folder.write("Müller", ""), File::Open::new_only),
            std::errc::file_exists);
  EXPECT_EQ(check_writable(folder / "missing"), std::errc::no_such_file_or_directory);
  EXPECT_FALSE(check_writable(folder.path()));
}

TEST(ReadStart, GivesTheBytesAsTheyAreUpToItsLimit) {
  const test::TempFolder folder;
  const std::string bytes = "a\r\n\x1a" + std::string(70'000, 'b');
  const fs::path path = folder.write("Zoë", bytes);
  EXPECT_EQ(read_start(path, 3), "a\r\n");
  EXPECT_EQ(read_start(path, bytes.size() + 1), bytes);
  EXPECT_THROW(read_start(folder / "missing", 1), std::system_error);
  EXPECT_THROW(read_start(folder.path(), 1), std::system_error);
}

TEST(ReplaceFile, OutlastsAReaderAndLeavesNoDraft) {
  const test::TempFolder folder;
  const fs::path path = folder.write("new/Zoë.json", "old");
  std::ifstream reader(path);
  std::thread closer([&] { reader.close(); });
  replace_file(path, "new");
  closer.join();
  EXPECT_EQ(test::read_file(path), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
}

TEST(FileId, FollowsAFileAndNotItsName) {
  const test::TempFolder folder;
  const std::optional<FileId> first = file_id(folder.write("one", ""));
  ASSERT_TRUE(first);
  rename_over(folder / "one", folder.write("two", "replaced"));
  EXPECT_EQ(file_id(folder / "one"), std::nullopt);
  EXPECT_EQ(file_id(folder / "two"), first);
  EXPECT_NE(file_id(folder.write("one", "")), first);
}

}  // namespace
}  // namespace pacman::os
