#pragma once

// A player's settings, known servers and replays, as files.

#include <filesystem>
#include <utility>

#include "client/gui/platform/player_storage.hpp"

namespace pacman::desktop {

class DiskSettingsFile : public gui::SettingsFile {
 public:
  explicit DiskSettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

  std::optional<std::string> read() override;
  void write(const std::string& text) override;

 private:
  std::filesystem::path path_;
};

class DiskShelf : public gui::Shelf {
 public:
  explicit DiskShelf(std::filesystem::path root) : root_(std::move(root)) {}

  std::optional<std::string> get(const std::string& key) override;
  void put(const std::string& key, std::string_view bytes) override;
  void discard(const std::string& key) override { std::filesystem::remove(root_ / key); }
  std::vector<std::string> names_in(const std::string& folder) override;

 private:
  std::filesystem::path root_;
};

struct Folders {
  std::filesystem::path config;
  std::filesystem::path
      data;  // The shelf, replays, and the key and scores of the games hosted here.
  std::filesystem::path state;  // Known servers, the player's secret, and the visit to rejoin.
};

class DiskStorage : public gui::PlayerStorage {
 public:
  static constexpr std::size_t max_guest_replays = 200;

  explicit DiskStorage(Folders folders)
      : folders_(std::move(folders)),
        settings_file_(folders_.config / "settings.json"),
        shelf_(folders_.data) {}

  gui::SettingsFile& settings_file() override { return settings_file_; }
  gui::Shelf& shelf() override { return shelf_; }
  std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) override;
  std::string read_bookmark() override;
  void write_bookmark(const std::string& text) override;
  std::shared_ptr<const protocol::ScoreBook> scores() override;
  void keep_replay(std::span<const std::uint8_t> bytes) override;
  std::vector<gui::StoredReplay> list_replays(std::size_t most) override;
  std::string read_replay(const std::string& id, std::size_t most) override;
  void delete_replay(const std::string& id) override;

 private:
  Folders folders_;
  DiskSettingsFile settings_file_;
  DiskShelf shelf_;
};

}  // namespace pacman::desktop
