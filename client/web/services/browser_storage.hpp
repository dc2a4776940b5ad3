#pragma once

#include "client/gui/platform/player_storage.hpp"
#include "client/web/services/store.hpp"

namespace pacman::web {

// Keeps the secret, settings, scores and replays in the browser.
class BrowserStorage : public gui::PlayerStorage, private gui::SettingsFile {
 public:
  BrowserStorage();

  gui::SettingsFile& settings_file() override { return *this; }
  std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) override;
  // The note is this tab's, and the page's address follows it.
  std::string read_bookmark() override;
  void write_bookmark(const std::string& text) override;

  std::vector<protocol::HighScore> scores() override;
  void keep_replay(std::span<const std::uint8_t> bytes) override;
  std::vector<gui::StoredReplay> list_replays(std::size_t most) override;
  protocol::RoundReplay load_replay(const gui::StoredReplay& replay) override;
  protocol::ReplayHeader load_replay_header(const gui::StoredReplay& replay) override;

 private:
  static constexpr const char* settings_key = "settings.json";

  std::optional<std::string> read() override { return lasting_store.read(settings_key); }
  void write(const std::string& text) override { lasting_store.write(settings_key, text); }
};

}  // namespace pacman::web
