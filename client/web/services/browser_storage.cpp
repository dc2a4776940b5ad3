#include "client/web/services/browser_storage.hpp"

#include <chrono>

#include <pacman/input_error.hpp>

#include "client/gui/session/bookmark.hpp"
#include "client/web/services/browser_replays.hpp"
#include "client/web/services/browser_scores.hpp"

namespace pacman::web {
namespace {

constexpr const char* bookmark_key = "visit.json";
constexpr const char* secret_key = "secret";

// It remembers no fingerprint: whoever could pose as the server could as well replace the page.
class BrowserKeyring : public client::Keyring {
 public:
  client::Secret secret() override {
    client::Secret secret{.will_be_lost = !browser::store_lasts()};
    const Store& store = secret.will_be_lost ? tab_store : lasting_store;
    if (const auto stored = protocol::token_from_hex(store.read(secret_key).value_or(""))) {
      secret.bytes = *stored;
    } else {
      store.write(secret_key, protocol::to_hex(secret.bytes));
    }
    return secret;
  }
};

}  // namespace

BrowserStorage::BrowserStorage() { complete_old_scores(); }

std::unique_ptr<client::Keyring> BrowserStorage::open_keyring(const protocol::HostAndPort&) {
  return std::make_unique<BrowserKeyring>();
}

std::string BrowserStorage::read_bookmark() { return tab_store.read(bookmark_key).value_or(""); }

void BrowserStorage::write_bookmark(const std::string& text) {
  const std::optional bookmark = gui::parse_bookmark(text);
  browser::set_address(bookmark ? to_string(bookmark->link) : "");
  tab_store.write(bookmark_key, text);
}

std::shared_ptr<const protocol::ScoreBook> BrowserStorage::scores() {
  if (auto scores = stored_scores())
    return std::make_shared<protocol::ScoreBook>(std::move(*scores));
  throw InputError(tr("The high scores in this browser are damaged."));
}

void BrowserStorage::keep_replay(std::span<const std::uint8_t> bytes) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  store_replay(replay_key(std::chrono::floor<std::chrono::milliseconds>(now), 0), bytes);
}

std::vector<gui::StoredReplay> BrowserStorage::list_replays(std::size_t most) {
  const std::vector<std::string> keys = replays_oldest_first();
  std::vector<gui::StoredReplay> replays;
  for (auto key = keys.rbegin(); key != keys.rend() && replays.size() < most; ++key)
    replays.push_back({*key, *key});
  return replays;
}

std::string BrowserStorage::read_replay(const std::string& id, std::size_t most) {
  return bytes_of_replay(id).substr(0, most);
}

std::vector<std::string> BrowserStorage::names_in(const std::string& folder) {
  std::vector<std::string> names = lasting_store.keys_starting(folder);
  for (std::string& name : names) name.erase(0, folder.size());
  return names;
}

}  // namespace pacman::web
