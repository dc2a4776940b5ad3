#include "client/cli/offline/playthrough.hpp"

#include <algorithm>

namespace pacman::cli {

Playthrough::Playthrough(const Series& series, const SeriesGame& game, const Watcher& watch)
    : game_(game),
      watch_(watch),
      rules_(rules_for(game.plan.rule_set)),
      maze_(*game.plan.maze),
      script_(series.script),
      state_(new_game(rules_, maze_, game.setup)) {
  if (has_own_mazes(game.plan.mode))
    own_mazes_.emplace(rules_, maze_, game.setup, game.people, series.bot);
  for (int seat = 0; !own_mazes_ && seat < game.people; ++seat)
    bots_.emplace_back(series.bot, game.setup.seed * max_seats + seat);
  for (int maze = 0; watch_ && maze < game.mazes; ++maze) watch_(game_, maze, {}, states()[maze]);
}

bool Playthrough::is_finished() const {
  return std::ranges::all_of(states(),
                             [](const GameState& state) { return pacman::is_finished(state); });
}

void Playthrough::play_until(std::uint32_t tick) {
  while (tick_ < tick && !is_finished())
    own_mazes_ ? step_own_mazes(*own_mazes_) : step_shared_maze(tick);
}

Direction Playthrough::scripted_turn(Direction otherwise) {
  if (script_.empty() || script_.front().tick != tick_) return otherwise;
  const Direction turn = script_.front().direction;
  script_ = script_.subspan(1);
  return turn;
}

/// Runs on between turns, unless someone watches every state.
void Playthrough::step_shared_maze(std::uint32_t until) {
  Inputs inputs;
  std::uint32_t ticks = watch_ ? 1 : until - tick_;
  for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
    inputs.seats[seat].turn = bots_[seat].choose(rules_, maze_, state_, static_cast<int>(seat));
    ticks = std::min(ticks, bots_[seat].rest(state_));
  }
  inputs.seats[0].turn = scripted_turn(inputs.seats[0].turn);
  if (!script_.empty()) ticks = std::min(ticks, script_.front().tick - tick_);

  const bool playing = state_.phase == Phase::playing;
  ticks = advance_for(rules_, maze_, state_, inputs, ticks);
  tick_ = state_.tick;
  if (playing) playing_ticks_ += ticks;
  if (watch_) watch_(game_, 0, inputs, state_);
}

void Playthrough::step_own_mazes(Lockstep& mazes) {
  playing_ticks_ +=
      static_cast<std::uint32_t>(std::ranges::count(states(), Phase::playing, &GameState::phase));
  mazes.advance(rules_, maze_, std::array{scripted_turn(Direction::none)},
                [this](int maze, const Inputs& inputs, const GameState& state) {
                  if (watch_) watch_(game_, maze, inputs, state);
                });
  ++tick_;
}

PlayedGame Playthrough::result() {
  PlayedGame played{game_.setup.seed, tick_, playing_ticks_, true};
  played.winner = winner(states().front());
  for (const GameState& state : states()) {
    played.is_over = played.is_over && state.phase == Phase::over;
    played.score = std::max(played.score, best_score(state));
    played.level = std::max<int>(played.level, state.level);
    played.hash += hash_of(state);
  }
  if (!own_mazes_) return played;
  for (const int seat : own_mazes_->ranking())
    played.ranking.push_back({seat, best_score(states()[seat])});
  if (played.is_over) played.winner = played.ranking.front().seat;
  return played;
}

}  // namespace pacman::cli
