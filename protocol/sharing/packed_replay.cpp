#include "protocol/sharing/packed_replay.hpp"

#include <utility>

#include "protocol/sharing/excerpt.hpp"
#include "protocol/sharing/reading/packed_maze.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

using packing::append_numbers;
using packing::append_sized;
using packing::Buffer;

void pack_header(const ReplayHeader& header, Buffer& out) {
  const GameSetup& setup = header.setup;
  const std::vector options = to_numbers(setup.options);
  append_numbers(out, header.rule_set, static_cast<unsigned>(header.revision), setup.mode,
                 setup.seed, static_cast<unsigned>(setup.level), header.start_time, options.size());
  for (const std::int32_t number : options) append_numbers(out, number);
  const GamePlan plan = plan_of(header);
  append_sized(out, plan.maze_name);
  append_numbers(out, !is_builtin_maze(plan.maze_name));
  if (!is_builtin_maze(plan.maze_name)) pack_maze(header.maze->text(), out);
}

void pack_game(const Replay& game, Buffer& out) {
  GameState state = new_game(game.rules(), game.maze(), game.header().setup);
  std::uint32_t last_tick = 0;
  int selected = 0;
  const auto ticks_passed = [&] { return state.tick - std::exchange(last_tick, state.tick); };
  const auto select = [&](int seat) {
    if (std::exchange(selected, seat) != seat)
      append_numbers(out, PackedCode::seat, ticks_passed(), static_cast<unsigned>(seat));
  };
  for (std::span names = game.seat_names(); state.tick < game.last_state().tick;) {
    for (; !names.empty() && names[0].tick <= state.tick; names = names.subspan(1)) {
      select(names[0].seat);
      append_numbers(out, PackedCode::name, ticks_passed(), names[0].colour.value_or(-1));
      append_sized(out, printable(names[0].name, max_name_length));
    }
    const Inputs inputs = game.inputs_at(state.tick);
    const auto has_change = [](const SeatInput& each) { return each.change != SeatChange::none; };
    for (int seat = 0; seat < max_seats; ++seat) {
      const auto [turn, change] = inputs.seats[seat];
      const bool matters =
          turn < Direction::none &&
          (turn != state.seats[seat].turn || std::ranges::any_of(inputs.seats, has_change));
      if (matters || change != SeatChange::none) select(seat);
      if (matters)
        append_numbers(out, first_turn_code + 4 * ticks_passed() + static_cast<unsigned>(turn));
      if (change != SeatChange::none)
        append_numbers(out, PackedCode::change, ticks_passed(), change);
    }
    advance(game.rules(), game.maze(), state, inputs);
  }
  append_numbers(out, PackedCode::end, ticks_passed(), game.complete());
  packing::append_word(out, static_cast<std::uint32_t>(hash_of(state)));
}

}  // namespace

std::optional<Buffer> pack_replay(const RoundReplay& round) {
  std::uint64_t ticks = 0;
  for (const Replay& game : round.games()) ticks += game.last_state().tick;
  if (ticks > most_packed_ticks) return std::nullopt;
  Buffer out;
  pack_header(round.header(), out);
  const std::size_t games = round.games().size();
  append_numbers(out, games > 1 || round.is_refereed() ? games : 0);
  for (int number = 0; number < std::ssize(round.games()); ++number) {
    append_numbers(out, round.entry(number), round.games()[number].header().setup.people);
    pack_game(round.games()[number], out);
  }
  return out;
}

}  // namespace pacman::protocol
