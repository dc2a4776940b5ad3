#include "client/web/services/browser_storage.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include <pacman/input_error.hpp>

#include "client/gui/session/bookmark.hpp"
#include "client/web/services/browser_archive.hpp"
#include "protocol/text.hpp"

namespace pacman::web {
namespace {

constexpr const char* bookmark_key = "visit.json";
constexpr const char* replay_prefix = "replays/";
// Browsers allow a site about five million characters, and some count each as two.
constexpr std::size_t replay_quota_bytes = 2'000'000;

// It remembers no fingerprint: whoever could pose as the server could as well replace the page.
class TabKeyring : public client::Keyring {
 public:
  std::optional<client::SeatToken> claim_seat_token(
      const std::string& fingerprint, const std::string& name,
      const std::optional<std::string>& room) override {
    const std::string key = key_for(fingerprint, name);
    const std::string text = tab_store.read(key).value_or("");
    const std::size_t space = text.find(' ');
    const auto token = protocol::token_from_hex(text.substr(0, space));
    if (!token || space == std::string::npos) return std::nullopt;
    client::SeatToken seat{text.substr(space + 1), *token};
    if (room && protocol::comparable_name(*room) != protocol::comparable_name(seat.room)) {
      return std::nullopt;
    }
    key_ = key;
    return seat;
  }

  void keep_seat_token(const std::string& fingerprint, const std::string& name,
                       const client::SeatToken& seat) override try {
    drop_seat_token();
    key_ = key_for(fingerprint, name);
    tab_store.write(key_, protocol::to_hex(seat.token) + " " + seat.room);
  } catch (const std::runtime_error&) {
    key_.clear();  // The game goes on, and a reload takes a new seat.
  }

  void drop_seat_token() override { tab_store.remove(std::exchange(key_, "")); }

 private:
  static std::string key_for(const std::string& fingerprint, const std::string& name) {
    return "seats/" + fingerprint + "/" + name;
  }

  std::string key_;
};

std::vector<std::string> replays_newest_first() {
  std::vector<std::string> keys = lasting_store.keys_starting(replay_prefix);
  std::ranges::reverse(keys);
  return keys;
}

std::string bytes_of_replay(const gui::StoredReplay& replay) {
  std::optional<std::string> bytes = lasting_store.read(replay.id);
  if (!bytes) throw InputError(tr("That replay is no longer kept in this browser."));
  return std::move(*bytes);
}

}  // namespace

std::unique_ptr<client::Keyring> BrowserStorage::open_keyring(const protocol::HostAndPort&) {
  return std::make_unique<TabKeyring>();
}

std::string BrowserStorage::read_bookmark() { return tab_store.read(bookmark_key).value_or(""); }

void BrowserStorage::write_bookmark(const std::string& text) try {
  const std::optional bookmark = gui::parse_bookmark(text);
  browser::set_address(bookmark ? to_string(bookmark->link) : "");
  tab_store.write(bookmark_key, text);
} catch (const std::runtime_error&) {
  tab_store.remove(bookmark_key);  // A reload then follows the address, as a newcomer.
}

std::vector<protocol::HighScore> BrowserStorage::scores() {
  if (auto scores = stored_scores()) return std::move(*scores);
  throw InputError(tr("The high scores in this browser are damaged."));
}

void BrowserStorage::keep_replay(std::span<const std::uint8_t> bytes) {
  if (bytes.size() > replay_quota_bytes) {
    throw InputError(tr("The replay is too long to keep in a browser."));
  }
  std::size_t total = bytes.size();
  for (const std::string& key : replays_newest_first()) {
    total += lasting_store.read(key).value_or("").size();
    if (total > replay_quota_bytes) lasting_store.remove(key);
  }
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  lasting_store.write(replay_prefix + std::to_string(now / std::chrono::milliseconds(1)), bytes);
}

std::vector<gui::StoredReplay> BrowserStorage::list_replays(std::size_t most) {
  const std::vector<std::string> keys = replays_newest_first();
  std::vector<gui::StoredReplay> replays;
  for (const std::string& key : keys) {
    if (replays.size() < most) replays.push_back({key, key});
  }
  return replays;
}

protocol::Replay BrowserStorage::load_replay(const gui::StoredReplay& replay) {
  return protocol::Replay(protocol::bytes_of(bytes_of_replay(replay)));
}

protocol::ReplayHeader BrowserStorage::load_replay_header(const gui::StoredReplay& replay) {
  return protocol::read_replay_header(protocol::bytes_of(bytes_of_replay(replay)));
}

}  // namespace pacman::web
