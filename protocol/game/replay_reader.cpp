#include <pacman/names.hpp>

#include "protocol/game/replay_format.hpp"
#include "protocol/game/state_codec.hpp"

namespace pacman::protocol::replay_format {
namespace {

using packing::Unpacker;

/// Later ones are passed over, since a name takes far more memory than it does bytes.
constexpr std::size_t max_names = 65536;

ReplayHeader header_in(const Frames& frames, std::shared_ptr<const Maze> maze) {
  if (frames.bodies.empty()) refuse_start();
  Unpacker in(frames.bodies.front());
  ReplayHeader header;
  GameSetup& setup = header.setup;
  header.rule_set = in.number<RuleSet>();
  header.revision = in.number<std::uint16_t>();
  setup.mode = in.number<Mode>();
  setup.seed = in.number<std::uint64_t>();
  setup.level = in.number<std::uint8_t>();
  setup.people = in.number<std::uint8_t>();
  header.start_time = in.number<std::int64_t>();
  std::vector<std::int32_t> numbers(in.number<std::uint8_t>());
  for (std::int32_t& number : numbers) number = in.number<std::int32_t>();
  const std::string picture = in.text();
  header.maze_name = in.text();
  header.room = in.text();
  if (!in.good()) refuse_start();

  header.maze = std::move(maze);
  complete_header(header, numbers, picture);
  return header;
}

/// Adds one frame of play to what has been read.
class FrameReader {
 public:
  explicit FrameReader(ReplayContents& replay) : replay_(replay), start_(replay.last_tick) {}

  /// False if it makes no sense, and then the replay ends where it did.
  bool read(Bytes body) {
    Unpacker in(body);
    while (!in.rest().empty()) {
      const std::uint8_t code = in.byte();
      if (code < select_seat) {
        input(in, code / 4).turn = static_cast<Direction>(code % 4);
      } else if (code == begin_record) {
        const auto kind = in.number<Record>();
        Unpacker payload(in.sized());
        if (in.good()) read_record(kind, payload);
        in.require(payload.good());
      } else {
        seat_ = code - select_seat;
        in.require(seat_ < max_seats);
      }
    }
    return in.good() && commit();
  }

 private:
  SeatInput& input(Unpacker& in, std::uint32_t tick) {
    in.require(tick >= latest_input_ && tick < ticks_per_second);
    latest_input_ = std::max(latest_input_, tick);
    ticks_needed_ = latest_input_ + 1;
    return input_at(replay_.inputs, start_ + latest_input_, seat_);
  }

  void read_record(Record kind, Unpacker& in) {
    switch (kind) {
      case Record::ticks: ticks_ = in.number<std::uint8_t>(); return;
      case Record::hash: hash_ = in.word(); return;
      case Record::state:
        state_ = decode_state(*replay_.header.maze, in.rest());
        return in.require(state_.has_value());
      case Record::change: return read_change(in);
      case Record::name: return read_name(in);
      default:
        if (kind < Record::first_optional) refuse_rules();
    }
  }

  void read_change(Unpacker& in) {
    const auto tick = in.number<std::uint8_t>();
    const auto change = in.number<SeatChange>();
    const auto score = in.number<std::uint32_t>();
    if (change > last_seat_change) refuse_rules();
    input(in, tick).change = change;
    if (change == SeatChange::leave) best_leaver_ = std::max(best_leaver_, score);
  }

  void read_name(Unpacker& in) {
    const auto tick = in.number<std::uint8_t>();
    const auto colour = in.number<std::int8_t>();
    SeatName name{start_ + tick, seat_, in.text(),
                  colour < 0 ? std::nullopt : std::optional<int>(colour)};
    if (in.good() && replay_.names.size() < max_names) replay_.names.push_back(std::move(name));
  }

  bool commit() {
    const std::uint32_t end = start_ + ticks_;
    if (ticks_ < ticks_needed_ || ticks_ > ticks_per_second || (state_ && state_->tick != end) ||
        end - replay_.states.back().tick > most_ticks_between_states) {
      return false;
    }
    if (state_) replay_.states.push_back(*state_);
    if (hash_) replay_.hashes.push_back({end, *hash_});
    replay_.best_leaver = std::max(replay_.best_leaver, best_leaver_);
    replay_.last_tick = end;
    return true;
  }

  ReplayContents& replay_;
  std::uint32_t start_;
  int seat_ = 0;
  std::uint32_t ticks_ = ticks_per_second;
  std::uint32_t latest_input_ = 0;
  std::uint32_t ticks_needed_ = 0;
  std::uint32_t best_leaver_ = 0;
  std::optional<std::uint32_t> hash_;
  std::optional<GameState> state_;
};

void read_play(ReplayContents& replay, const Frames& frames, std::size_t first) {
  const bool sound = std::ranges::all_of(std::span(frames.bodies).subspan(first), [&](Bytes body) {
    return FrameReader(replay).read(body);
  });
  replay.complete = frames.complete && sound;
  replay.damaged = frames.damaged || !sound;
  replay.checksum = frames.checksum;
}

}  // namespace

void complete_header(ReplayHeader& header, std::span<const std::int32_t> option_numbers,
                     const std::string& picture) {
  if (!header.maze) {
    header.maze = !picture.empty()                       ? parse_maze(picture)
                  : header.maze_name == random_maze_name ? generate_maze(header.setup.seed)
                                                         : builtin_maze(header.maze_name);
  }
  const auto options = options_from_numbers(option_numbers);
  if (!is_known(header.rule_set) || !is_known(header.setup.mode) || !options || !header.maze)
    refuse_rules();
  header.setup.options = *options;
}

ReplayHeader read_header(Bytes file) { return header_in(split_frames(file, 1), nullptr); }

ReplayContents read_contents(Bytes file, std::shared_ptr<const Maze> maze) {
  constexpr std::size_t too_many = 1 + max_replay_seconds + 1;
  const Frames frames = split_frames(file, too_many);
  if (frames.bodies.size() == too_many)
    throw InputError(tr("this replay is longer than four days"));

  ReplayContents replay{.header = header_in(frames, std::move(maze))};
  replay.states.push_back(
      new_game(rules_of(replay.header), *replay.header.maze, replay.header.setup));
  read_play(replay, frames, 1);
  return replay;
}

void read_more(ReplayContents& replay, Bytes more) {
  if (replay.complete || replay.damaged) return;
  const std::size_t seconds_left = max_replay_seconds - replay.last_tick / ticks_per_second;
  read_play(replay, split_more_frames(more, replay.checksum, seconds_left), 0);
}

}  // namespace pacman::protocol::replay_format
