#include <pacman/agents/options.hpp>

#include <cmath>
#include <string>
#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "require.hpp"

namespace pacman::agents {
namespace {

/// A race's mazes have nothing to do with each other, so an environment has only one.
int most_in(Mode mode) { return mode == Mode::knockout ? max_players : seat_count(mode); }

void check_game_options(const Game& game) {
  const ModeInfo& mode = mode_info(game.mode);
  if (const OptionInfo* option = foreign_option(game.mode, game.options)) {
    throw InputError(std::string(mode.name) + " has no " + std::string(option->name) + " to set");
  }
  if (game.options.bots != usual_bots) {
    require(game.options.bots <= 0 || game.players < most_in(game.mode),
            "the players leave no seat for bots");
    require_within("bots", game.options.bots, 0, most_in(game.mode) - game.players);
  }
  for (const OptionInfo& option : option_table) {
    const int value = option.get(game.options);
    if (!option.allows(value)) refuse_number(option.name, value, option.least, option.most);
  }
}

}  // namespace

Game checked(Game game) {
  require(is_known(game.rules) && is_known(game.mode), "there are no such rules or no such mode");
  require_within("level", game.level, 1, max_start_level);
  require(game.mode != Mode::race || game.players <= 1,
          "racers never meet, so a race takes one agent: use a vector environment for many");
  require_within("players", game.players, 1, most_in(game.mode));
  check_game_options(game);
  game.options = in_effect(game.mode, game.options);
  if (!game.maze) game.maze = builtin_maze(default_maze_name(game.rules));
  if (game.random_mazes) game.maze = nullptr;
  return game;
}

Options checked(Options options) {
  options.game = checked(std::move(options.game));
  require_within("ticks_per_step", options.ticks_per_step, 1, max_ticks_per_step);
  require_within("max_start_delay", options.max_start_delay, 0, longest_start_delay);
  require_within("max_ticks", options.max_ticks, 1, longest_episode);
  require_within("max_episode_steps", options.max_episode_steps, 1, longest_episode);
  require(options.sticky_actions >= 0 && options.sticky_actions < 1,
          "sticky_actions must be at least 0 and less than 1");
  require(options.game.mode != Mode::knockout || options.episode == Lasts::game,
          "an episode of knockout is a whole game");
  require(options.mazes.empty() || options.game.random_mazes, "a set of mazes needs maze='random'");
  require(std::isfinite(options.win_reward), "win_reward must be a finite number");
  require(options.reward_clip > 0, "reward_clip must be more than 0");
  require(options.death_penalty >= 0 && std::isfinite(options.death_penalty),
          "death_penalty is taken off the reward, so it must be a finite number from 0 up");
  return options;
}

void require_same(const Game& saved, const Game& ours) {
  const auto compare = [](bool same, std::string_view what) {
    if (!same)
      throw InputError("the state is from another game: it differs in its " + std::string(what));
  };
  compare(saved.rules == ours.rules, "rules");
  compare(saved.maze == ours.maze ||
              (saved.maze && ours.maze && saved.maze->text() == ours.maze->text()),
          "maze");
  compare(saved.mode == ours.mode, "mode");
  compare(saved.level == ours.level, "first level");
  compare(saved.players == ours.players, "number of players");
  for (const OptionInfo& option : option_table) {
    compare(option.get(saved.options) == option.get(ours.options), option.name);
  }
}

GameSetup setup_of(const Game& game, std::uint64_t seed, int level) {
  return {
      .mode = game.mode,
      .seed = seed,
      .level = level,
      .people = static_cast<std::uint8_t>(has_own_mazes(game.mode) ? 1 : (1U << game.players) - 1),
      .options = game.options};
}

}  // namespace pacman::agents
