#include "app/json/room_json.hpp"

#include <nlohmann/json.hpp>

#include "protocol/sentences.hpp"

namespace pacman::app {

nlohmann::ordered_json json_of(const protocol::RoomSummary& room) {
  return {{"name", room.name},
          {"mode", name_of(room.mode)},
          {"rules", name_of(room.rule_set)},
          {"maze", room.maze_name},
          {"stage", protocol::name_of(room.stage)},
          {"players", room.players},
          {"spectators", room.spectators}};
}

}  // namespace pacman::app
