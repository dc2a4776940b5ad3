#include "client/web/services/saved_game.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "client/in_process/saved_players.hpp"
#include "client/web/services/store.hpp"

namespace pacman::web {
namespace {

// A game is games/TIME-ID/, with these in it. The first two end in the room's key.
constexpr const char* games_prefix = "games/";
constexpr const char* room_part = "room/";
constexpr const char* recording_part = "recording/";
constexpr const char* holder_part = "holder";  // Gone once the game has been left in good order.

constexpr const char* own_game_key = "game";

std::vector<server::RoomStore::Entry> rooms_of(const std::string& game) {
  const auto read = [](const std::string& key) {
    const std::string bytes = lasting_store.read(key).value_or("");
    return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
  };
  const std::string rooms = game + room_part;
  const std::string recordings = game + recording_part;
  std::vector<server::RoomStore::Entry> entries;
  for (const std::string& key : lasting_store.keys_starting(rooms)) {
    const std::string room = key.substr(rooms.size());
    entries.push_back({room, read(key), read(recordings + room)});
  }
  return entries;
}

std::vector<std::string> players_of(const std::string& game) {
  return client::saved_players(rooms_of(game), /*alone=*/true);
}

std::optional<std::string> game_to_continue() {
  std::vector<std::string> games = lasting_store.keys_starting(games_prefix);
  for (std::string& key : games) key.erase(key.find('/', std::strlen(games_prefix)) + 1);
  if (const std::optional own = tab_store.read(own_game_key)) games.push_back(*own);
  const auto found = std::find_if(games.rbegin(), games.rend(), [](const std::string& game) {
    return !players_of(game).empty();
  });
  return found != games.rend() ? std::optional(*found) : std::nullopt;
}

void erase_game(const std::string& game) {
  for (const std::string& key : lasting_store.keys_starting(game)) lasting_store.remove(key);
}

}  // namespace

std::vector<std::string> players_of_saved_game() {
  const std::optional game = game_to_continue();
  return game ? players_of(*game) : std::vector<std::string>();
}

SavedGame::SavedGame(bool continues) {
  const std::optional saved = game_to_continue();
  if (saved && continues) {
    game_ = *saved;
  } else {
    if (saved && lasting_store.size_of(*saved + holder_part) == 0) erase_game(*saved);
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    game_ = games_prefix + std::to_string(now / std::chrono::milliseconds(1)) + "-" + holder_ + "/";
  }
  lasting_store.write(game_ + holder_part, holder_);
  tab_store.write(own_game_key, game_);
}

void SavedGame::release() {
  players_of(game_).empty() ? erase_game(game_) : lasting_store.remove(game_ + holder_part);
}

bool SavedGame::was_taken() const { return lasting_store.read(game_ + holder_part) != holder_; }

std::vector<SavedGame::Entry> SavedGame::load() { return rooms_of(game_); }

void SavedGame::save_room(const std::string& key, protocol::Bytes room) {
  lasting_store.write(game_ + room_part + key, room);
}

void SavedGame::append_recording(const std::string& key, protocol::Bytes bytes) {
  const std::string name = game_ + recording_part + key;
  lasting_store.write(name,
                      lasting_store.read(name).value_or("").append(bytes.begin(), bytes.end()));
}

void SavedGame::erase_recording(const std::string& key) {
  lasting_store.remove(game_ + recording_part + key);
}

void SavedGame::erase_room(const std::string& key) {
  lasting_store.remove(game_ + room_part + key);
  erase_recording(key);
}

}  // namespace pacman::web
