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

RoundReplay::RoundReplay(std::span<const std::uint8_t> bytes) { take(split_round(bytes)); }

RoundReplay RoundReplay::growing(std::span<const std::uint8_t> bytes) {
  RoundReplay round(bytes);
  round.is_growing_ = true;
  return round;
}

void RoundReplay::extend(std::span<const std::uint8_t> more) {
  if (!is_round_) return games_.front().extend(more);
  if (damaged_ || is_cut_) return;
  RoundParts parts{.is_round = true};
  for (const Entry entry : entries_) parts.games.push_back({entry, {}});
  split_more(parts, more);
  take(parts);
}

void RoundReplay::take(const RoundParts& parts) {
  is_round_ = parts.is_round;
  damaged_ = parts.damaged;
  for (std::size_t number = 0; number < parts.games.size(); ++number) {
    const auto& [entry, game] = parts.games[number];
    if (number < games_.size()) {
      if (!game.empty()) games_[number].extend(game);
      continue;
    }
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

std::uint32_t RoundReplay::settled_tick() const {
  std::uint32_t settled = last_tick();
  for (const Replay& game : games_) {
    if (is_growing_ && !game.complete()) settled = std::min(settled, game.last_state().tick);
  }
  return settled;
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
  if (!is_refereed()) return std::nullopt;
  // Past the end of a game that was cut short, the referee knew more than the file tells.
  const std::optional ruling = review_until(last_tick()).false_ruling;
  const auto was_cut_by_then = [&](const Replay& game) {
    return game.last_state().phase != Phase::over && game.last_state().tick <= ruling;
  };
  return std::ranges::any_of(games_, was_cut_by_then) ? std::nullopt : ruling;
}

const RoundReplay::Moment& RoundReplay::moment_at(std::uint32_t tick) const {
  const std::deque<Moment>& moments = review_until(tick).moments;
  return moments[std::min<std::size_t>(tick / ticks_per_moment, moments.size() - 1)];
}

Leaderboard RoundReplay::leaderboard_at(std::uint32_t tick, int game, int leaders) const {
  const Moment& moment = moment_at(tick);
  if (game >= std::ssize(moment.entrants)) return {.entrant = static_cast<std::uint8_t>(game)};
  return leaderboard_for(moment.entrants, game, leaders, moment.is_decided);
}

const RoundReplay::Review& RoundReplay::review_until(std::uint32_t tick) const {
  if (!review_) review_.emplace(Review{Referee(header().setup.mode, header().setup.seed)});
  Review& review = *review_;
  while (review.states.size() < games_.size()) {
    const int number = review.referee.enter(entries_[review.states.size()]);
    review.referee.observe(number, review.states.emplace_back(games_[number].first_state()));
    review_game(number, review.tick);
  }
  for (const std::uint32_t end = std::min({tick, settled_tick(), longest_refereed});;) {
    review.referee.settle();
    if (!review.decided_at && review.referee.is_decided()) review.decided_at = review.tick;
    if (review.moments.size() == review.tick / ticks_per_moment) {
      review.referee.rank();
      const std::span entrants = review.referee.entrants();
      review.moments.push_back({{entrants.begin(), entrants.end()}, review.referee.is_decided()});
    }
    if (review.tick >= end) return review;
    ++review.tick;
    for (int number = 0; number < std::ssize(games_); ++number) review_game(number, review.tick);
  }
}

void RoundReplay::review_game(int number, std::uint32_t until) const {
  const Replay& game = games_[number];
  GameState& state = review_->states[number];
  while (state.tick < std::min(until, game.last_state().tick)) {
    const Inputs inputs = game.inputs_at(state.tick);
    const SeatChange change = inputs.seats[0].change;
    if (leaves_room_for_ruling(change) &&
        change != review_->referee.take_ruling(number, state.tick) && !review_->false_ruling) {
      review_->false_ruling = state.tick;
    }
    advance(game.rules(), game.maze(), state, inputs);
    review_->referee.observe(number, state);
  }
}

}  // namespace pacman::protocol
