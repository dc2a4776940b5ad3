#include "server/storage/disk_room_store.hpp"

#include <chrono>
#include <utility>

#include "server/storage/data_folder.hpp"
#include "server/storage/sqlite.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t rooms_application_id = 0x50414352;  // "PACR"
constexpr std::int64_t rooms_format = 1;
constexpr std::chrono::milliseconds rooms_gathering_time{150};
constexpr std::chrono::milliseconds rooms_retry_time{1000};

// False if the file is empty.
bool has_room_tables(Sqlite& sqlite) {
  if (sqlite.integer("SELECT count(*) FROM sqlite_master") == 0) return false;
  if (sqlite.integer("PRAGMA application_id") != rooms_application_id)
    throw SqliteError("it belongs to another program", true);
  if (sqlite.integer("PRAGMA user_version") != rooms_format)
    throw SqliteError("it is from a newer release", true);
  return true;
}

void create_room_tables(Sqlite& sqlite) {
  sqlite.run("CREATE TABLE rooms (key TEXT PRIMARY KEY, room BLOB NOT NULL)");
  // A recording is its pieces in order of id.
  sqlite.run(
      "CREATE TABLE pieces (id INTEGER PRIMARY KEY, key TEXT NOT NULL, piece BLOB NOT NULL)");
  sqlite.run("CREATE INDEX pieces_by_key ON pieces (key)");
  sqlite.run(("PRAGMA application_id = " + std::to_string(rooms_application_id)).c_str());
  sqlite.run(("PRAGMA user_version = " + std::to_string(rooms_format)).c_str());
}

std::vector<RoomStore::Entry> read_rooms(const fs::path& file) {
  std::vector<RoomStore::Entry> entries;
  if (!fs::exists(file)) return entries;
  Sqlite sqlite(file);
  if (!has_room_tables(sqlite)) return entries;
  sqlite.check_integrity();
  sqlite.run("SELECT key, room FROM rooms WHERE length(room) > 0 ORDER BY key", {},
             [&](const Sqlite::Row& row) {
               const protocol::Bytes room = row.bytes(1);
               entries.push_back({row.text(0), {room.begin(), room.end()}, {}});
             });
  for (RoomStore::Entry& entry : entries) {
    sqlite.run("SELECT piece FROM pieces WHERE key = ? ORDER BY id", {entry.key},
               [&](const Sqlite::Row& row) {
                 const protocol::Bytes piece = row.bytes(0);
                 entry.recording.insert(entry.recording.end(), piece.begin(), piece.end());
               });
  }
  return entries;
}

fs::path slot_file(const os::File& lock) { return fs::path(lock.path()).replace_extension(".db"); }

os::File lock_free_slot(const fs::path& folder, const std::string& name) {
  for (int number = 1;; ++number) {
    const std::string suffix = number > 1 ? "." + std::to_string(number) : "";
    os::File lock(folder / (name + suffix + ".lock"), os::File::Open::existing_or_new);
    if (lock.try_lock()) return lock;
  }
}

void inherit_slot(const fs::path& file, const std::string& prefix) {
  for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path())) {
    const fs::path& other = entry.path();
    if (other.extension() != ".db" || !other.filename().string().starts_with(prefix)) continue;
    os::File lock(fs::path(other).replace_extension(".lock"), os::File::Open::existing_or_new);
    if (!lock.try_lock() || !fs::exists(other)) continue;
    std::error_code absent;
    fs::rename(journal_of(other), journal_of(file), absent);
    fs::rename(other, file);
    fs::remove(lock.path(), absent);
    return;
  }
}

}  // namespace

RoomSlot slot_for_port(std::uint16_t asked, std::uint16_t bound) {
  const std::string port = std::to_string(bound);
  if (asked == 0) return {"any-port-" + port, "any-port-"};
  return {"port-" + port, "any-port-" + port + "."};
}

std::vector<RoomStore::Entry> peek_rooms(const fs::path& folder, const std::string& slot) try {
  return read_rooms(slot_file(lock_free_slot(folder, slot)));
} catch (const std::runtime_error&) {
  return {};
}

DiskRoomStore::DiskRoomStore(fs::path folder, Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {}

void DiskRoomStore::open(const RoomSlot& slot) try {
  make_private_folder(folder_);
  file_ = slot_file(lock_.emplace(lock_free_slot(folder_, slot.name)));
  if (!slot.inherits.empty() && !fs::exists(file_)) inherit_slot(file_, slot.inherits);
  try {
    for (Entry& entry : read_rooms(file_))
      rooms_[entry.key] = {std::move(entry.room), std::move(entry.recording)};
  } catch (const SqliteError& error) {
    if (!error.damaged) throw;
    set_file_aside(error.what());
  }
  writer_ = std::jthread([this](const std::stop_token& stop) { keep_writing(stop); });
} catch (const std::runtime_error& error) {
  report_("rooms will not outlast this run", folder_.string() + ": " + error.what());
}

void DiskRoomStore::close() {
  writer_ = {};
  lock_.reset();
}

std::vector<RoomStore::Entry> DiskRoomStore::load() {
  const std::lock_guard lock(mutex_);
  std::vector<Entry> entries;
  entries.reserve(rooms_.size());
  for (const auto& [key, held] : rooms_) entries.push_back({key, held.room, held.recording});
  return entries;
}

void DiskRoomStore::save_room(const std::string& key, protocol::Bytes room) {
  const std::lock_guard lock(mutex_);
  HeldRoom& held = rooms_[key];
  held.room.assign(room.begin(), room.end());
  held.room_is_written = false;
  note_change(key);
}

void DiskRoomStore::append_recording(const std::string& key, protocol::Bytes bytes) {
  const std::lock_guard lock(mutex_);
  std::vector<std::uint8_t>& recording = rooms_[key].recording;
  recording.insert(recording.end(), bytes.begin(), bytes.end());
  note_change(key);
}

void DiskRoomStore::erase_recording(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const auto held = rooms_.find(key);
  if (held == rooms_.end()) return;
  held->second.recording.clear();
  held->second.recording_written = 0;
  note_change(key);
}

void DiskRoomStore::erase_room(const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (rooms_.erase(key) > 0) note_change(key);
}

void DiskRoomStore::note_change(const std::string& key) {
  if (!writer_.joinable()) return;
  if (changed_.empty()) wake_.notify_one();
  changed_.insert(key);
}

std::vector<DiskRoomStore::Change> DiskRoomStore::take_changes(bool everything) {
  const std::lock_guard lock(mutex_);
  if (everything) {
    for (auto& [key, held] : rooms_) {
      held.room_is_written = false;
      held.recording_written = 0;
      changed_.insert(key);
    }
  }
  std::vector<Change> changes;
  for (const std::string& key : std::exchange(changed_, {})) {
    const auto found = rooms_.find(key);
    Change& change = changes.emplace_back(Change{.key = key, .erased = found == rooms_.end()});
    if (change.erased) continue;
    HeldRoom& held = found->second;
    if (!std::exchange(held.room_is_written, true)) change.room = held.room;
    const std::size_t written = std::exchange(held.recording_written, held.recording.size());
    const protocol::Bytes more = protocol::Bytes(held.recording).subspan(written);
    change.restarts_recording = written == 0;
    change.more_recording.assign(more.begin(), more.end());
  }
  return changes;
}

void DiskRoomStore::keep_writing(const std::stop_token& stop) {
  auto pause = rooms_gathering_time;
  for (bool last = false; !last;) {
    std::unique_lock lock(mutex_);
    if (file_is_in_step_) wake_.wait(lock, stop, [this] { return !changed_.empty(); });
    wake_.wait_for(lock, stop, pause, [] { return false; });
    last = stop.stop_requested();
    lock.unlock();
    try {
      write();
      pause = rooms_gathering_time;
    } catch (const std::runtime_error& error) {
      report_("rooms cannot be saved for now", error.what());
      pause = rooms_retry_time;
      file_is_in_step_ = false;
    }
  }
}

// The file is opened anew each time, so one that has been deleted is made again.
void DiskRoomStore::write() try {
  make_private_folder(folder_);
  Sqlite sqlite(file_);
  sqlite.transaction([&] {
    const bool is_new = !has_room_tables(sqlite);
    if (is_new) create_room_tables(sqlite);
    const bool everything = is_new || !file_is_in_step_;
    if (everything) {
      sqlite.run("DELETE FROM rooms");
      sqlite.run("DELETE FROM pieces");
    }
    for (const Change& change : take_changes(everything)) {
      if (change.erased) sqlite.run("DELETE FROM rooms WHERE key = ?", {change.key});
      if (change.room) sqlite.run("REPLACE INTO rooms VALUES (?, ?)", {change.key, *change.room});
      if (change.restarts_recording) sqlite.run("DELETE FROM pieces WHERE key = ?", {change.key});
      if (change.more_recording.empty()) continue;
      sqlite.run("INSERT INTO pieces (key, piece) VALUES (?, ?)",
                 {change.key, change.more_recording});
    }
  });
  file_is_in_step_ = true;
} catch (const SqliteError& error) {
  if (error.damaged) set_file_aside(error.what());
  throw;
}

void DiskRoomStore::set_file_aside(std::string_view cause) {
  report_("stored rooms cannot be read", file_.string() + " is now " + set_aside(file_).string() +
                                             " (" + std::string(cause) + ")");
}

}  // namespace pacman::server
