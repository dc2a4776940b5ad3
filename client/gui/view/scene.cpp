#include "client/gui/view/scene.hpp"

#include <algorithm>

namespace pacman::gui {

bool is_multiplayer(const GameState& state) {
  return mode_info(state.mode).has_winner ||
         std::count_if(state.seats.begin(), state.seats.end(),
                       [](const Seat& seat) { return seat.occupant != Occupant::empty; }) > 1;
}

Colour seat_colour(const GameState& state, int seat, const Palette& palette) {
  if (const std::optional ghost = ghost_of_seat(state, seat)) return palette.ghosts[*ghost];
  return palette.seats[mode_info(state.mode).people_play_ghosts ? 0 : seat];
}

Colour seat_colour(const Scene& scene, int seat, const Palette& palette) {
  return person_colour(palette, scene.colours[seat].value_or(seat));
}

std::string seat_name(const Scene& scene, int seat) {
  const bool bot = scene.state().seats[seat].occupant == Occupant::bot;
  if (!bot && !scene.names[seat].empty()) return scene.names[seat];
  return (bot ? "Bot " : "Player ") + std::to_string(seat + 1);
}

std::string role_name(Role role) {
  constexpr std::array names{"Blinky", "Pinky", "Inky", "Clyde", "Pac-Man"};
  return names[static_cast<std::size_t>(role)];
}

std::string clock_text(std::uint32_t ticks) {
  const std::uint32_t seconds = ticks / ticks_per_second;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

}  // namespace pacman::gui
