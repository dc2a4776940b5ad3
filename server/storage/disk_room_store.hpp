#pragma once

// Rooms and their running matches on disk. Servers may share a data folder, so each keeps its rooms
// in a slot: a SQLite file, and a lock that it holds while it runs. The ticking thread changes a
// copy in memory, and a thread of the store's own keeps the file in step with that.

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "os/file.hpp"
#include "server/core/room_store.hpp"

namespace pacman::server {

struct RoomSlot {
  std::string name;  // If another server holds it, a number is added.
  // If it has no file yet, it takes over that of a free slot whose file's name begins so.
  std::string inherits;
};

// A server's links name its port, so its rooms go with that. Those of a server that took any free
// port go to the next such server, or to one that asks for the port that it got.
RoomSlot slot_for_port(std::uint16_t asked, std::uint16_t bound);

// What a store that opened that slot now would load. It changes nothing, and never throws.
std::vector<RoomStore::Entry> peek_rooms(const std::filesystem::path& folder,
                                         const std::string& slot);

class DiskRoomStore : public RoomStore {
 public:
  // Is called on any thread, with a fixed text and its cause.
  using Report = std::function<void(std::string_view what, std::string_view cause)>;

  DiskRoomStore(std::filesystem::path folder, Report report);

  // Comes before `load`; until then nothing is stored. A damaged file, or one of a later release,
  // is reported and set aside.
  void open(const RoomSlot& slot);
  // Waits until all changes are written, and frees the slot. So does the destructor.
  void close();

  std::vector<Entry> load() override;
  void save_room(const std::string& key, protocol::Bytes room) override;
  void append_recording(const std::string& key, protocol::Bytes bytes) override;
  void erase_recording(const std::string& key) override;
  void erase_room(const std::string& key) override;

 private:
  struct HeldRoom {
    std::vector<std::uint8_t> room;
    std::vector<std::uint8_t> recording;
    bool room_is_written = false;
    std::size_t recording_written = 0;
  };
  struct Change {
    std::string key;
    bool erased = false;
    std::optional<std::vector<std::uint8_t>> room;
    bool restarts_recording = true;
    std::vector<std::uint8_t> more_recording;
  };

  void note_change(const std::string& key);
  std::vector<Change> take_changes(bool everything);
  void keep_writing(const std::stop_token& stop);
  void write();
  void set_file_aside(std::string_view cause);

  const std::filesystem::path folder_;
  const Report report_;
  std::filesystem::path file_;
  std::optional<os::File> lock_;
  bool file_is_in_step_ = false;  // The writer's own: the file lacks only what is in `changed_`.

  // Never held across a call to the disk.
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::map<std::string, HeldRoom> rooms_;
  std::set<std::string> changed_;

  std::jthread writer_;
};

}  // namespace pacman::server
