#include "protocol/sharing/packed_replay.hpp"

#include <utility>

#include "protocol/game/replay_format.hpp"
#include "protocol/sharing/excerpt.hpp"
#include "protocol/sharing/packed_maze.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

using packing::append_numbers;
using packing::append_sized;
using packing::Buffer;
using packing::Unpacker;

// Any higher code is a turn: 4 times the ticks since the last code, plus its direction, plus this.
enum class Code : std::uint8_t { seat, change, name, end };
constexpr std::uint32_t first_turn_code = 4;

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

std::optional<ReplayHeader> unpack_header(Unpacker& in) {
  ReplayHeader header;
  GameSetup& setup = header.setup;
  header.rule_set = in.number<RuleSet>();
  header.revision = in.number<std::uint16_t>();
  setup.mode = in.number<Mode>();
  setup.seed = in.number<std::uint64_t>();
  setup.level = std::clamp<int>(in.number<std::uint8_t>(), 1, max_start_level);
  header.start_time = in.number<std::int64_t>();
  std::vector<std::int32_t> numbers(in.number<std::uint8_t>());
  for (std::int32_t& number : numbers) number = in.number<std::int32_t>();
  header.maze_name = in.text();
  const std::string picture = in.number<bool>() ? unpack_maze(in) : "";
  if (!in.good()) return std::nullopt;
  replay_format::complete_header(header, numbers, picture);
  header.maze_is_from_seed = picture.empty() && header.maze_name == random_maze_name;
  return header;
}

void pack_game(const Replay& game, Buffer& out) {
  GameState state = new_game(game.rules(), game.maze(), game.header().setup);
  std::uint32_t last_tick = 0;
  int selected = 0;
  const auto ticks_passed = [&] { return state.tick - std::exchange(last_tick, state.tick); };
  const auto select = [&](int seat) {
    if (std::exchange(selected, seat) != seat)
      append_numbers(out, Code::seat, ticks_passed(), static_cast<unsigned>(seat));
  };
  for (std::span names = game.seat_names(); state.tick < game.last_state().tick;) {
    for (; !names.empty() && names[0].tick <= state.tick; names = names.subspan(1)) {
      select(names[0].seat);
      append_numbers(out, Code::name, ticks_passed(), names[0].colour.value_or(-1));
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
      if (change != SeatChange::none) append_numbers(out, Code::change, ticks_passed(), change);
    }
    advance(game.rules(), game.maze(), state, inputs);
  }
  append_numbers(out, Code::end, ticks_passed(), game.complete());
  packing::append_word(out, static_cast<std::uint32_t>(hash_of(state)));
}

// Plays one game as it reads it, and writes its file.
class GameUnpacker {
 public:
  GameUnpacker(const ReplayHeader& header, std::uint32_t& ticks_left)
      : rules_(replay_format::rules_of(header)),
        maze_(*header.maze),
        state_(new_game(rules_, maze_, header.setup)),
        writer_(header, state_),
        ticks_left_(ticks_left) {}

  Buffer unpack(Unpacker& in) {
    while (in.good() && read_code(in)) continue;
    return writer_.take_bytes();
  }

 private:
  // False at the game's end.
  bool read_code(Unpacker& in) {
    const auto code = in.number<std::uint32_t>();
    if (code >= first_turn_code) {
      pass((code - first_turn_code) / 4, in);
      inputs_.seats[seat_].turn = static_cast<Direction>(code % 4);
      return true;
    }
    pass(in.number<std::uint32_t>(), in);
    switch (static_cast<Code>(code)) {
      case Code::seat:
        seat_ = in.number<std::uint8_t>();
        in.require(seat_ < max_seats);
        return true;
      case Code::change:
        inputs_.seats[seat_].change = in.number<SeatChange>();
        if (inputs_.seats[seat_].change > last_seat_change) replay_format::refuse_rules();
        return true;
      case Code::name: {
        const auto colour = in.number<std::int8_t>();
        writer_.name_seat(seat_, in.text(), colour < 0 ? std::nullopt : std::optional<int>(colour));
        return true;
      }
      case Code::end: break;
    }
    if (in.number<bool>()) writer_.finish();
    in.require(in.word() == static_cast<std::uint32_t>(hash_of(state_)));
    return false;
  }

  void pass(std::uint32_t ticks, Unpacker& in) {
    in.require(ticks <= ticks_left_);
    for (; in.good() && ticks > 0; --ticks, --ticks_left_) {
      advance(rules_, maze_, state_, inputs_);
      writer_.record(std::exchange(inputs_, {}), state_);
    }
  }

  const Rules& rules_;
  const Maze& maze_;
  GameState state_;
  ReplayWriter writer_;
  Inputs inputs_;
  int seat_ = 0;
  std::uint32_t& ticks_left_;
};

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

Buffer unpack_replay(Unpacker& in) {
  std::optional header = unpack_header(in);
  const int woven_games = in.number<std::uint8_t>();
  in.require(woven_games <= max_entrants);
  std::uint32_t ticks_left = most_packed_ticks;
  Buffer file = begin_round_file();
  for (int number = 0; header && in.good() && number < std::max(woven_games, 1); ++number) {
    const auto entry = in.number<Entry>();
    in.require(entry <= Entry::latecomer);
    header->setup.people = in.number<std::uint8_t>();
    Buffer game = GameUnpacker(*header, ticks_left).unpack(in);
    if (woven_games == 0) return game;
    append_to_round(file, number, entry, game);
  }
  return file;
}

}  // namespace pacman::protocol
