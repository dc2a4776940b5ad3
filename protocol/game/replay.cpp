#include "protocol/game/replay.hpp"

#include <algorithm>
#include <utility>

#include "protocol/game/format1.hpp"
#include "protocol/game/replay_format.hpp"
#include "protocol/game/round_file.hpp"

namespace pacman::protocol {
namespace replay_format {

void refuse_format(int format) {
  throw InputError(tr("this replay is in format {format}, which this release cannot read", format));
}

void refuse_start() {
  throw InputError(tr("this replay is cut short or damaged before its first state"));
}

void refuse_rules() {
  throw UnknownRules(
      tr("this replay needs rules that this release lacks; a later one can play it"));
}

const Rules& rules_of(const ReplayHeader& header) {
  const Rules* rules = rules_at_revision(header.rule_set, header.revision);
  if (rules == nullptr) refuse_rules();
  return *rules;
}

SeatInput& input_at(std::vector<TimedInputs>& inputs, std::uint32_t tick, int seat) {
  if (inputs.empty() || inputs.back().tick != tick) inputs.push_back({tick});
  return inputs.back().inputs.seats[seat];
}

std::uint32_t best_leaver(const GameState& state, const Inputs& inputs) {
  std::uint32_t best = 0;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (inputs.seats[seat].change == SeatChange::leave)
      best = std::max(best, state.seats[seat].score);
  }
  return best;
}

}  // namespace replay_format

bool is_replay_file(std::span<const std::uint8_t> bytes) {
  // After the format, every signature begins alike.
  const auto start = std::span(replay_format::signature).subspan(1, 3);
  return bytes.size() > start.size() && std::ranges::equal(bytes.subspan(1, start.size()), start);
}

ReplayHeader read_replay_header(std::span<const std::uint8_t> bytes) {
  if (format1::is_replay(bytes)) return format1::read_header(bytes);
  return replay_format::read_header(split_round(bytes).games.front().bytes);
}

Replay::Replay(std::span<const std::uint8_t> bytes, std::shared_ptr<const Maze> maze)
    : contents_(format1::is_replay(bytes) ? format1::read_contents(bytes)
                                          : replay_format::read_contents(bytes, std::move(maze))),
      rules_(&replay_format::rules_of(header())),
      last_state_(state_at(contents_.last_tick)) {}

void Replay::extend(std::span<const std::uint8_t> more) {
  replay_format::read_more(contents_, more);
  // A viewer's place is not lost.
  const std::optional place = std::exchange(last_visited_, last_state_);
  last_state_ = state_at(contents_.last_tick);
  last_visited_ = place;
}

GameState Replay::state_at(std::uint32_t tick) const {
  constexpr std::size_t most_seconds_kept = 3600;
  if (seconds_visited_.size() > most_seconds_kept) seconds_visited_.clear();

  tick = std::min(tick, contents_.last_tick);
  GameState state =
      *std::prev(std::ranges::upper_bound(contents_.states, tick, {}, &GameState::tick));
  if (const auto later = seconds_visited_.upper_bound(tick); later != seconds_visited_.begin()) {
    const GameState& visited = std::prev(later)->second;
    if (visited.tick > state.tick) state = visited;
  }
  if (last_visited_ && last_visited_->tick <= tick && last_visited_->tick > state.tick)
    state = *last_visited_;
  while (state.tick < tick) {
    advance(rules(), maze(), state, inputs_at(state.tick));
    if (state.tick % ticks_per_second == 0) seconds_visited_.emplace(state.tick, state);
  }
  last_visited_ = state;
  return state;
}

std::uint32_t Replay::score() const {
  return std::max(best_score(last_state()), contents_.best_leaver);
}

Inputs Replay::inputs_at(std::uint32_t tick) const {
  const auto found = std::ranges::lower_bound(contents_.inputs, tick, {}, &TimedInputs::tick);
  return found != contents_.inputs.end() && found->tick == tick ? found->inputs : Inputs{};
}

template <typename Field>
std::array<Field, max_seats> Replay::latest_at(std::uint32_t tick, Field SeatName::*field) const {
  std::array<Field, max_seats> latest;
  for (const SeatName& change : contents_.names) {
    if (change.tick <= std::min(tick, contents_.last_tick)) latest[change.seat] = change.*field;
  }
  return latest;
}

std::array<std::string, max_seats> Replay::names_at(std::uint32_t tick) const {
  return latest_at(tick, &SeatName::name);
}

std::array<std::optional<int>, max_seats> Replay::colours_at(std::uint32_t tick) const {
  return latest_at(tick, &SeatName::colour);
}

std::optional<std::uint32_t> Replay::first_mismatch() const {
  GameState state = new_game(rules(), maze(), header().setup);
  std::span states = contents_.states;
  std::span hashes = contents_.hashes;
  std::uint32_t best_leaver = 0;
  for (;;) {
    for (; !states.empty() && states[0].tick == state.tick; states = states.subspan(1)) {
      if (states[0] != state) return state.tick;
    }
    for (; !hashes.empty() && hashes[0].tick == state.tick; hashes = hashes.subspan(1)) {
      if (hashes[0].hash != static_cast<std::uint32_t>(hash_of(state))) return state.tick;
    }
    if (state.tick == contents_.last_tick) break;
    const Inputs inputs = inputs_at(state.tick);
    best_leaver = std::max(best_leaver, replay_format::best_leaver(state, inputs));
    advance(rules(), maze(), state, inputs);
  }
  return best_leaver == contents_.best_leaver ? std::nullopt : std::optional(state.tick);
}

}  // namespace pacman::protocol
