#include "client/gui/trace.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utility>

#include <pacman/names.hpp>

#include "client/gui/screens/chat.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/invite.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json people_in(const client::RoomView& room) {
  Json people = Json::array();
  for (const protocol::Person& person : room.info.people) {
    if (person.has_left) continue;
    people.push_back({{"name", person.name}, {"wins", person.wins}});
    if (person.points > 0) people.back()["points"] = person.points;
  }
  return people;
}

void add_room(Json& line, const Context& context) {
  Visit& visit = *context.visit();
  const client::RoomView& room = *visit.room();
  line["room"] = room.info.name;
  line["mode"] = name_of(room.game.mode);
  line["maze"] = room.game.maze_name;
  line["owner"] = room.is_ours();
  line["people"] = people_in(room);
  if (const auto& said = visit.chat().entries(); !said.empty())
    line["chat"] = as_sentence(said.back()).english();
  if (const std::optional invitation = invitation_of(visit)) {
    line["link"] = to_string(invitation->link);
    line["advice"] = invitation->advice.english();
  }
}

Json screen_line(const Context& context) {
  const Visit* visit = context.visit();
  const Screen& screen = context.navigator().screen();
  Json line = {{"screen", screen.name()},
               {"focus", screen.focus().english()},
               {"reconnecting", visit != nullptr && visit->reconnecting()}};
  if (const std::string value = screen.value().english(); !value.empty()) line["value"] = value;
  if (const std::string summary = screen.summary().english(); !summary.empty())
    line["summary"] = summary;
  if (visit != nullptr && visit->room() != nullptr) add_room(line, context);
  return line;
}

Json seat_and_turn(std::optional<int> seat, const GameState& state) {
  return {{"seat", seat ? Json(*seat) : Json()},
          {"turn", seat ? Json(name_of(state.seats.at(*seat).turn)) : Json()}};
}

}  // namespace

std::string Trace::new_lines(const Context& context) {
  Visit* visit = context.visit();
  const std::string screen = line_of(screen_line(context));
  std::string lines = std::exchange(screen_line_, screen) != screen ? screen : "";

  if (visit == nullptr || visit->room() == nullptr) return lines;
  const GameState* state = visit->session()->view().confirmed;
  // A watcher's states come several at a time, so each is printed as it is drawn.
  if (const Scene* scene = visit->game_view().scene();
      scene != nullptr && visit->party().seated() == 0)
    state = &scene->state();
  if (state == nullptr || std::exchange(hash_, hash_of(*state)) == hash_of(*state)) return lines;
  const client::Party& party = visit->party();
  Json line = {{"tick", state->tick},
               {"phase", name_of(state->phase)},
               {"score", best_score(*state)},
               {"dots_left", state->dots_left}};
  line.update(seat_and_turn(party.seat(0), *state));
  line["hash"] = fmt::format("{:016x}", hash_);
  for (std::size_t person = 1; person < party.size(); ++person)
    line["others"].push_back(seat_and_turn(party.seat(person), *state));
  return lines + line_of(line);
}

}  // namespace pacman::gui
