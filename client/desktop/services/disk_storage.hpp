#pragma once

// A player's settings, known servers and replays, as files.

#include <filesystem>
#include <utility>

#include "client/gui/platform/storage.hpp"

namespace pacman::desktop {

class DiskSettingsFile : public gui::SettingsFile {
 public:
  explicit DiskSettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

  std::optional<std::string> read() override;
  void write(const std::string& text) override;
  std::string set_aside() override;

 private:
  std::filesystem::path path_;
};

struct Folders {
  std::filesystem::path config;
  std::filesystem::path data;   // The key, scores and replays of the games that are hosted here.
  std::filesystem::path state;  // Known servers and seat tokens.
};

class DiskStorage : public gui::Storage {
 public:
  explicit DiskStorage(Folders folders)
      : folders_(std::move(folders)), settings_file_(folders_.config / "settings.json") {}

  gui::SettingsFile& settings_file() override { return settings_file_; }
  std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) override;
  std::vector<gui::StoredReplay> list_replays(std::size_t most) override;
  protocol::Replay load_replay(const gui::StoredReplay& replay) override;
  protocol::ReplayHeader load_replay_header(const gui::StoredReplay& replay) override;

 private:
  Folders folders_;
  DiskSettingsFile settings_file_;
};

}  // namespace pacman::desktop
