#pragma once

#include "client/gui/platform/player_storage.hpp"
#include "client/web/services/store.hpp"

namespace pacman::web {

// Keeps the secret, settings, scores and replays in the browser.
class BrowserStorage : public gui::PlayerStorage, private gui::SettingsFile, private gui::Shelf {
 public:
  BrowserStorage();

  gui::SettingsFile& settings_file() override { return *this; }
  gui::Shelf& shelf() override { return *this; }
  std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) override;
  // The note is this tab's, and the page's address follows it.
  std::string read_bookmark() override;
  void write_bookmark(const std::string& text) override;

  std::shared_ptr<const protocol::ScoreBook> scores() override;
  void keep_replay(std::span<const std::uint8_t> bytes) override;
  std::vector<gui::StoredReplay> list_replays(std::size_t most) override;
  std::string read_replay(const std::string& id, std::size_t most) override;
  void delete_replay(const std::string& id) override { lasting_store.remove(id); }

 private:
  static constexpr const char* settings_key = "settings.json";

  std::optional<std::string> read() override { return lasting_store.read(settings_key); }
  void write(const std::string& text) override { lasting_store.write(settings_key, text); }

  std::optional<std::string> get(const std::string& key) override {
    return lasting_store.read(key);
  }
  void put(const std::string& key, std::string_view bytes) override {
    lasting_store.write(key, bytes);
  }
  void discard(const std::string& key) override { lasting_store.remove(key); }
  std::vector<std::string> names_in(const std::string& folder) override;
};

}  // namespace pacman::web
