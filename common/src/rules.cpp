#include <pacman/rules.hpp>

#include <bit>
#include <stdexcept>

namespace pacman {
namespace {

/// The original's 32-bit word for a speed. 80% is one pixel a tick.
constexpr Pattern word_for(int speed) {
  switch (speed) {
    case 40: return 0x22222222;
    case 45: return 0x24489122;
    case 50: return 0x24922492;
    case 55: return 0x24924925;
    case 60: return 0x25252525;
    case 75: return 0x2AAA5555;
    case 80: return 0x55555555;
    case 85: return 0x6AAAD555;
    case 90: return 0x6AD56AD5;
    case 95: return 0x5AD6B5AD;
    case 100: return 0x6D6D6D6D;
    case 105: return 0x6DB6DB6D;
    default: throw std::logic_error("the original has no such speed");
  }
}

constexpr Speed percent(int speed) { return Speed(word_for(speed) << 32U | word_for(speed)); }

/// That many pixels in 64 half-steps, evenly spread.
constexpr Speed spread(int pixels) {
  Pattern pattern = 0;
  for (int i = 0; i < pattern_length; ++i) {
    pattern = pattern << 1U | ((i + 1) * pixels / pattern_length - i * pixels / pattern_length);
  }
  return Speed(pattern);
}

/// Enough over a rival's speed to run him down before the power fades.
constexpr Speed hunting_speed(const Speed& rival) {
  return spread(std::popcount(rival.pattern()) * 11 / 8);
}

constexpr LevelRules arcade_level(int number, Fruit fruit, std::uint8_t elroy_dots,
                                  int fright_seconds) {
  constexpr std::array<std::uint16_t, 8> fruit_points{100, 300, 500, 700, 1000, 2000, 3000, 5000};
  LevelRules level;
  level.fruit = fruit;
  level.fruit_points = fruit_points[static_cast<std::size_t>(fruit)];
  level.elroy_dots = {elroy_dots, static_cast<std::uint8_t>(elroy_dots / 2)};
  level.fright_ticks = static_cast<std::uint16_t>(fright_seconds * ticks_per_second);
  level.idle_ticks = number < 5 ? 240 : 180;
  if (number == 1) {
    level.pacman_speed = {percent(80), percent(90)};
    level.ghost_speed = {percent(75), percent(80), percent(85), percent(50), percent(40)};
    level.waves = {420, 1200, 420, 1200, 300, 1200, 300, 0};
    level.release_dots = {0, 0, 30, 60};
  } else if (number < 5) {
    level.pacman_speed = {percent(90), percent(95)};
    level.ghost_speed = {percent(85), percent(90), percent(95), percent(55), percent(45)};
    level.waves = {420, 1200, 420, 1200, 300, 61994, 1, 0};
    if (number == 2) level.release_dots = {0, 0, 0, 50};
  } else {
    level.pacman_speed = {percent(number < 21 ? 100 : 90), percent(100)};
    level.ghost_speed = {percent(95), percent(100), percent(105), percent(60), percent(50)};
    level.waves = {300, 1200, 300, 1200, 300, 62234, 1, 0};
  }
  level.powered_speed = hunting_speed(level.pacman_speed[0]);
  return level;
}

constexpr std::array talents{
    Talent{.outlook = {.horizon = 2}, .pacman_lapses = 60, .ghost_lapses = 80},
    Talent{.outlook = {.horizon = 10, .detour = 8, .spare_fright = 60}, .ghost_lapses = 60},
    Talent{.outlook = {.horizon = 9,
                       .detour = 24,
                       .spare_fright = 10,
                       .spare_power = 180,
                       .bait = 8,
                       .reads_headings = true},
           .approach = Approach::flanking},
};

constexpr Rules arcade{
    .set = RuleSet::arcade,
    .revision = 2,
    .cornering = true,
    .dot_pause = 2,
    .energizer_pause = 7,
    .start_pause = 1,
    .ghosts_plan_ahead = true,
    .forced_reversals = true,
    .upward_bans = true,
    .up_overflow = true,
    .biased_fright = true,
    .clyde_chases_from = 8 * 8,
    .slow_out_of_sight = false,
    .least_fright = 1,
    .release_by_dots = true,
    .fair_starts = true,
    .restocks = true,
    .fruit = true,
    .extra_life_score = 10'000,
    .talents = talents,
    .levels = {arcade_level(1, Fruit::cherries, 20, 6), arcade_level(2, Fruit::strawberry, 30, 5),
               arcade_level(3, Fruit::peach, 40, 4),    arcade_level(4, Fruit::peach, 40, 3),
               arcade_level(5, Fruit::apple, 40, 2),    arcade_level(6, Fruit::apple, 50, 5),
               arcade_level(7, Fruit::grapes, 50, 2),   arcade_level(8, Fruit::grapes, 50, 2),
               arcade_level(9, Fruit::galaxian, 60, 1), arcade_level(10, Fruit::galaxian, 60, 5),
               arcade_level(11, Fruit::bell, 60, 2),    arcade_level(12, Fruit::bell, 80, 1),
               arcade_level(13, Fruit::key, 80, 1),     arcade_level(14, Fruit::key, 80, 3),
               arcade_level(15, Fruit::key, 100, 1),    arcade_level(16, Fruit::key, 100, 1),
               arcade_level(17, Fruit::key, 100, 0),    arcade_level(18, Fruit::key, 100, 1),
               arcade_level(19, Fruit::key, 120, 0),    arcade_level(20, Fruit::key, 120, 0),
               arcade_level(21, Fruit::key, 120, 0)},
};

constexpr Rules casual_rules() {
  // 5.6, 4.7 and 3.0 tiles a second.
  constexpr Speed pacman = spread(24);
  constexpr Speed ghost = spread(20);
  constexpr Speed frightened = spread(13);
  Rules rules{.set = RuleSet::casual,
              .revision = 2,
              .scatter_to_corners = true,
              .clyde_chases_from = 8 * 8 + 1,
              .release_ticks = {0, 90, 210, 330},
              .revived_release_ticks = 90,
              .fair_starts = true,
              .restocks = true,
              .talents = talents};
  rules.levels.fill({.pacman_speed = {pacman, pacman},
                     .powered_speed = hunting_speed(pacman),
                     .ghost_speed = {ghost, ghost, ghost, frightened, ghost},
                     .fright_ticks = 420,
                     .waves = {420, 1200, 420, 1200, 420, 1200, 420, 1200}});
  return rules;
}

constexpr Rules casual = casual_rules();

constexpr Rules at_revision_1(Rules rules) {
  rules.revision = 1;
  rules.energizer_pause = std::min<std::uint8_t>(rules.energizer_pause, 6);
  rules.start_pause = 0;
  rules.slow_out_of_sight = true;
  rules.least_fright = 0;
  rules.fair_starts = false;
  rules.restocks = false;
  return rules;
}

// Recorded games are played under the revision of their time, so none of these may ever change.
constexpr std::array arcade_revisions{at_revision_1(arcade), arcade};
constexpr std::array casual_revisions{at_revision_1(casual), casual};

constexpr std::array rule_sets{
    RuleSetInfo{.name = msgid("rules", "arcade"),
                .help = msgid("The 1980 game: fruit, cornering, and faster every level."),
                .maze = "arcade",
                .revisions = arcade_revisions},
    RuleSetInfo{.name = msgid("rules", "casual"),
                .help = msgid("Slower and simpler, and the same on every level."),
                .maze = "casual",
                .revisions = casual_revisions},
};

constexpr bool each_knows_its_place() {
  for (std::size_t set = 0; set < rule_sets.size(); ++set) {
    for (int revision = 0; const Rules& rules : rule_sets[set].revisions) {
      if (rules.set != static_cast<RuleSet>(set) || rules.revision != ++revision) return false;
    }
  }
  return true;
}
static_assert(each_knows_its_place());

}  // namespace

std::span<const RuleSetInfo> rule_set_table() { return rule_sets; }
const RuleSetInfo& rule_set_info(RuleSet set) {
  return rule_sets.at(static_cast<std::size_t>(set));
}
const Rules& rules_for(RuleSet set) { return rule_set_info(set).revisions.back(); }

const Rules* rules_at_revision(RuleSet set, int revision) {
  if (static_cast<std::size_t>(set) >= rule_sets.size()) return nullptr;
  const std::span revisions = rule_set_info(set).revisions;
  return revision >= 1 && revision <= std::ssize(revisions) ? &revisions[revision - 1] : nullptr;
}

}  // namespace pacman
