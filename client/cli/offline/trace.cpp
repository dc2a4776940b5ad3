#include "client/cli/offline/trace.hpp"

#include <fmt/format.h>

#include <pacman/names.hpp>

// Every value is a number or one of our own words, so nothing here needs escaping.

namespace pacman::cli {
namespace {

void separate(std::string& line) {
  if (line.back() != '[') line += ',';
}

void add_players(std::string& line, const GameState& state) {
  for (int index = 0; index < max_seats; ++index) {
    const Seat& seat = state.seats[index];
    if (seat.occupant == Occupant::empty) continue;
    separate(line);
    line += fmt::format(R"({{"seat":{},"plays":"{}","score":{},"occupant":"{}","wins":{}}})", index,
                        name_of(seat.role), seat.score, name_of(seat.occupant), seat.wins);
  }
}

void add_pacmen(std::string& line, const GameState& state) {
  for (int index = 0; index < max_pacmen; ++index) {
    const auto seat = seat_of_pacman(state, index);
    if (!seat) continue;
    const Pacman& pacman = state.pacmen[index];
    separate(line);
    line += fmt::format(
        R"({{"x":{},"y":{},"dir":"{}","score":{},"lives":{},"seat":{},"state":"{}"}})",
        pacman.position.x, pacman.position.y, name_of(pacman.direction), state.seats[*seat].score,
        state.seats[*seat].lives, *seat, name_of(pacman.state));
  }
}

void add_ghosts(std::string& line, const GameState& state) {
  for (int index = 0; index < ghost_count; ++index) {
    const Ghost& ghost = state.ghosts[index];
    separate(line);
    line += fmt::format(R"({{"name":"{}","x":{},"y":{},"dir":"{}","state":"{}","frightened":{}}})",
                        name_of(static_cast<Role>(index)), ghost.position.x, ghost.position.y,
                        name_of(ghost.direction), name_of(ghost.state), ghost.frightened);
  }
}

}  // namespace

std::string trace_line(const GameState& state) {
  std::string line = fmt::format(
      R"({{"tick":{},"phase":"{}","level":{},"dots_left":{},"chase":{},"fruit":{},"hash":"{:016x}")",
      state.tick, name_of(state.phase), state.level, state.dots_left, is_chase(state),
      state.fruit_left > 0, hash_of(state));
  add_players(line += R"(,"players":[)", state);
  add_pacmen(line += R"(],"pacmen":[)", state);
  add_ghosts(line += R"(],"ghosts":[)", state);
  return line += "]}";
}

}  // namespace pacman::cli
