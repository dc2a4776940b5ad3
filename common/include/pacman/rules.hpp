#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include <pacman/mode.hpp>
#include <pacman/speed.hpp>
#include <pacman/talent.hpp>

namespace pacman {

inline constexpr int ticks_per_second = 60;
inline constexpr int ticks_per_minute = 60 * ticks_per_second;
inline constexpr int ghost_count = 4;
inline constexpr int max_start_level = 255;

/// In the order of `rule_set_table`. The numbers are stored.
enum class RuleSet : std::uint8_t { arcade, casual };
enum class Fruit : std::uint8_t { cherries, strawberry, peach, apple, grapes, galaxian, bell, key };

/// What changes from level to level. Times are in ticks, and dot counts are for a maze of 244.
struct LevelRules {
  std::array<Speed, 2> pacman_speed{};  ///< Normally, and during fright.
  Speed powered_speed;                  ///< In royale, after an energizer.
  /// Normally, at Cruise Elroy's stages 1 and 2, frightened, and in a tunnel.
  std::array<Speed, 5> ghost_speed{};
  std::array<std::uint8_t, 2> elroy_dots{};              ///< Dots left at which each stage begins.
  std::array<std::uint8_t, ghost_count> release_dots{};  ///< Dots that each ghost waits for.
  std::uint8_t idle_ticks = 0;                           ///< With no dot eaten, until a release.
  Fruit fruit = Fruit::cherries;
  std::uint16_t fruit_points = 0;
  std::uint16_t fright_ticks = 0;
  /// Scatter, chase, scatter and so on, starting again after the last. 0 lasts for ever.
  std::array<std::uint16_t, 8> waves{};
};

/// Everything in which one rule set differs from another.
struct Rules {
  RuleSet set = RuleSet::arcade;
  /// Goes up whenever the same state and inputs could step to a different state.
  int revision = 1;

  bool cornering = false;            ///< Pac-Man turns anywhere in a tile, not only on its centre.
  std::uint8_t dot_pause = 0;        ///< Half-steps that he stands still after a dot.
  std::uint8_t energizer_pause = 0;  ///< And after an energizer,
  std::uint8_t start_pause = 0;      ///< and when play begins.

  bool ghosts_plan_ahead = false;   ///< They choose a tile early.
  bool forced_reversals = false;    ///< At each change of wave, and each energizer.
  bool upward_bans = false;         ///< The maze's no-upward tiles bind.
  bool up_overflow = false;         ///< "Ahead" of a Pac-Man facing up is also to his left.
  bool biased_fright = false;       ///< Blue ghosts favour some ways, as the original's do.
  bool scatter_to_corners = false;  ///< The maze's own corners, not points beyond them.
  int clyde_chases_from = 0;        ///< A squared distance, in tiles.
  bool slow_out_of_sight = true;    ///< A tunnel's hidden tiles slow ghosts as its ends do.
  std::uint8_t least_fright = 0;    ///< Half-steps, even on a level with no blue time.

  bool release_by_dots = false;  ///< Otherwise the next two apply.
  std::array<std::uint16_t, ghost_count> release_ticks{};
  std::uint16_t revived_release_ticks = 0;

  bool fair_starts = false;  ///< A Pac-Man who starts near the door is given time to get away.

  /// In versus, a new Pac-Man gets a full maze if there is no energizer or little else left.
  bool restocks = false;

  bool fruit = false;
  std::uint32_t extra_life_score = 0;  ///< 0 for none.

  std::array<Talent, 3> talents{};  ///< For each `Skill`.
  std::array<LevelRules, 21> levels{};

  /// Levels count from 1, and the last in the table repeats.
  constexpr const LevelRules& level(int number) const {
    return levels[std::min<std::size_t>(number - 1, levels.size() - 1)];
  }
};

struct RuleSetInfo {
  Msgid name;  ///< Its English is the word in flags, files and JSON.
  Msgid help;
  std::string_view maze;             ///< The built-in one that it is played on by default.
  std::span<const Rules> revisions;  ///< From the first to today's.
};

std::span<const RuleSetInfo> rule_set_table();
const RuleSetInfo& rule_set_info(RuleSet set);

/// At today's revision.
const Rules& rules_for(RuleSet set);
/// As they were when a game was recorded. Null for a set or a revision that this release lacks.
const Rules* rules_at_revision(RuleSet set, int revision);

// What all rule sets share.
inline constexpr int starting_lives = 3;
inline constexpr int max_lives = 7;
inline constexpr int dot_points = 10;
inline constexpr int energizer_points = 50;
inline constexpr int first_ghost_points = 200;

/// Lengths of the sequences, in ticks.
namespace duration {
inline constexpr int opening = 138;  ///< Before the first "READY!" has actors.
inline constexpr int ready = 120;
inline constexpr int ghost_eaten = 60;
inline constexpr int death_still = 60;
inline constexpr int death_alone = 30;
inline constexpr int death_animation = 82;
inline constexpr int death = death_still + death_alone + death_animation + 48;
inline constexpr int cleared_still = 120;
inline constexpr int cleared_flashing = 96;
inline constexpr int cleared = cleared_still + cleared_flashing + 18;
inline constexpr int game_over = 120;
inline constexpr int fruit = 600;  ///< Less the phase of a one-second clock.
inline constexpr int fruit_points = 120;
inline constexpr int death_in_company = death_animation + 48;  ///< While others play on.
inline constexpr int safety = 180;  ///< After a respawn, or a start near the door.
}  // namespace duration

inline constexpr int first_tick_of_play = duration::opening + duration::ready;

namespace versus {
inline constexpr int catch_points = 200;
inline constexpr int max_wait = 15;  ///< Changes of Pac-Man, beyond which waits count alike.
/// Ticks of play after which the best score wins, so that a match of idlers ends too.
inline constexpr int time_limit = 5 * 60 * ticks_per_second;
/// Pixels that a ghost sees in every direction, under Sight::nearby.
inline constexpr int sight_radius = 52;
}  // namespace versus

namespace royale {
// These two are for the standard game, and go up or down with GameOptions::rounds.
inline constexpr int wins_needed = 3;
inline constexpr int max_rounds = 12;  ///< Rounds can be drawn; after this many the leader wins.

inline constexpr int round_ticks = 45 * ticks_per_second;
inline constexpr int refill_ticks = 15 * ticks_per_second;
inline constexpr int power_ticks = 7 * ticks_per_second;
inline constexpr int rival_points = 1000;
inline constexpr int contact_pixels = 8;
inline constexpr int recoil_pixels = 12;
}  // namespace royale

namespace race {
inline constexpr int minutes = 3;
inline constexpr int most_minutes = 10;
}  // namespace race

namespace knockout {
/// With three, a quarter of the matches among four `normal` bots are over within two minutes.
inline constexpr int lives = 5;
inline constexpr int most_lives = 7;
/// Until then nobody loses their last life, so that a beginner has time to learn.
inline constexpr int warm_up_ends = first_tick_of_play + ticks_per_minute;
inline constexpr int max_spikes = 12;
inline constexpr int warning_ticks = 2 * ticks_per_second;  ///< Before a spike can hurt.
inline constexpr int minutes = 7;  ///< The storm has ended any match long before.
}  // namespace knockout

}  // namespace pacman
