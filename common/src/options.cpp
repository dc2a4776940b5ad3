#include <pacman/options.hpp>

#include <algorithm>

#include <pacman/names.hpp>

namespace pacman {
namespace {

constexpr bool is_between(int value, int least, int most) {
  return value >= least && value <= most;
}

}  // namespace

bool is_valid(const GameOptions& options) {
  return is_between(options.lives, 1, max_lives) &&
         (options.target == usual_target || is_between(options.target, min_target, max_target)) &&
         is_between(options.rounds, 1, max_rounds_to_win) &&
         (options.bots == usual_bots || is_between(options.bots, 0, max_bots)) &&
         is_known(options.skill) && is_known(options.sight);
}

GameOptions in_effect(Mode mode, GameOptions options) {
  constexpr GameOptions standard;
  const ModeInfo& info = mode_info(mode);
  if (!info.has_lives) options.lives = standard.lives;
  if (!info.has_target) options.target = standard.target;
  if (!info.has_rounds) options.rounds = standard.rounds;
  if (!info.has_sight) options.sight = standard.sight;
  if (bot_count(mode, options, 1) == bot_count(mode, standard, 1)) options.bots = usual_bots;
  if (bot_count(mode, options, 1) == 0) options.skill = standard.skill;
  return options;
}

int bot_count(Mode mode, const GameOptions& options, int people) {
  const ModeInfo& info = mode_info(mode);
  const int usual = info.bots_fill_seats ? info.seats : 0;
  int bots = options.bots == usual_bots ? usual : options.bots;
  if (info.pacmen_are_rivals) bots = std::max(bots, 2 - people);
  return std::max(0, std::min(bots, info.seats - people));
}

bool is_standard(Mode mode, int level, const GameOptions& options) {
  return level == 1 && in_effect(mode, options) == in_effect(mode, {.sight = options.sight});
}

}  // namespace pacman
