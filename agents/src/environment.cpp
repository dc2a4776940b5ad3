#include <pacman/agents/environment.hpp>

#include <algorithm>
#include <utility>

#include <pacman/view.hpp>

#include "maze_set.hpp"
#include "observations/vector.hpp"
#include "random.hpp"
#include "require.hpp"

namespace pacman::agents {
namespace {

/// SplitMix64.
std::uint64_t next_seed(std::uint64_t& seeds) { return scramble(seeds += 0x9E3779B97F4A7C15); }

/// The inputs of a run of ticks, and the later turns that fell within it.
void record(std::vector<RecordedInput>& recording, std::uint32_t from, std::uint32_t to,
            const Inputs& inputs, std::span<const LaterTurn> later) {
  for (std::uint8_t seat = 0; seat < max_seats; ++seat) {
    if (inputs.seats[seat] != SeatInput{}) recording.push_back({from, seat, inputs.seats[seat]});
  }
  for (const auto [tick, seat, turn] : later) {
    if (tick < to) recording.push_back({tick, static_cast<std::uint8_t>(seat), {turn}});
  }
}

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
  const GameSetup setup = setup_of(game, seed, level);
  episode_ = {.game = game,
              .seed = seed,
              .seeds = episode_.seeds,
              .maze_seed = maze_seed,
              .first_level = level,
              .tables = game.random_mazes ? std::optional(observer_) : std::nullopt,
              .rules = &rules,
              .maze = observer_.maze(),
              .chance = generator_from(scramble(seed)),
              .state = new_game(rules, *observer_.maze(), setup)};
  for (int player = 0; player < game.players; ++player) episode_.playing[player] = true;
  if (is_knockout()) episode_.knockout.emplace(rules, *episode_.maze, setup, game.players);
  // A knockout is saved as its turns.
  if (options_->record || is_knockout()) episode_.recording.emplace();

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

  const auto score_of = [this](int player) {
    return state_of(player).seats[seat_of(player)].score;
  };
  // The first step is also rewarded for the start's delay.
  std::array<std::uint32_t, max_players> rewarded;
  for (int player = 0; player < players; ++player)
    rewarded[player] = episode_.steps > 0 ? score_of(player) : 0;
  if (episode_.playing.any()) act(actions);
  skip_to_decision();
  ++episode_.steps;

  const bool out_of_time = is_out_of_time();
  for (int player = 0; player < players; ++player) {
    const double points = score_of(player) - rewarded[player];
    const bool plays_on = episode_.playing[player];
    outcomes[player] = {
        .reward = std::min(points, options_->reward_clip) -
                  (episode_.unrewarded_deaths[player] ? options_->death_penalty : 0) +
                  (!plays_on && has_won(player) ? options_->win_reward : 0),
        .terminated = !plays_on,
        .truncated = out_of_time && plays_on};
  }
  episode_.unrewarded_deaths.reset();
  episode_.over = out_of_time || episode_.playing.none();
}

/// Plays a step's ticks, or until the maze stops. Each new turn comes as late as it sticks.
void Environment::act(std::span<const Direction> actions) {
  Inputs inputs;
  std::array<LaterTurn, max_players> turns;
  std::size_t count = 0;
  for (int player = 0; player < options_->game.players; ++player) {
    const Seat& sitter = state_of(player).seats[seat_of(player)];
    if (!episode_.playing[player]) {
      // Its episode has ended, but not its game: a Pac-Man would come back with nobody to steer
      // him.
      if (sitter.occupant == Occupant::person && sitter.lives > 0)
        inputs.seats[player].change = SeatChange::away;
    } else if (actions[player] != sitter.turn) {
      turns[count++] = {episode_.state.tick + sticky_ticks(), player, actions[player]};
    }
  }
  const std::span later = std::span(turns).first(count);
  if (!std::ranges::is_sorted(later, {}, &LaterTurn::tick))
    std::ranges::sort(later, {}, &LaterTurn::tick);
  if (episode_.state.phase == Phase::playing) play(inputs, options_->ticks_per_step, later);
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
void Environment::play(const Inputs& inputs, std::uint32_t ticks,
                       std::span<const LaterTurn> later) {
  GameState& state = episode_.state;
  const std::uint32_t from = state.tick;
  if (is_knockout() && episode_.knockout) {
    play_knockout(*episode_.knockout, ticks, later);
  } else {
    const auto pacmen = state.pacmen;
    const std::uint8_t deaths = state.events.deaths;
    advance_for(*episode_.rules, *episode_.maze, state, inputs, ticks, later);
    if (state.events.deaths != deaths) note_deaths(pacmen);
  }
  if (episode_.recording) record(*episode_.recording, from, state.tick, inputs, later);
  note_endings();
}

void Environment::play_knockout(Lockstep& mazes, std::uint32_t ticks,
                                std::span<const LaterTurn> later) {
  const int players = options_->game.players;
  std::array<std::uint8_t, max_players> deaths;
  for (int player = 0; player < players; ++player) deaths[player] = state_of(player).events.deaths;
  for (; ticks > 0 && !mazes.is_decided(); --ticks) {
    std::array<Direction, max_players> turns;
    turns.fill(Direction::none);
    for (; !later.empty() && later.front().tick == state_of(0).tick; later = later.subspan(1))
      turns[later.front().seat] = later.front().turn;
    mazes.advance(*episode_.rules, *episode_.maze, turns);
  }
  for (int player = 0; player < players; ++player) {
    if (episode_.playing[player] && state_of(player).events.deaths != deaths[player])
      episode_.unrewarded_deaths[player] = true;
  }
  episode_.state = state_of(0);
}

void Environment::note_deaths(const std::array<Pacman, max_pacmen>& before) {
  const GameState& state = episode_.state;
  const bool shared_life = mode_info(state.mode).ghost_seats > 0;
  for (int seat = 0; seat < options_->game.players; ++seat) {
    const auto pacman = pacman_of_seat(state, seat);
    const bool died = pacman && is_alive(before[*pacman]) && !is_alive(state.pacmen[*pacman]) &&
                      episode_.playing[seat];
    if (died) episode_.unrewarded_deaths[seat] = true;
    if ((died || shared_life) && options_->episode == Lasts::life) episode_.playing[seat] = false;
  }
}

void Environment::note_endings() {
  const Phase phase = episode_.state.phase;
  if (phase == Phase::over || (phase == Phase::cleared && options_->episode == Lasts::level) ||
      (is_knockout() && episode_.knockout && episode_.knockout->is_decided())) {
    episode_.playing.reset();
  }
  for (int player = 0; player < options_->game.players; ++player) {
    const GameState& state = state_of(player);
    const int seat = seat_of(player);
    // In royale that is only until the next round.
    if (state.seats[seat].lives == 0 && state.round == 0) episode_.playing[player] = false;
  }
}

void Environment::skip_to_decision() {
  while (episode_.playing.any() && !is_out_of_time()) {
    std::uint32_t ticks = is_knockout() ? 1 : options_->max_ticks - episode_.state.tick;
    for (int player = 0; player < options_->game.players; ++player) {
      if (!episode_.playing[player]) continue;
      const GameState& state = state_of(player);
      if (is_in_play(state, seat_of(player))) return;
      // While bots play on, a player may come back as soon as a death has played out.
      const Pacman& pacman = state.pacmen[pacman_place(state.mode, seat_of(player))];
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
bool Environment::has_won(int player) const {
  if (episode_.playing.any()) return false;
  if (episode_.knockout) return episode_.knockout->ranking().front() == player;
  const GameState& state = episode_.state;
  if (state.phase == Phase::over) return winner(state) == player;
  return state.phase == Phase::cleared && options_->episode == Lasts::level &&
         round_winner(state) == player;
}

void Environment::require_player(int seat) const {
  require_within("the seat", seat, 0, options_->game.players - 1);
}

bool Environment::takes_part(int seat) const {
  require_player(seat);
  return !episode_.over && episode_.playing[seat];
}

void Environment::observe(int seat, std::span<std::byte> out) const {
  require_player(seat);
  observer_.observe(*episode_.rules, state_of(seat), seat_of(seat), out);
}

Info Environment::info(int seat) const {
  require_player(seat);
  Info info = info_of(*episode_.rules, *episode_.maze, state_of(seat), seat_of(seat),
                      options_->ticks_per_step);
  info.won = has_won(seat);
  info.maze = episode_.maze_seed;
  return info;
}

Direction Environment::advice(BotKind bot, int seat) const {
  require_player(seat);
  const GameState& state = state_of(seat);
  const Direction turn = Bot::advice(bot, *episode_.rules, *episode_.maze, state, seat_of(seat));
  return turn != Direction::none ? turn : state.seats[seat_of(seat)].turn;
}

std::size_t Environment::global_state_length() const {
  return vector_length(*episode_.maze) * (is_knockout() ? options_->game.players : 1);
}

void Environment::write_global_state(std::span<float> out) const {
  require_size("the length of a global state", out.size(), global_state_length());
  const std::size_t length = vector_length(*episode_.maze);
  for (std::size_t maze = 0; maze * length < out.size(); ++maze)
    write_vector(*episode_.maze, episode_.states()[maze], 0,
                 std::as_writable_bytes(out.subspan(maze * length)).data());
}

}  // namespace pacman::agents
