#include "client/desktop/services/disk_storage.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/files/files.hpp"
#include "app/files/game_files.hpp"
#include "client/net/file_keyring.hpp"
#include "os/file.hpp"

namespace pacman::desktop {

namespace fs = std::filesystem;

std::optional<std::string> DiskSettingsFile::read() {
  constexpr std::size_t max_bytes = 65536;
  std::error_code ignored;
  if (fs::status(path_, ignored).type() == fs::file_type::not_found) return std::nullopt;
  return app::read_file(path_, max_bytes);
}

void DiskSettingsFile::write(const std::string& text) { os::replace_file(path_, text); }

std::string DiskSettingsFile::set_aside() try {
  fs::path aside = path_.string() + ".damaged";
  for (int number = 2; fs::exists(aside); ++number) {
    aside = path_.string() + ".damaged-" + std::to_string(number);
  }
  // A copy, as the file may be a link that is to stay one.
  fs::copy_file(path_, aside);
  return aside.string();
} catch (const fs::filesystem_error& error) {
  throw std::runtime_error(path_.string() + ": " + error.code().message());
}

std::unique_ptr<client::Keyring> DiskStorage::open_keyring(const protocol::HostAndPort& server) {
  return std::make_unique<client::FileKeyring>(folders_.state, server);
}

std::vector<gui::StoredReplay> DiskStorage::list_replays(std::size_t most) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  // The server may delete old replays at any moment, so no error here is worth reporting.
  std::error_code error;
  fs::recursive_directory_iterator entry(folders_.data / "replays",
                                         fs::directory_options::skip_permission_denied, error);
  for (; entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().extension() == protocol::replay_extension && entry->is_regular_file(error)) {
      found.emplace_back(entry->last_write_time(error), entry->path());
    }
  }
  std::sort(found.begin(), found.end(), std::greater());
  found.resize(std::min(most, found.size()));
  std::vector<gui::StoredReplay> replays;
  replays.reserve(found.size());
  for (const auto& [written, path] : found)
    replays.push_back({path.string(), path.stem().string()});
  return replays;
}

protocol::Replay DiskStorage::load_replay(const gui::StoredReplay& replay) {
  return app::load_replay(replay.id);
}

protocol::ReplayHeader DiskStorage::load_replay_header(const gui::StoredReplay& replay) {
  return app::load_replay_header(replay.id);
}

}  // namespace pacman::desktop
