#pragma once

// A lone game, stored as it is played. Tabs share the storage, so each game has keys of its own,
// and only the tab that took it last may write them.

#include <string>
#include <vector>

#include "server/core/room_store.hpp"

namespace pacman::web {

// Who played the game that this tab would continue: its own, or else the newest. Empty if none.
std::vector<std::string> players_of_saved_game();

class SavedGame : public server::RoomStore {
 public:
  // Takes that game, even from another tab. A new game replaces it, unless a tab that is playing or
  // was killed still holds it: its score is not stored yet.
  explicit SavedGame(bool continues);
  // After its server has stopped. A game that is over is erased.
  void release();

  // Another tab has continued it.
  bool was_taken() const;

  std::vector<Entry> load() override;
  void save_room(const std::string& key, protocol::Bytes room) override;
  void append_recording(const std::string& key, protocol::Bytes bytes) override;
  void erase_recording(const std::string& key) override;
  void erase_room(const std::string& key) override;

 private:
  std::string game_;  // What its keys begin with.
  std::string holder_ = protocol::to_hex(protocol::random_value<protocol::Token>());
};

}  // namespace pacman::web
