#include "server/storage/backup.hpp"

#include <string>
#include <vector>

#include <pacman/input_error.hpp>

#include "os/file.hpp"
#include "protocol/game/replay.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/database.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// Relative to `folder`, which need not exist.
std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  if (!fs::exists(folder)) return files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension && !entry.is_symlink())
      files.push_back(entry.path().lexically_relative(folder));
  }
  return files;
}

bool holds_data(const fs::path& folder) {
  return fs::exists(folder / DataFolder::key_name) &&
         fs::exists(folder / DataFolder::database_name);
}

// A plain copy could catch the file in the middle of a commit.
void copy_database(const fs::path& from, const fs::path& to) try {
  constexpr std::chrono::seconds lock_wait{20};
  Sqlite(from, lock_wait).run("VACUUM INTO ?", {to.string()});
} catch (const SqliteError& error) {
  throw access_error("copy", from, error.what());
}

void copy_replays(const fs::path& from_folder, const fs::path& to_folder) {
  const fs::path from = from_folder / DataFolder::replays_name;
  const fs::path to = to_folder / DataFolder::replays_name;
  for (const fs::path& replay : files_under(from, protocol::replay_extension)) {
    fs::create_directories((to / replay).parent_path());
    try {
      // One that is there already may have grown since.
      if (!fs::copy_file(from / replay, to / replay, fs::copy_options::skip_existing)) continue;
      fs::last_write_time(to / replay, fs::last_write_time(from / replay));  // For the quota.
    } catch (const fs::filesystem_error&) {
      if (fs::exists(from / replay)) throw;
    }
  }
}

// Each database goes with its journal. One that stayed would be applied to the restored file.
void move_records(const fs::path& from, const fs::path& to) {
  std::vector<fs::path> names{DataFolder::key_name, DataFolder::database_name,
                              journal_of(DataFolder::database_name)};
  for (const char* extension : {".db", ".db-journal"}) {
    for (const fs::path& slot : files_under(from / DataFolder::rooms_name, extension))
      names.push_back(DataFolder::rooms_name / slot);
  }
  make_private_folder(to / DataFolder::rooms_name);
  for (const fs::path& name : names) {
    if (fs::exists(from / name)) fs::rename(from / name, to / name);
  }
}

// What root restores must be writable by the server's own user.
void hand_over(const fs::path& data) {
  for (const char* name : {DataFolder::key_name, DataFolder::database_name, DataFolder::rooms_name,
                           DataFolder::replays_name}) {
    if (!fs::exists(data / name)) continue;
    os::copy_owner(data, data / name);
    if (!fs::is_directory(fs::symlink_status(data / name))) continue;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(data / name))
      os::copy_owner(data, entry.path());
  }
}

// Held until the restore is done. Every running server has one of these.
std::vector<os::File> lock_out_servers(const fs::path& data) {
  std::vector<os::File> locks;
  std::vector<fs::path> names{"admin.lock"};
  for (const fs::path& slot : files_under(data / DataFolder::rooms_name, ".lock"))
    names.push_back(DataFolder::rooms_name / slot);
  for (const fs::path& name : names) {
    if (!fs::exists(data / name)) continue;
    if (locks.emplace_back(data / name, os::File::Open::existing).try_lock()) continue;
    throw std::runtime_error("a server or a game is using " + data.string() + "; stop it first");
  }
  return locks;
}

}  // namespace

void back_up(const fs::path& data, const fs::path& backup) {
  if (!holds_data(data))
    throw std::runtime_error(data.string() + " holds no server's data; give its --data-dir");
  if (fs::exists(backup) && !(fs::is_directory(backup) && fs::is_empty(backup)))
    throw InputError(backup.string() + " is not empty; name a new folder");

  make_private_folder(backup);
  copy_database(data / DataFolder::database_name, backup / DataFolder::database_name);
  make_private_folder(backup / DataFolder::rooms_name);
  for (const fs::path& slot : files_under(data / DataFolder::rooms_name, ".db"))
    copy_database(data / DataFolder::rooms_name / slot, backup / DataFolder::rooms_name / slot);
  // After the scores, so that each has its replay.
  copy_replays(data, backup);
  // Last, so that a backup that was cut short cannot be restored.
  fs::copy_file(data / DataFolder::key_name, backup / DataFolder::key_name);
}

fs::path restore_backup(const fs::path& backup, const fs::path& data) {
  if (!holds_data(backup))
    throw InputError(backup.string() + " is not a whole backup: it lacks server.key or server.db");
  make_private_folder(data);
  const std::vector<os::File> locks = lock_out_servers(data);

  // Nothing is replaced until a copy has been opened as a server would open it.
  const fs::path draft = data / "restoring";
  fs::remove_all(draft);
  make_private_folder(draft);
  for (const char* name : {DataFolder::key_name, DataFolder::database_name}) {
    for (const fs::path& part : {fs::path(name), journal_of(name)}) {
      if (!fs::exists(backup / part)) continue;
      fs::copy_file(backup / part, draft / part);
      fs::permissions(draft / part, fs::perms::owner_write, fs::perm_options::add);
    }
  }
  make_private_folder(draft / DataFolder::rooms_name);
  if (fs::exists(backup / DataFolder::rooms_name))
    fs::copy(backup / DataFolder::rooms_name, draft / DataFolder::rooms_name);
  copy_replays(backup, draft);  // An older database needs them to be brought up to date.
  { const Database sound(DataFolder(draft).database()); }
  copy_replays(draft, data);

  fs::path replaced = unused_name(data / "before-restore");
  make_private_folder(replaced);
  move_records(data, replaced);
  move_records(draft, data);
  fs::remove_all(draft);
  hand_over(data);
  return replaced;
}

}  // namespace pacman::server
