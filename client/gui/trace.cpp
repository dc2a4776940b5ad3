#include "client/gui/trace.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <utility>

#include <pacman/names.hpp>

#include "client/gui/screens/context.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string Trace::new_lines(const Context& context) {
  const SessionController* controller = context.controller();
  const std::string screen =
      line_of({{"screen", context.screen().name()},
               {"focus", context.screen().focus()},
               {"reconnecting", controller != nullptr && controller->reconnecting()}});
  std::string lines = std::exchange(screen_line_, screen) != screen ? screen : "";

  if (controller == nullptr || controller->room() == nullptr) return lines;
  const GameState* state = controller->session()->view().confirmed;
  if (state == nullptr || std::exchange(hash_, hash_of(*state)) == hash_of(*state)) return lines;
  const int seat = controller->room()->seat;
  const bool seated = seat != protocol::unseated;
  return lines + line_of({{"tick", state->tick},
                          {"phase", name_of(state->phase)},
                          {"score", best_score(*state)},
                          {"dots_left", state->dots_left},
                          {"seat", seated ? Json(seat) : Json()},
                          {"turn", seated ? Json(name_of(state->seats.at(seat).turn)) : Json()},
                          {"hash", fmt::format("{:016x}", hash_)}});
}

}  // namespace pacman::gui
