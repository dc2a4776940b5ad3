#include "server/core/room_picker.hpp"

#include <algorithm>
#include <tuple>

namespace pacman::server {
namespace {

constexpr std::size_t rooms_with_leaders = 16;

// Anybody can drop into a race, and it has room for a hundred.
protocol::GamePlan quick_game() {
  return {{.mode = Mode::race, .options = {.bots = mode_info(Mode::race).solo_bots}}};
}

int people_playing(Room& room) {
  return static_cast<int>(std::ranges::count_if(room.roster().members(), [](const Member& member) {
    return member.is_seated() && is_connected(&member) && !member.client.is_bot();
  }));
}

// In order of name.
std::vector<Room*> listed_rooms(RoomTable& rooms) {
  std::vector<Room*> listed;
  rooms.for_each([&](Room& room) {
    if (!room.admission().is_unlisted()) listed.push_back(&room);
  });
  return listed;
}

std::vector<Room*> liveliest_first(const std::vector<Room*>& rooms) {
  std::vector<std::pair<std::tuple<bool, int, int, int>, Room*>> ranked;
  ranked.reserve(rooms.size());
  for (Room* room : rooms) {
    ranked.push_back({{room->games().is_running(), people_playing(*room), room->roster().seated(),
                       room->roster().spectators()},
                      room});
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  std::vector<Room*> sorted(ranked.size());
  std::ranges::transform(ranked, sorted.begin(), [](const auto& each) { return each.second; });
  return sorted;
}

}  // namespace

protocol::RoomList list_rooms(RoomTable& rooms) {
  rooms.expire_rooms();
  protocol::RoomList list;
  for (Room* room : liveliest_first(listed_rooms(rooms))) {
    protocol::RoomSummary& summary = list.rooms.emplace_back(room->summary());
    if (list.rooms.size() <= rooms_with_leaders) room->games().describe_play(summary);
  }
  rooms.for_each([&](Room& room) {
    for (const Member& member : room.roster().members())
      list.people += is_connected(&member) ? 1 : 0;
  });
  return list;
}

std::optional<protocol::Join> pick_room(RoomTable& rooms, const Client& client,
                                        protocol::Join join) {
  if (join.pick == protocol::Pick::named || join.pick >= protocol::Pick::lone) return join;
  Room* const here = rooms.room_of(client);
  std::vector<Room*> open = listed_rooms(rooms);
  if (join.pick == protocol::Pick::next) {
    std::rotate(open.begin(), std::ranges::find(open, here), open.end());
  } else {
    open = liveliest_first(open);
  }
  const auto suits = [&](Room* room) {
    if (room->closing() != nullptr || room->admission().check(client, false, false)) return false;
    if (join.pick == protocol::Pick::best) return room->roster().seated() > 0;
    if (room == here) return false;
    if (join.pick == protocol::Pick::next) return room->games().has_game();
    return people_playing(*room) > 0 && room->games().lets_newcomer_play_soon();
  };
  if (const auto found = std::ranges::find_if(open, suits); found != open.end()) {
    join.room = (*found)->name();
  } else if (join.pick == protocol::Pick::quick) {
    join.room = rooms.unused_name("quick-");
    join.game = protocol::encode_game(quick_game());
  } else if (join.pick == protocol::Pick::next) {
    return std::nullopt;
  }
  return join;
}

}  // namespace pacman::server
