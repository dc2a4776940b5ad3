#include "client/desktop/services/disk_storage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "client/net/file_keyring.hpp"
#include "os/file.hpp"
#include "protocol/crypto.hpp"
#include "server/storage/database.hpp"

namespace pacman::desktop {

namespace fs = std::filesystem;

namespace {

constexpr const char* visit_file = "visit.json";

std::vector<fs::path> replays_newest_first(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  // The server may delete old replays at any moment, so no error here is worth reporting.
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().extension() == protocol::replay_extension && entry->is_regular_file(error)) {
      found.emplace_back(entry->last_write_time(error), entry->path());
    }
  }
  std::sort(found.begin(), found.end(), std::greater());
  std::vector<fs::path> paths;
  paths.reserve(found.size());
  for (const auto& [written, path] : found) paths.push_back(path);
  return paths;
}

}  // namespace

std::optional<std::string> DiskSettingsFile::read() {
  constexpr std::size_t max_bytes = 65536;
  std::error_code ignored;
  if (fs::status(path_, ignored).type() == fs::file_type::not_found) return std::nullopt;
  return app::read_file(path_, max_bytes);
}

void DiskSettingsFile::write(const std::string& text) { os::replace_file(path_, text); }

std::optional<std::string> DiskShelf::get(const std::string& key) {
  std::error_code ignored;
  if (fs::status(root_ / key, ignored).type() == fs::file_type::not_found) return std::nullopt;
  return app::read_file(root_ / key, protocol::max_replay_bytes);
}

void DiskShelf::put(const std::string& key, std::string_view bytes) {
  os::replace_file(root_ / key, bytes);
}

std::vector<std::string> DiskShelf::names_in(const std::string& folder) {
  std::vector<std::string> names;
  if (!fs::exists(root_ / folder)) return names;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_ / folder)) {
    if (entry.is_regular_file()) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

std::unique_ptr<client::Keyring> DiskStorage::open_keyring(const protocol::HostAndPort& server) {
  return std::make_unique<client::FileKeyring>(folders_.state, server);
}

std::string DiskStorage::read_bookmark() try {
  constexpr std::size_t max_bytes = 4096;
  return app::read_file(folders_.state / visit_file, max_bytes);
} catch (const InputError&) {
  return "";
}

void DiskStorage::write_bookmark(const std::string& text) try {
  if (text.empty()) {
    fs::remove(folders_.state / visit_file);
  } else {
    os::replace_file(folders_.state / visit_file, text);
  }
} catch (const std::system_error&) {
  return;  // All that is lost is the offer to rejoin.
}

std::shared_ptr<const protocol::ScoreBook> DiskStorage::scores() {
  const fs::path file = folders_.data / "server.db";
  if (!fs::exists(file)) return std::make_shared<protocol::ScoreBook>();
  return server::Database(file).contents().scores;
}

// It is named by its hash, so two windows that played one match keep one copy.
void DiskStorage::keep_replay(std::span<const std::uint8_t> bytes) {
  const fs::path folder = folders_.data / "replays" / "guest";
  os::replace_file(folder / fmt::format("{:02x}{}", fmt::join(protocol::hash_bytes(bytes), ""),
                                        protocol::replay_extension),
                   std::string(bytes.begin(), bytes.end()));
  const std::vector<fs::path> kept = replays_newest_first(folder);
  for (std::size_t old = max_guest_replays; old < kept.size(); ++old) fs::remove(kept[old]);
}

std::vector<gui::StoredReplay> DiskStorage::list_replays(std::size_t most) {
  std::vector<gui::StoredReplay> replays;
  for (const fs::path& path : replays_newest_first(fs::absolute(folders_.data) / "replays")) {
    if (replays.size() < most) replays.push_back({path.string(), path.stem().string()});
  }
  return replays;
}

// A score's id is relative, and a listed replay's is whole.
std::string DiskStorage::read_replay(const std::string& id, std::size_t most) {
  return app::read_start(folders_.data / "replays" / id, most);
}

void DiskStorage::delete_replay(const std::string& id) {
  fs::remove(folders_.data / "replays" / id);
}

}  // namespace pacman::desktop
