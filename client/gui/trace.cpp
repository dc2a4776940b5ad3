#include "client/gui/trace.hpp"

#include <fmt/core.h>
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include <pacman/names.hpp>

#include "client/gui/app.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

void Trace::report(App& app) {
  const Visit* visit = app.visit();
  const std::string screen = line_of({{"screen", app.screen().name()},
                                      {"focus", app.screen().focus()},
                                      {"reconnecting", visit != nullptr && visit->reconnecting()}});
  if (std::exchange(screen_line_, screen) != screen) std::cout << screen << std::flush;

  if (visit == nullptr || visit->room() == nullptr) return;
  const GameState* state = visit->session()->confirmed_state();
  if (state == nullptr || std::exchange(hash_, hash_of(*state)) == hash_of(*state)) return;
  const int seat = visit->room()->seat;
  const bool seated = seat != protocol::unseated;
  std::cout << line_of({{"tick", state->tick},
                        {"phase", name_of(state->phase)},
                        {"score", best_score(*state)},
                        {"dots_left", state->dots_left},
                        {"seat", seated ? Json(seat) : Json()},
                        {"turn", seated ? Json(name_of(state->seats.at(seat).turn)) : Json()},
                        {"hash", fmt::format("{:016x}", hash_)}})
            << std::flush;
}

}  // namespace pacman::gui
