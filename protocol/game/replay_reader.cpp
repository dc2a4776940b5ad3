#include <algorithm>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "protocol/game/options_codec.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/game/replay_records.hpp"
#include "protocol/game/state_codec.hpp"
#include "replay_generated.h"

namespace pacman::protocol {
namespace {

namespace fb = wire::replay;

constexpr std::size_t max_names_a_segment = 1024;

template <typename Table>
const Table* verified(std::span<const std::uint8_t> record) {
  flatbuffers::Verifier verifier(record.data(), record.size(), 4, max_names_a_segment + 1);
  if (!verifier.VerifyBuffer<Table>(nullptr)) return nullptr;
  return flatbuffers::GetRoot<Table>(record.data());
}

[[noreturn]] void refuse_start() {
  throw InputError("this replay is cut short or damaged before its first state");
}

ReplayHeader read_header(RecordReader& records) {
  const auto record = records.next();
  const fb::Header* const wire = record ? verified<fb::Header>(*record) : nullptr;
  if (wire == nullptr) refuse_start();

  ReplayHeader header{.rule_set = static_cast<RuleSet>(wire->rule_set()),
                      .maze_name = flatbuffers::GetString(wire->maze_name()),
                      .setup = {static_cast<Mode>(wire->mode()), wire->seed(), wire->level(),
                                wire->people(), read_options(wire->options())},
                      .room = flatbuffers::GetString(wire->room()),
                      .start_time = wire->start_time(),
                      .revision = wire->rules_revision()};
  if (!is_known(header.rule_set) || !is_known(header.setup.mode) ||
      !is_valid(header.setup.options)) {
    throw InputError("this replay's rules, mode or options are unknown to this release");
  }
  header.maze = parse_maze(wire->maze()->str());
  return header;
}

bool inputs_are_sound(const fb::Segment& segment, std::uint32_t ticks) {
  if (segment.inputs() != nullptr) {
    std::uint32_t earliest = 0;
    for (const fb::Input* input : *segment.inputs()) {
      if (input->after() < earliest || input->after() >= ticks || input->seat() >= max_seats ||
          static_cast<Direction>(input->turn()) > Direction::none ||
          static_cast<SeatChange>(input->change()) > SeatChange::back) {
        return false;
      }
      earliest = input->after();
    }
  }
  return ticks <= ticks_per_second;
}

SeatInput input_at(const fb::Segment& segment, flatbuffers::uoffset_t place) {
  const fb::Input& input = *segment.inputs()->Get(place);
  const auto* const skips = segment.skips();
  const bool skip = skips != nullptr && std::binary_search(skips->begin(), skips->end(), place);
  return {static_cast<Direction>(input.turn()),
          skip ? SeatChange::skip : static_cast<SeatChange>(input.change())};
}

/// Names may share one string in a file, so their total is bounded by the record's own size.
bool names_are_sound(const fb::Segment& segment, std::uint32_t ticks, std::size_t budget) {
  if (segment.names() == nullptr) return true;
  std::size_t total = 0;
  for (const fb::Name* name : *segment.names()) {
    if (name->after() > ticks || name->seat() >= max_seats) return false;
    total += name->name()->size();
  }
  return total <= budget;
}

}  // namespace

ReplayHeader read_replay_header(std::span<const std::uint8_t> bytes) {
  RecordReader records(bytes);
  return read_header(records);
}

Replay::Replay(std::span<const std::uint8_t> bytes) {
  RecordReader records(bytes);
  header_ = read_header(records);
  while (!complete_ && !damaged_) {
    const auto record = records.next();
    if (!record) break;
    damaged_ = !read_segment(*record);
  }
  if (anchors_.empty()) refuse_start();
  if (records.met_damage() || (complete_ && !records.at_end())) damaged_ = true;
}

bool Replay::read_segment(std::span<const std::uint8_t> record) {
  const fb::Segment* const segment = verified<fb::Segment>(record);
  if (segment == nullptr) return false;
  const auto state = decode_state(maze(), {segment->state()->data(), segment->state()->size()});
  if (!state) return false;
  const std::uint32_t start = anchors_.empty() ? state->tick : last_state().tick;
  const std::uint32_t ticks = state->tick - start;
  if (!inputs_are_sound(*segment, ticks) || !names_are_sound(*segment, ticks, record.size()))
    return false;

  for (flatbuffers::uoffset_t place = 0; place < VectorLength(segment->inputs()); ++place) {
    const fb::Input& input = *segment->inputs()->Get(place);
    const std::uint32_t tick = start + input.after();
    if (inputs_.empty() || inputs_.back().tick != tick) inputs_.push_back({tick});
    inputs_.back().inputs.seats[input.seat()] = input_at(*segment, place);
  }
  if (segment->names() != nullptr) {
    for (const fb::Name* name : *segment->names()) {
      names_.push_back({start + name->after(), name->seat(), name->name()->str(),
                        name->colour() < 0 ? std::nullopt : std::optional<int>(name->colour())});
    }
  }
  anchors_.push_back(*state);
  complete_ = segment->last();
  return true;
}

const Rules& Replay::rules() const {
  const Rules* const own = rules_at_revision(header_.rule_set, header_.revision);
  return own != nullptr ? *own : rules_for(header_.rule_set);
}

std::uint32_t Replay::elapsed(std::uint32_t tick) const { return tick - first_state().tick; }

std::uint32_t Replay::clamped(std::uint32_t tick) const {
  if (elapsed(tick) <= elapsed(last_state().tick)) return tick;
  return tick < first_state().tick ? first_state().tick : last_state().tick;
}

void Replay::play(GameState& state, std::uint32_t until) const {
  while (state.tick != until) advance(rules(), maze(), state, inputs_at(state.tick));
}

GameState Replay::state_at(std::uint32_t tick) const {
  tick = clamped(tick);
  const auto after = std::ranges::upper_bound(
      anchors_, elapsed(tick), {}, [&](const GameState& anchor) { return elapsed(anchor.tick); });
  GameState state = *std::prev(after);
  play(state, tick);
  return state;
}

std::uint32_t Replay::score() const {
  std::uint32_t best = best_score(last_state());
  for (const TimedInputs& timed : inputs_) {
    for (int seat = 0; seat < max_seats; ++seat) {
      if (timed.inputs.seats[seat].change != SeatChange::leave) continue;
      best = std::max(best, state_at(timed.tick).seats[seat].score);
    }
  }
  return best;
}

Inputs Replay::inputs_at(std::uint32_t tick) const {
  const auto found = std::ranges::lower_bound(
      inputs_, elapsed(tick), {}, [&](const TimedInputs& timed) { return elapsed(timed.tick); });
  return found != inputs_.end() && found->tick == tick ? found->inputs : Inputs{};
}

template <typename Field>
std::array<Field, max_seats> Replay::latest_at(std::uint32_t tick, Field SeatName::*field) const {
  std::array<Field, max_seats> latest;
  for (const SeatName& change : names_) {
    if (elapsed(change.tick) <= elapsed(clamped(tick))) latest[change.seat] = change.*field;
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
  GameState state = new_game(rules(), maze(), header_.setup);
  state.tick = first_state().tick;
  for (const GameState& anchor : anchors_) {
    play(state, anchor.tick);
    if (state != anchor) return anchor.tick;
  }
  return std::nullopt;
}

}  // namespace pacman::protocol
