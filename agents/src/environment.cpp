#include <pacman/agents/environment.hpp>

#include <algorithm>
#include <utility>

#include <pacman/summary.hpp>
#include <pacman/view.hpp>

#include "maze_set.hpp"
#include "random.hpp"
#include "require.hpp"

namespace pacman::agents {
namespace {

constexpr std::uint8_t bit_of(int seat) { return static_cast<std::uint8_t>(1U << seat); }

/// SplitMix64.
std::uint64_t next_seed(std::uint64_t& seeds) { return scramble(seeds += 0x9E3779B97F4A7C15); }

}  // namespace

void check(const Start& start, const Options& options) {
  require_within("level", start.level.value_or(1), 1, max_start_level);
  require(!start.maze || options.game.random_mazes,
          "choosing a maze by its seed needs maze='random'");
}

Environment::Environment(const Options& options, std::uint64_t seed)
    : options_(std::make_shared<Options>(checked(options))),
      mazes_(std::make_shared<MazeSet>(*options_)),
      observer_(mazes_->observer_of(options_->game.random_mazes ? builtin_maze("arcade")
                                                                : options_->game.maze)) {
  this->seed(seed);
  reset();
}

void Environment::seed(std::uint64_t seed) { episode_.seeds = scramble(seed); }

void Environment::redraw(std::uint64_t seed) {
  this->seed(seed);
  episode_.chance = generator_from(next_seed(episode_.seeds));
}

void Environment::restore(const Episode& episode) {
  require_same(episode.game, options_->game);
  if (options_->game.random_mazes && episode.maze != observer_.maze()) {
    const bool has_tables = episode.tables && episode.tables->is_like(observer_);
    Observer observer = has_tables ? *episode.tables : mazes_->observer_of(episode.maze);
    require(observer.shape() == observer_.shape(), "that maze is not one that a seed gives");
    observer_ = std::move(observer);
  }
  episode_ = episode;
  // Its own copies of the maze can go.
  episode_.maze = observer_.maze();
  episode_.game = options_->game;
  if (options_->game.random_mazes) episode_.tables = observer_;
}

void Environment::reset(const Start& start) {
  check(start, *options_);
  const Game& game = options_->game;
  const Rules& rules = rules_for(game.rules);
  const std::uint64_t seed = next_seed(episode_.seeds);
  const std::vector<std::uint64_t>& set = options_->mazes;
  const std::uint64_t maze_seed =
      start.maze.value_or(set.empty() ? seed : set[scramble(~seed) % set.size()]);
  const int level = start.level.value_or(game.level);
  if (game.random_mazes) observer_ = mazes_->observer_of(maze_seed);
  episode_ = {.game = game,
              .seed = seed,
              .seeds = episode_.seeds,
              .maze_seed = maze_seed,
              .first_level = level,
              .tables = game.random_mazes ? std::optional(observer_) : std::nullopt,
              .rules = &rules,
              .maze = observer_.maze(),
              .chance = generator_from(scramble(seed)),
              .state = new_game(rules, *observer_.maze(), setup_of(game, seed, level))};
  if (options_->record) episode_.recording.emplace();

  skip_to_decision();
  // A second at a time, in which nobody can both die and come back.
  int delay = draw(episode_.chance, options_->max_start_delay + 1);
  for (; delay > 0 && episode_.state.phase == Phase::playing; delay -= max_ticks_per_step)
    play({}, std::min(delay, max_ticks_per_step));
  skip_to_decision();
}

void Environment::step(std::span<const Direction> actions, std::span<Outcome> outcomes) {
  const int players = options_->game.players;
  require_size("the number of actions", actions.size(), players);
  require_size("the number of outcomes", outcomes.size(), players);
  require(!episode_.over, "the episode is over, so reset before the next step");

  if (!all_are_terminated()) act(actions);
  skip_to_decision();
  ++episode_.steps;

  const bool out_of_time = is_out_of_time();
  for (int seat = 0; seat < players; ++seat) {
    const std::uint32_t score = episode_.state.seats[seat].score;
    const double points = score - std::exchange(episode_.rewarded_scores[seat], score);
    const bool died = (episode_.unrewarded_deaths & bit_of(seat)) != 0;
    outcomes[seat] = {
        .reward = std::min(points, options_->reward_clip) - (died ? options_->death_penalty : 0) +
                  (options_->win_reward != 0 && has_won(seat) ? options_->win_reward : 0),
        .terminated = is_terminated(seat),
        .truncated = out_of_time && !is_terminated(seat)};
  }
  episode_.unrewarded_deaths = 0;
  episode_.over = out_of_time || all_are_terminated();
}

/// Plays a step's ticks, or until the maze stops. Each new turn comes as late as it sticks.
void Environment::act(std::span<const Direction> actions) {
  const GameState& state = episode_.state;
  const int players = options_->game.players;
  const int ticks = options_->ticks_per_step;
  Inputs inputs;
  std::array<LaterTurn, max_seats> later;
  std::size_t count = 0;
  for (int seat = 0; seat < players; ++seat) {
    const Seat& sitter = state.seats[seat];
    if (!is_terminated(seat) && actions[seat] != sitter.turn) {
      if (const int late = sticky_ticks(); late == 0) {
        inputs.seats[seat].turn = actions[seat];
      } else {
        later[count++] = {state.tick + late, seat, actions[seat]};
      }
    }
    // Its episode has ended, but not its game: a Pac-Man would come back with nobody to steer him.
    if (is_terminated(seat) && sitter.occupant == Occupant::person && sitter.lives > 0) {
      inputs.seats[seat].change = SeatChange::away;
    }
  }
  const std::span turns = std::span(later).first(count);
  if (count > 1) std::ranges::sort(turns, {}, &LaterTurn::tick);
  if (state.phase == Phase::playing) play(inputs, ticks, turns);
}

int Environment::sticky_ticks() {
  constexpr int certain = 1 << 24;
  int ticks = 0;
  while (ticks < options_->ticks_per_step &&
         draw(episode_.chance, certain) < options_->sticky_actions * certain) {
    ++ticks;
  }
  return ticks;
}

/// Stops early if the phase changes.
void Environment::play(const Inputs& inputs, std::uint32_t ticks, std::span<const LaterTurn> later) {
  GameState& state = episode_.state;
  const std::uint32_t from = state.tick;
  const auto pacmen = state.pacmen;
  const std::uint8_t deaths = state.events.deaths;
  advance_for(*episode_.rules, *episode_.maze, state, inputs, ticks, later);
  if (episode_.recording) record(from, inputs, later);
  if (state.events.deaths != deaths) note_deaths(pacmen);
  note_endings();
}

void Environment::record(std::uint32_t from, const Inputs& inputs, std::span<const LaterTurn> later) {
  std::vector<RecordedInputs>& recording = *episode_.recording;
  if (inputs != Inputs{}) recording.push_back({from, inputs});
  for (const auto [tick, seat, turn] : later) {
    if (tick >= episode_.state.tick) break;
    if (recording.empty() || recording.back().tick != tick) recording.push_back({tick});
    recording.back().inputs.seats[seat].turn = turn;
  }
}

void Environment::note_deaths(const std::array<Pacman, max_pacmen>& before) {
  const GameState& state = episode_.state;
  const bool shared_life = mode_info(state.mode).ghost_seats > 0;
  for (int seat = 0; seat < options_->game.players; ++seat) {
    const auto pacman = pacman_of_seat(state, seat);
    const bool died = pacman && is_alive(before[*pacman]) && !is_alive(state.pacmen[*pacman]) &&
                      !is_terminated(seat);
    if (died) episode_.unrewarded_deaths |= bit_of(seat);
    if ((died || shared_life) && options_->episode == Lasts::life) {
      episode_.terminated |= bit_of(seat);
    }
  }
}

void Environment::note_endings() {
  const GameState& state = episode_.state;
  const bool for_all = state.phase == Phase::over ||
                       (state.phase == Phase::cleared && options_->episode == Lasts::level);
  for (int seat = 0; seat < options_->game.players; ++seat) {
    const bool out_of_lives =
        state.seats[seat].lives == 0 && summary_of(state).seats[seat].lives == 0;
    if (for_all || out_of_lives) episode_.terminated |= bit_of(seat);
  }
}

void Environment::skip_to_decision() {
  const GameState& state = episode_.state;
  while (!all_are_terminated() && !is_out_of_time()) {
    std::uint32_t ticks = options_->max_ticks - state.tick;
    for (int seat = 0; seat < options_->game.players; ++seat) {
      if (is_terminated(seat)) continue;
      if (is_in_play(state, seat)) return;
      // While bots play on, a player may come back as soon as a death has played out.
      const Pacman& pacman = state.pacmen[pacman_place(state.mode, seat)];
      if (state.phase == Phase::playing && pacman.state == PacmanState::dying)
        ticks = std::min<std::uint32_t>(ticks, std::max<int>(pacman.ticks_left, 1));
    }
    play({}, ticks);
  }
}

bool Environment::is_out_of_time() const {
  return std::cmp_greater_equal(episode_.state.tick, options_->max_ticks) ||
         episode_.steps >= options_->max_episode_steps;
}

/// Only ever true at an episode's end.
bool Environment::has_won(int seat) const {
  const GameState& state = episode_.state;
  if (state.phase == Phase::over) return winner(state) == seat;
  return state.phase == Phase::cleared && options_->episode == Lasts::level &&
         round_winner(state) == seat;
}

void Environment::require_player(int seat) const {
  require_within("the seat", seat, 0, options_->game.players - 1);
}

bool Environment::takes_part(int seat) const {
  require_player(seat);
  return !episode_.over && !is_terminated(seat);
}

void Environment::observe(int seat, std::span<std::byte> out) const {
  require_player(seat);
  observer_.observe(*episode_.rules, episode_.state, seat, out);
}

Info Environment::info(int seat) const {
  require_player(seat);
  Info info =
      info_of(*episode_.rules, *episode_.maze, episode_.state, seat, options_->ticks_per_step);
  info.won = has_won(seat);
  info.maze = episode_.maze_seed;
  return info;
}

Direction Environment::advice(BotKind bot, int seat) const {
  require_player(seat);
  const GameState& state = episode_.state;
  const Direction turn =
      Bot(bot, hash_of(state) + seat).choose(*episode_.rules, *episode_.maze, state, seat);
  return turn != Direction::none ? turn : state.seats[seat].turn;
}

}  // namespace pacman::agents
