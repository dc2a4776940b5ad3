#include "client/gui/watch/pacer.hpp"

#include <pacman/view.hpp>

#include "protocol/text.hpp"

namespace pacman::gui {

Pacer Pacer::from_file(protocol::Bytes file, const std::string& name) {
  auto round = std::make_shared<const protocol::RoundReplay>(file);
  const protocol::RecordedSeat who = protocol::seat_of_player(*round, name);
  return {std::move(round), who};
}

Sentence Pacer::name() const {
  for (const protocol::SeatName& named : game().seat_names()) {
    if (named.seat == seat() && !named.name.empty())
      return protocol::printable(named.name, protocol::max_name_length);
  }
  return tr("Player");
}

std::uint32_t Pacer::final_score() const {
  const Seat& last = game().last_state().seats[seat()];
  return last.occupant != Occupant::empty ? last.score : game().score();
}

bool Pacer::can_be_raced() const {
  const GameState& first = game().first_state();
  return !is_multiplayer(first) && first.mode != Mode::knockout && seat() < max_pacmen;
}

bool Pacer::is_for(const Maze& maze, const GameState& state) const {
  const GameState& first = game().first_state();
  return first.seed == state.seed && first.mode == state.mode &&
         game().maze().text() == maze.text();
}

PacerScene Pacer::at(std::uint32_t tick) const {
  const GameState state = game().state_at(tick);
  const bool has_ended = tick >= game().last_state().tick;
  PacerScene scene{name(), has_ended ? final_score() : state.seats[seat()].score};
  const std::optional index = pacman_of_seat(state, seat());
  if (index && !has_ended && shows_pacman(state, *index) && is_alive(state.pacmen[*index]))
    scene.pacman = state.pacmen[*index];
  return scene;
}

}  // namespace pacman::gui
