#include "protocol/sharing/reading/unpacked_replay.hpp"

#include <utility>

#include "protocol/game/replay_format.hpp"
#include "protocol/game/round_file.hpp"
#include "protocol/sharing/reading/packed_maze.hpp"

namespace pacman::protocol {
namespace {

using packing::Buffer;
using packing::Unpacker;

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
    switch (static_cast<PackedCode>(code)) {
      case PackedCode::seat:
        seat_ = in.number<std::uint8_t>();
        in.require(seat_ < max_seats);
        return true;
      case PackedCode::change:
        inputs_.seats[seat_].change = in.number<SeatChange>();
        if (inputs_.seats[seat_].change > last_seat_change) replay_format::refuse_rules();
        return true;
      case PackedCode::name: {
        const auto colour = in.number<std::int8_t>();
        writer_.name_seat(seat_, in.text(), colour < 0 ? std::nullopt : std::optional<int>(colour));
        return true;
      }
      case PackedCode::end: break;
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
