#include "client/web/services/browser_replays.hpp"

#include <algorithm>
#include <ctime>
#include <set>

#include <pacman/input_error.hpp>

#include "client/web/services/browser_scores.hpp"
#include "client/web/services/store.hpp"

namespace pacman::web {
namespace {

constexpr const char* replay_prefix = "replays/";

// Oldest first.
std::vector<std::string> replays_of_no_score() {
  const std::set listed = stored_book().listed_replays(std::time(nullptr));
  std::vector<std::string> keys = replays_oldest_first();
  std::erase_if(keys, [&](const std::string& key) { return listed.contains(key); });
  return keys;
}

}  // namespace

std::string replay_key(std::chrono::milliseconds unix_time, std::uint64_t id) {
  return replay_prefix + std::to_string(unix_time.count()) + "-" + std::to_string(id);
}

std::vector<std::string> replays_oldest_first() {
  return lasting_store.keys_starting(replay_prefix);
}

std::string bytes_of_replay(const std::string& key) {
  std::optional<std::string> bytes = lasting_store.read(key);
  if (!bytes) throw InputError(tr("That replay is no longer kept in this browser."));
  return std::move(*bytes);
}

void store_replay(const std::string& key, protocol::Bytes bytes) {
  lasting_store.write(key, bytes);
  std::vector<std::string> others = replays_of_no_score();
  std::erase(others, key);
  std::size_t total = bytes.size();
  for (auto other = others.rbegin(); other != others.rend(); ++other) {
    total += lasting_store.size_of(*other);
    if (total > replay_quota_bytes) lasting_store.remove(*other);
  }
}

bool delete_oldest_replays() {
  std::vector<std::string> keys = replays_of_no_score();
  keys.resize((keys.size() + 9) / 10);
  for (const std::string& key : keys) lasting_store.remove(key);
  return !keys.empty();
}

}  // namespace pacman::web
