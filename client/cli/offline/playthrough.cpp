#include "client/cli/offline/playthrough.hpp"

#include <algorithm>

namespace pacman::cli {

Playthrough::Playthrough(const Series& series, const SeriesGame& game, const Watcher& watch)
    : game_(game),
      watch_(watch),
      rules_(rules_for(game.plan.rule_set)),
      maze_(*game.plan.maze),
      script_(series.script),
      states_(game.mazes, new_game(rules_, maze_, game.setup)),
      referee_(game.plan.mode, game.setup.seed) {
  const bool own_mazes = has_own_mazes(game.plan.mode);
  for (int seat = 0; seat < std::max(game.people, game.mazes); ++seat) {
    const bool is_person = seat < game.people;
    bots_.emplace_back(is_person ? series.bot : bot_of_skill(game.plan.options.skill),
                       game.setup.seed * (own_mazes ? max_players : max_seats) + seat);
    if (own_mazes)
      referee_.observe(referee_.enter(is_person ? Entry::person : Entry::bot), states_[seat]);
  }
  for (int maze = 0; watch_ && maze < game.mazes; ++maze) watch_(game_, maze, {}, states_[maze]);
}

bool Playthrough::is_finished() const {
  return std::ranges::all_of(states_,
                             [](const GameState& state) { return pacman::is_finished(state); });
}

void Playthrough::play_until(std::uint32_t tick) {
  const bool own_mazes = has_own_mazes(game_.plan.mode);
  while (tick_ < tick && !is_finished()) own_mazes ? step_own_mazes() : step_shared_maze(tick);
}

Direction Playthrough::scripted_turn(Direction otherwise) {
  if (script_.empty() || script_.front().tick != tick_) return otherwise;
  const Direction turn = script_.front().direction;
  script_ = script_.subspan(1);
  return turn;
}

/// Runs on between turns, unless someone watches every state.
void Playthrough::step_shared_maze(std::uint32_t until) {
  GameState& state = states_.front();
  Inputs inputs;
  std::uint32_t ticks = watch_ ? 1 : until - tick_;
  for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
    inputs.seats[seat].turn = bots_[seat].choose(rules_, maze_, state, static_cast<int>(seat));
    ticks = std::min(ticks, bots_[seat].rest(state));
  }
  inputs.seats[0].turn = scripted_turn(inputs.seats[0].turn);
  if (!script_.empty()) ticks = std::min(ticks, script_.front().tick - tick_);

  const bool playing = state.phase == Phase::playing;
  ticks = advance_for(rules_, maze_, state, inputs, ticks);
  tick_ = state.tick;
  if (playing) playing_ticks_ += ticks;
  if (watch_) watch_(game_, 0, inputs, state);
}

void Playthrough::step_own_mazes() {
  referee_.settle();
  for (int maze = 0; maze < game_.mazes; ++maze) {
    GameState& state = states_[maze];
    if (pacman::is_finished(state)) continue;
    Inputs inputs;
    SeatInput& input = inputs.seats[0];
    input = {bots_[maze].choose(rules_, maze_, state, 0), referee_.take_ruling(maze, tick_)};
    if (maze == 0) input.turn = scripted_turn(input.turn);
    if (state.phase == Phase::playing) ++playing_ticks_;
    advance(rules_, maze_, state, inputs);
    referee_.observe(maze, state);
    if (watch_) watch_(game_, maze, inputs, state);
  }
  ++tick_;
}

PlayedGame Playthrough::result() {
  PlayedGame played{game_.setup.seed, tick_, playing_ticks_, true};
  played.winner = winner(states_.front());
  for (const GameState& state : states_) {
    played.is_over = played.is_over && state.phase == Phase::over;
    played.score = std::max(played.score, best_score(state));
    played.level = std::max<int>(played.level, state.level);
    played.hash += hash_of(state);
  }
  if (!has_own_mazes(game_.plan.mode)) return played;
  for (const int seat : referee_.rank())
    played.ranking.push_back({seat, best_score(states_[seat])});
  if (played.is_over) played.winner = played.ranking.front().seat;
  return played;
}

}  // namespace pacman::cli
