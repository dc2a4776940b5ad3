#include "client/in_process/saved_players.hpp"

#include <map>

#include "server/core/saved_room.hpp"

namespace pacman::client {

std::vector<std::string> saved_players(const std::vector<server::RoomStore::Entry>& rooms,
                                       bool alone) {
  std::map<int, std::string> by_number;
  for (const server::RoomStore::Entry& entry : rooms) {
    const std::optional room = server::decode_saved_room(entry.room);
    if (!room || room->closed || (alone && room->matches.empty())) continue;
    for (const server::SavedPerson& person : room->people) {
      if (person.is_member && person.address.empty()) by_number[person.number] = person.name;
    }
  }
  std::vector<std::string> names;
  for (const auto& [number, name] : by_number) names.push_back(name);
  return names;
}

}  // namespace pacman::client
