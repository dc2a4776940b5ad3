#include <pacman/agents/options.hpp>

#include <cmath>
#include <string>
#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "require.hpp"

namespace pacman::agents {
namespace {

void check_game_options(const Game& game) {
  const ModeInfo& mode = mode_info(game.mode);
  const GameOptions& chosen = game.options;
  const GameOptions usual;
  const auto require_of_mode = [&](bool holds, const char* option) {
    if (!holds) throw InputError(std::string(mode.name) + " has no " + option + " to set");
  };
  require_of_mode(mode.has_lives || chosen.lives == usual.lives, "lives");
  require_of_mode(mode.has_target || chosen.target == usual.target, "target");
  require_of_mode(mode.has_rounds || chosen.rounds == usual.rounds, "rounds");

  require_within("lives", chosen.lives, 1, max_lives);
  if (chosen.target != usual.target)
    require_within("target", chosen.target, min_target, max_target);
  require_within("rounds", chosen.rounds, 1, max_rounds_to_win);
  if (chosen.bots != usual.bots) require_within("bots", chosen.bots, 0, mode.seats - game.players);
  require(is_valid(chosen), "there is no such skill or sight");
}

}  // namespace

Game checked(Game game) {
  require(is_known(game.rules) && is_known(game.mode), "there are no such rules or no such mode");
  require_within("level", game.level, 1, max_start_level);
  require_within("players", game.players, 1, seat_count(game.mode));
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
  require(options.reward_clip > 0, "reward_clip must be more than 0");
  require(options.death_penalty >= 0 && std::isfinite(options.death_penalty),
          "death_penalty is taken off the reward, so it must be a finite number from 0 up");
  return options;
}

void require_same(const Game& saved, const Game& ours) {
  const auto compare = [](bool same, const char* what) {
    if (!same)
      throw InputError(std::string("the state is from another game: it differs in ") + what);
  };
  compare(saved.rules == ours.rules, "its rules");
  compare(saved.maze == ours.maze ||
              (saved.maze && ours.maze && saved.maze->text() == ours.maze->text()),
          "its maze");
  compare(saved.mode == ours.mode, "its mode");
  compare(saved.level == ours.level, "its first level");
  compare(saved.players == ours.players, "its number of players");
  compare(saved.options == ours.options, "its lives, target, rounds, bots or skill");
}

GameSetup setup_of(const Game& game, std::uint64_t seed) {
  return {.mode = game.mode,
          .seed = seed,
          .level = game.level,
          .people = static_cast<std::uint8_t>((1U << game.players) - 1),
          .options = game.options};
}

}  // namespace pacman::agents
