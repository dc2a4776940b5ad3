#include "server/storage/disk_room_store.hpp"

#include <gmock/gmock.h>

#include "server/storage/sqlite.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using protocol::bytes_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class StoredRooms : public testing::Test {
 protected:
  std::unique_ptr<DiskRoomStore> start(const RoomSlot& slot = {"slot"}) {
    auto store = std::make_unique<DiskRoomStore>(
        folder, [this](std::string_view, std::string_view cause) { reports.emplace_back(cause); });
    store->open(slot);
    return store;
  }

  // Each as "key:room:recording".
  static std::vector<std::string> texts(const std::vector<RoomStore::Entry>& entries) {
    std::vector<std::string> all;
    all.reserve(entries.size());
    for (const auto& [key, room, recording] : entries) {
      all.push_back(key + ":" + std::string(room.begin(), room.end()) + ":" +
                    std::string(recording.begin(), recording.end()));
    }
    return all;
  }

  // Whether the file comes to hold just that, while its store runs.
  bool is_written(const std::string& text) const {
    return test::eventually([&] {
      if (!fs::exists(folder / "slot.db")) return false;
      fs::remove(folder / "copy.db");
      Sqlite(folder / "slot.db").run("VACUUM INTO ?", {(folder / "copy.db").string()});
      return texts(peek_rooms(folder, "copy")) == std::vector{text};
    });
  }

  test::TempFolder temp;
  fs::path folder = temp / "rooms";
  std::vector<std::string> reports;
};

TEST_F(StoredRooms, ReachTheDiskInOrderWhileTheServerRuns) {
  const auto store = start();
  store->append_recording("../é'", bytes_of("a"));
  store->save_room("../é'", bytes_of("one"));
  ASSERT_TRUE(is_written("../é':one:a"));
  store->append_recording("../é'", bytes_of("b"));
  ASSERT_TRUE(is_written("../é':one:ab"));
  store->erase_recording("../é'");
  store->append_recording("../é'", bytes_of("xyz"));
  ASSERT_TRUE(is_written("../é':one:xyz"));
  store->erase_room("../é'");
  store->save_room("../é'", bytes_of("two"));
  ASSERT_TRUE(is_written("../é':two:"));
  store->erase_room("../é'");
  store->save_room("den", bytes_of("three"));
  EXPECT_TRUE(is_written("den:three:"));
}

TEST_F(StoredRooms, OutlastRunsThatDoNotTouchThem) {
  start()->save_room("den", bytes_of("one"));
  start()->append_recording("den", bytes_of("a"));
  start()->append_recording("never saved", bytes_of("b"));
  EXPECT_THAT(texts(peek_rooms(folder, "slot")), ElementsAre("den:one:a"));
  EXPECT_THAT(texts(start()->load()), ElementsAre("den:one:a"));
  EXPECT_THAT(reports, IsEmpty());
}

TEST_F(StoredRooms, AreNotTakenByAnotherServer) {
  start(slot_for_port(1, 1))->save_room("den", bytes_of("one"));
  EXPECT_THAT(start(slot_for_port(2, 2))->load(), IsEmpty());
  EXPECT_THAT(start(slot_for_port(0, 3))->load(), IsEmpty());
  const auto running = start(slot_for_port(1, 1));
  EXPECT_THAT(texts(running->load()), ElementsAre("den:one:"));
  EXPECT_THAT(start(slot_for_port(1, 1))->load(), IsEmpty());
  EXPECT_THAT(peek_rooms(folder, "port-1"), IsEmpty());
}

TEST_F(StoredRooms, OfAServerOnAnyPortGoToItsSuccessor) {
  start(slot_for_port(0, 50))->save_room("den", bytes_of("one"));
  EXPECT_THAT(start(slot_for_port(5, 5))->load(), IsEmpty());
  EXPECT_THAT(texts(start(slot_for_port(0, 60))->load()), ElementsAre("den:one:"));
  EXPECT_THAT(texts(start(slot_for_port(60, 60))->load()), ElementsAre("den:one:"));
}

TEST_F(StoredRooms, ADamagedFileIsReportedAndSetAside) {
  temp.write("rooms/slot.db", std::string(5000, 'x'));
  EXPECT_THAT(peek_rooms(folder, "slot"), IsEmpty());
  start()->save_room("den", bytes_of("one"));
  EXPECT_THAT(reports, ElementsAre(HasSubstr("slot.db.damaged")));
  EXPECT_EQ(test::read_file(folder / "slot.db.damaged"), std::string(5000, 'x'));
  EXPECT_THAT(texts(start()->load()), ElementsAre("den:one:"));
}

TEST_F(StoredRooms, OneOfANewerReleaseIsKeptWhole) {
  start()->save_room("den", bytes_of("one"));
  Sqlite(folder / "slot.db").run("PRAGMA user_version = 2");
  const std::string newer = test::read_file(folder / "slot.db");
  EXPECT_THAT(start()->load(), IsEmpty());
  EXPECT_THAT(reports, ElementsAre(HasSubstr("newer release")));
  EXPECT_TRUE(test::read_file(folder / "slot.db.damaged") == newer);
}

TEST_F(StoredRooms, ADeletedFileComesBackWhole) {
  auto store = start();
  store->save_room("den", bytes_of("one"));
  store->append_recording("den", bytes_of("a"));
  ASSERT_TRUE(is_written("den:one:a"));
  fs::remove(folder / "slot.db");
  store->append_recording("den", bytes_of("b"));
  store.reset();
  EXPECT_THAT(texts(start()->load()), ElementsAre("den:one:ab"));
}

}  // namespace
}  // namespace pacman::server
