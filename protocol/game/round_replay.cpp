#include "protocol/game/round_replay.hpp"

#include <algorithm>

#include "protocol/game/round_file.hpp"

namespace pacman::protocol {
namespace {

constexpr std::uint32_t ticks_per_moment = ticks_per_second / 4;
/// No game that a referee sees is longer, so a file cannot ask for more work than this.
constexpr std::uint32_t longest_refereed = (race::most_minutes + 1) * ticks_per_minute;

bool is_same_game(const ReplayHeader& one, const ReplayHeader& other) {
  GameSetup setup = one.setup;
  setup.people = other.setup.people;
  return one.rule_set == other.rule_set && one.revision == other.revision &&
         one.maze == other.maze && setup == other.setup;
}

}  // namespace

RoundReplay::RoundReplay(std::span<const std::uint8_t> bytes) {
  const RoundParts parts = split_round(bytes);
  damaged_ = parts.damaged;
  for (const auto& [entry, game] : parts.games) {
    try {
      Replay replay(game, games_.empty() ? nullptr : games_.front().header().maze);
      if (!games_.empty() && !is_same_game(replay.header(), games_.front().header())) {
        damaged_ = true;
        break;
      }
      games_.push_back(std::move(replay));
      entries_.push_back(std::min(entry, Entry::latecomer));
    } catch (const InputError&) {
      if (games_.empty()) throw;
      is_cut_ = true;
      damaged_ = damaged_ || games_.size() + 1 < parts.games.size();
      break;
    }
  }
  is_refereed_ = parts.is_round && has_own_mazes(games_.front().header().setup.mode);
}

bool RoundReplay::complete() const {
  return !damaged_ && !is_cut_ && std::ranges::all_of(games_, &Replay::complete);
}

bool RoundReplay::damaged() const {
  return damaged_ || std::ranges::any_of(games_, &Replay::damaged);
}

std::uint32_t RoundReplay::last_tick() const {
  std::uint32_t last = 0;
  for (const Replay& game : games_) last = std::max(last, game.last_state().tick);
  return last;
}

std::uint32_t RoundReplay::score() const {
  std::uint32_t best = 0;
  for (const Replay& game : games_) best = std::max(best, game.score());
  return best;
}

std::optional<std::uint32_t> RoundReplay::first_mismatch() const {
  for (const Replay& game : games_) {
    if (const std::optional tick = game.first_mismatch()) return tick;
  }
  return is_refereed_ ? review().false_ruling : std::nullopt;
}

Leaderboard RoundReplay::leaderboard_at(std::uint32_t tick, int game, int leaders) const {
  const std::vector<Moment>& moments = review().moments;
  const Moment& moment =
      moments[std::min<std::size_t>(tick / ticks_per_moment, moments.size() - 1)];
  return leaderboard_for(moment.entrants, game, leaders, moment.is_decided);
}

const RoundReplay::Review& RoundReplay::review() const {
  if (review_) return *review_;
  Review& review = review_.emplace();
  const Replay& first = games_.front();
  Referee referee(first.header().setup.mode, first.header().setup.seed);
  std::vector<GameState> states;
  // Past the end of a game that was cut short, the referee knew more than the file tells.
  std::uint32_t checked_until = UINT32_MAX;
  for (const Replay& game : games_) {
    referee.observe(referee.enter(entries_[states.size()]), game.first_state());
    states.push_back(game.first_state());
    if (game.last_state().phase != Phase::over)
      checked_until = std::min(checked_until, game.last_state().tick);
  }

  const std::uint32_t end = std::min(last_tick(), longest_refereed);
  for (std::uint32_t tick = 0;; ++tick) {
    referee.settle();
    if (tick % ticks_per_moment == 0 || tick == end) {
      referee.rank();
      review.moments.push_back(
          {{referee.entrants().begin(), referee.entrants().end()}, referee.is_decided()});
    }
    if (tick == end) return review;

    for (int number = 0; number < std::ssize(games_); ++number) {
      GameState& state = states[number];
      if (tick >= games_[number].last_state().tick) continue;
      const Inputs inputs = games_[number].inputs_at(tick);
      const SeatChange change = inputs.seats[0].change;
      if (leaves_room_for_ruling(change) && change != referee.take_ruling(number, tick) &&
          tick < checked_until && !review.false_ruling) {
        review.false_ruling = tick;
      }
      advance(first.rules(), first.maze(), state, inputs);
      referee.observe(number, state);
    }
  }
}

}  // namespace pacman::protocol
