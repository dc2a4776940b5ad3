#include "client/in_process/saved_players.hpp"

#include <algorithm>
#include <map>

#include "server/core/person.hpp"
#include "server/core/saved_room.hpp"

namespace pacman::client {
namespace {

bool is_at_the_window(const server::SavedPerson& person) {
  return person.is_member && person.address.empty();
}

}  // namespace

std::vector<std::string> saved_players(const std::vector<server::RoomStore::Entry>& rooms,
                                       bool alone) {
  std::map<int, std::string> by_number;
  for (const server::RoomStore::Entry& entry : rooms) {
    const std::optional room = server::decode_saved_room(entry.room);
    if (!room || room->closed || (alone && room->matches.empty())) continue;
    for (const server::SavedPerson& person : room->people) {
      if (is_at_the_window(person)) by_number[person.number] = person.name;
    }
  }
  std::vector<std::string> names;
  names.reserve(by_number.size());
  for (const auto& [number, name] : by_number) names.push_back(name);
  return names;
}

bool had_password(const std::vector<server::RoomStore::Entry>& rooms,
                  const protocol::Key& key_seed) {
  server::Config config;
  config.key_seed = key_seed;
  const protocol::Token none = server::password_tag(config, "");
  for (const server::RoomStore::Entry& entry : rooms) {
    const std::optional room = server::decode_saved_room(entry.room);
    if (!room || room->closed || room->password_tag == none) continue;
    if (std::ranges::any_of(room->people, is_at_the_window)) return true;
  }
  return false;
}

}  // namespace pacman::client
