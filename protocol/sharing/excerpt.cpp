#include "protocol/sharing/excerpt.hpp"

#include <tuple>

#include "protocol/text.hpp"

namespace pacman::protocol {

RecordedSeat seat_of_player(const RoundReplay& round, const std::string& name) {
  RecordedSeat best;
  std::tuple<bool, bool, std::uint32_t> best_claim;
  for (int number = 0; number < std::ssize(round.games()); ++number) {
    const Replay& game = round.games()[number];
    for (const SeatName& named : game.seat_names()) {
      // Leaving clears a seat, and then the game's score is the nearest that is known.
      const Seat& seat = game.last_state().seats[named.seat];
      const std::tuple claim(named.name == name, true,
                             seat.occupant != Occupant::empty ? seat.score : game.score());
      if (claim <= best_claim) continue;
      best_claim = claim;
      best = {number, named.seat};
    }
    if (const std::tuple claim(false, false, game.score()); claim > best_claim) {
      best_claim = claim;
      best = {number, 0};
    }
  }
  return best;
}

std::vector<std::uint8_t> excerpt(const Replay& game) {
  ReplayHeader header = game.header();
  header.room.clear();
  GameState state = new_game(game.rules(), game.maze(), header.setup);
  ReplayWriter writer(header, state);
  for (std::span names = game.seat_names(); state.tick < game.last_state().tick;) {
    for (; !names.empty() && names[0].tick <= state.tick; names = names.subspan(1))
      writer.name_seat(names[0].seat, names[0].name, names[0].colour);
    const Inputs inputs = game.inputs_at(state.tick);
    advance(game.rules(), game.maze(), state, inputs);
    writer.record(inputs, state);
  }
  if (game.complete()) writer.finish();
  return writer.take_bytes();
}

GamePlan plan_of(const ReplayHeader& header) {
  const GameSetup& setup = header.setup;
  GamePlan plan{
      {header.rule_set, setup.mode, header.maze_name, setup.seed, setup.level, setup.options},
      header.maze};
  // A file can claim any name for any maze.
  const std::optional builtin = plan_builtin(plan);
  if (!builtin || builtin->maze->text() != header.maze->text() || header.maze_name.empty()) {
    const std::string name =
        clean_name(printable(plan.maze_name, max_name_length - 1)).value_or("custom");
    plan.maze_name = is_builtin_maze(name) ? name + '*' : name;
  }
  return plan;
}

}  // namespace pacman::protocol
