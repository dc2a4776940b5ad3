#include "client/gui/screens/steering.hpp"

namespace pacman::gui {

Direction direction_of(Command command) {
  switch (command) {
    case Command::up: return Direction::up;
    case Command::left: return Direction::left;
    case Command::down: return Direction::down;
    case Command::right: return Direction::right;
    default: return Direction::none;
  }
}

void Steering::hold(const std::vector<Controls::Held>& held) {
  std::array<Command, max_seats> newest{};
  for (const Controls::Held& each : held) newest.at(visit_.sofa().hand_out(each.device)) = each.way;
  for (std::size_t person = 0; person < visit_.party().size(); ++person)
    hold(person, newest.at(person));
}

// The way that is held is sent when a newer one is let go, and again whenever the game has
// forgotten it, as it does with each new life.
void Steering::hold(std::size_t person, Command way) {
  // A turn takes a tick to show in the state, or a round trip when nothing is predicted.
  constexpr std::uint32_t ticks_to_show = ticks_per_second / 4;
  const std::optional seat = visit_.party().seat(person);
  const GameState* now = way != Command::none && seat ? state(person) : nullptr;
  if (now == nullptr) return;
  const Sent& sent = sent_.at(person);
  const bool forgotten =
      now->tick - sent.tick >= ticks_to_show && now->seats.at(*seat).turn != direction_of(way);
  if (way != sent.way || forgotten) steer(person, way);
}

void Steering::steer(std::size_t person, Command way) {
  const GameState* now = state(person);
  if (now == nullptr) return;
  sent_.at(person) = {way, now->tick};
  visit_.party().press(person, direction_of(way));
}

}  // namespace pacman::gui
