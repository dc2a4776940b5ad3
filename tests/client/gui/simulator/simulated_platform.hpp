#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/language/built_in.hpp"
#include "client/gui/platform/platform.hpp"
#include "tests/client/gui/simulator/simulated_server.hpp"

namespace pacman::test {

// The only folder that a machine has.
class MemoryFolder : public gui::UserFiles {
 public:
  std::map<std::string, std::string> files;  // Their text, by name.

 private:
  gui::FolderEntry find(const std::string& typed, const std::string& folder) override;
  std::vector<gui::FolderEntry> list(const std::string& folder) override;
  gui::UserFile read(const std::string& path) override;
  std::string save(const std::string& name, std::string_view bytes) override {
    files[name] = bytes;
    return name;
  }
};

class MemoryShelf : public gui::Shelf {
 public:
  std::optional<std::string> get(const std::string& key) override {
    return kept.contains(key) ? std::optional(kept.at(key)) : std::nullopt;
  }
  void put(const std::string& key, std::string_view bytes) override {
    if (is_full) throw std::runtime_error("No space left on device");
    kept[key] = bytes;
  }
  void discard(const std::string& key) override { kept.erase(key); }
  std::vector<std::string> names_in(const std::string& folder) override;

  std::map<std::string, std::string> kept;
  bool is_full = false;
};

// One machine's services, all in memory. What it has stored outlasts an App.
class SimulatedPlatform : private client::Network,
                          private gui::Hosting,
                          private gui::PlayerStorage,
                          private gui::SettingsFile,
                          private gui::Calendar,
                          private gui::Log,
                          private gui::Clipboard {
 public:
  SimulatedPlatform(SimulatedNetwork& network, const protocol::Ip& ip)
      : network_(network), ip_(ip) {}

  gui::Platform services() {
    return {*this, *this, *this, *this, *this, *this, folder, translations_, can};
  }
  const protocol::Ip& ip() const { return ip_; }
  // Null unless it is hosting.
  std::shared_ptr<SimulatedServer> hosted_server() const { return hosted_.lock(); }

  std::optional<std::string> settings_text;
  std::string bookmark;
  client::Secret secret;
  std::optional<Sentence> storage_problem;  // What its next server will report.
  MemoryArchive archive;  // Its scores, and the replays of the games that it hosted or was sent.
  MemoryFolder folder;
  MemoryShelf shelved;
  std::string clipboard;
  gui::Abilities can;
  bool serves_page = false;
  // What becomes of the ways in to a hosted server when its port is to be opened or closed.
  using Router = std::function<void(gui::Forwarding, gui::Entrances&)>;
  Router router;
  std::vector<std::string> log;

 private:
  protocol::Time now() const override { return network_.now(); }
  std::unique_ptr<client::Transport> connect(const protocol::HostAndPort& server) override;
  std::unique_ptr<client::Transport> open_lan() override;

  std::unique_ptr<gui::LocalServer> start(const gui::HostOptions& options) override;
  std::vector<std::string> saved_players(bool alone) override;
  bool last_room_had_password() override;
  std::vector<server::RoomStore::Entry> saved_rooms(bool alone) const;

  gui::SettingsFile& settings_file() override { return *this; }
  gui::Shelf& shelf() override { return shelved; }
  std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) override;
  std::string read_bookmark() override { return bookmark; }
  void write_bookmark(const std::string& text) override { bookmark = text; }
  std::shared_ptr<const protocol::ScoreBook> scores() override { return archive.scores(); }
  void keep_replay(std::span<const std::uint8_t> bytes) override {
    archive.replays.emplace_back(bytes.begin(), bytes.end());
  }
  std::vector<gui::StoredReplay> list_replays(std::size_t most) override;
  std::string read_replay(const std::string& id, std::size_t most) override;
  void delete_replay(const std::string& id) override { archive.replays.at(std::stoul(id)).clear(); }
  std::optional<std::string> read() override { return settings_text; }
  void write(const std::string& text) override { settings_text = text; }

  std::int64_t present_time() const override { return archive.calendar(); }
  std::optional<std::tm> local_time(std::int64_t unix_seconds) const override;
  void warning(const std::string& sentence) override { log.push_back(sentence); }
  void error(const std::string& sentence) override { log.push_back(sentence); }
  void copy(const std::string& text) override { clipboard = text; }

  gui::BuiltInTranslations translations_;
  SimulatedNetwork& network_;
  protocol::Ip ip_;
  // The archive holds the rooms of one kind of hosting, and this those of the other.
  bool archive_is_for_lone_game_ = true;
  std::map<std::string, server::RoomStore::Entry> other_rooms_;
  std::weak_ptr<SimulatedServer> hosted_;
  std::map<std::string, MemoryKeyring> keyrings_;  // By the server's address.
};

}  // namespace pacman::test
