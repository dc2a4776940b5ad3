// Runs the backup and restore commands of docs/hosting.md, on folders of the test's own.

#include <gmock/gmock.h>

#include "server/storage/cached_database.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

class Backup : public testing::Test {
 protected:
  // Runs the first block of commands under the heading, with /var moved and no service to control.
  void follow(const std::string& heading) const {
    const std::string page = test::read_file(PACMAN_SOURCE_DIR "/docs/hosting.md");
    const std::string opening = "```sh\n";
    const std::size_t start = page.find(opening, page.find("\n## " + heading + "\n"));
    ASSERT_NE(start, std::string::npos);
    std::string commands = page.substr(start + opening.size());
    commands.resize(commands.find("```"));
    for (auto at = commands.find("/var/"); at != std::string::npos; at = commands.find("/var/")) {
      commands.replace(at, 1, "");
    }
    ASSERT_THAT(commands, testing::Not(testing::HasSubstr(" /")));

    const std::string stand_ins = "sudo() { \"$@\"; }; systemctl() { :; }; chown() { :; }\n";
    EXPECT_THAT(test::run({"bash", "-ec", stand_ins + commands}, {.home = temp.path()}),
                testing::FieldsAre(0, "", ""));
  }

  void add_score(const std::string& name) const {
    CachedDatabase(folder).add_scores({{.score = {.name = name, .score = 10}}});
  }

  // Leaves the files as they are when a server dies in the middle of a commit.
  void crash_in_mid_commit() const {
    const std::string journal = folder.database().string() + "-journal";
    Sqlite sqlite(folder.database());
    sqlite.run("PRAGMA cache_size = 1");
    sqlite.transaction([&] {
      sqlite.run("UPDATE scores SET replay = hex(zeroblob(100000))");
      fs::copy_file(folder.database(), temp / "database");
      fs::copy_file(journal, temp / "journal");
    });
    fs::rename(temp / "database", folder.database());
    fs::rename(temp / "journal", journal);
  }

  test::TempFolder temp;
  DataFolder folder{temp / "var/lib/pacman-server"};
};

TEST_F(Backup, IsRestoredExactlyEvenAfterACrashInMidCommit) {
  add_score("Ada");
  temp.write("var/lib/pacman-server/replays/a.pacreplay", "game");
  follow("Backing up");
  add_score("Bo");
  crash_in_mid_commit();
  follow("Restoring");

  const DataFolder restored(folder.path());
  EXPECT_EQ(restored.key_seed(), folder.key_seed());
  EXPECT_THAT(*CachedDatabase(restored).scores(),
              testing::ElementsAre(testing::Field(&protocol::HighScore::name, "Ada")));
  EXPECT_EQ(test::read_file(restored.replays() / "a.pacreplay"), "game");
}

}  // namespace
}  // namespace pacman::server
