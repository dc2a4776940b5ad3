#include "client/gui/view/scene.hpp"

#include <algorithm>
#include <bit>

namespace pacman::gui {
namespace {

// A seat that was dealt no colour has that of its own number, or else the next that is free.
std::array<int, max_seats> colour_indices(const Scene& scene) {
  std::array<int, max_seats> indices;
  for (int seat = 0; seat < max_seats; ++seat) {
    // A bot does not keep the colour of the person whose seat it took.
    const bool bot = scene.state().seats[seat].occupant == Occupant::bot;
    indices[seat] = bot ? -1 : scene.colours[seat].value_or(-1);
  }
  for (int seat = 0; seat < max_seats; ++seat) {
    if (indices[seat] >= 0 || scene.state().seats[seat].occupant == Occupant::empty) continue;
    int index = seat;
    while (std::ranges::count(indices, index) > 0) index = (index + 1) % person_colours;
    indices[seat] = index;
  }
  return indices;
}

}  // namespace

bool is_multiplayer(const GameState& state) {
  return has_winner(state.mode) ||
         std::count_if(state.seats.begin(), state.seats.end(),
                       [](const Seat& seat) { return seat.occupant != Occupant::empty; }) > 1;
}

bool can_be_eaten(const GameState& state, const Pacman& pacman) {
  const auto is_powered = [](const Pacman& rival) { return rival.state == PacmanState::powered; };
  return state.phase == Phase::playing && pacman.state == PacmanState::alive &&
         std::ranges::any_of(state.pacmen, is_powered);
}

std::optional<int> sole_seat(const Scene& scene) {
  if (scene.own_seats.count() != 1) return std::nullopt;
  return std::countr_zero(scene.own_seats.to_ulong());
}

Colour seat_colour(const Scene& scene, int seat, const Palette& palette) {
  const int index = colour_indices(scene)[seat];
  return person_colour(palette, index < 0 ? seat : index);
}

Sentence seat_name(const Scene& scene, int seat) {
  const bool bot = scene.state().seats[seat].occupant == Occupant::bot;
  if (!bot && !scene.names[seat].empty()) return scene.names[seat];
  return bot ? tr("Bot {number}", seat + 1) : tr("Player {number}", seat + 1);
}

Sentence role_name(Role role) {
  constexpr std::array names{msgid("Blinky"), msgid("Pinky"), msgid("Inky"), msgid("Clyde"),
                             msgid("Pac-Man")};
  return names[static_cast<std::size_t>(role)];
}

float swell(const GameState& state, std::uint32_t ticks) {
  return 0.5F - 0.5F * std::cos(2 * pi * to_float(state.tick % ticks) / to_float(ticks));
}

std::string clock_text(std::uint32_t ticks) {
  const std::uint32_t seconds = ticks / ticks_per_second;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

}  // namespace pacman::gui
