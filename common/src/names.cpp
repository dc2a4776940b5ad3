#include <pacman/names.hpp>

#include <algorithm>

namespace pacman {
namespace {

template <std::size_t N>
using Words = std::array<std::string_view, N>;

constexpr Words<5> directions{"up", "left", "down", "right", "none"};
constexpr Words<2> rule_sets{"arcade", "casual"};
constexpr auto modes = [] {
  Words<mode_table.size()> words;
  std::ranges::transform(mode_table, words.begin(), &ModeInfo::name);
  return words;
}();
constexpr Words<8> fruits{"cherries", "strawberry", "peach", "apple",
                          "grapes",   "galaxian",   "bell",  "key"};
constexpr Words<6> phases{"ready", "playing", "frozen", "dying", "cleared", "over"};
constexpr Words<4> occupants{"empty", "person", "away", "bot"};
constexpr Words<5> roles{"blinky", "pinky", "inky", "clyde", "pacman"};
constexpr Words<5> pacman_states{"absent", "dying", "alive", "safe", "powered"};
constexpr Words<5> ghost_states{"waiting", "leaving", "roaming", "eyes", "entering"};
constexpr Words<8> bots{"idle", "random", "greedy", "search", "novice", "easy", "normal", "hard"};
constexpr Words<3> skills{"easy", "normal", "hard"};
constexpr Words<2> sights{"all", "near"};

template <typename Enum, std::size_t N>
std::string_view word_for(Enum value, const Words<N>& words) {
  return words.at(static_cast<std::size_t>(value));
}

template <typename Enum, std::size_t N>
bool has_word(Enum value, const Words<N>& /*words*/) {
  return static_cast<std::size_t>(value) < N;
}

template <typename Enum, std::size_t N>
std::optional<Enum> value_for(std::string_view word, const Words<N>& words) {
  const auto same_letter = [](char typed, char lower) {
    return typed == lower || typed == lower - 'a' + 'A';
  };
  for (std::size_t i = 0; i < N; ++i) {
    if (std::ranges::equal(word, words[i], same_letter)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Direction value) { return word_for(value, directions); }
std::string_view name_of(RuleSet value) { return word_for(value, rule_sets); }
std::string_view name_of(Mode value) { return word_for(value, modes); }
std::string_view name_of(Fruit value) { return word_for(value, fruits); }
std::string_view name_of(Phase value) { return word_for(value, phases); }
std::string_view name_of(Occupant value) { return word_for(value, occupants); }
std::string_view name_of(Role value) { return word_for(value, roles); }
std::string_view name_of(PacmanState value) { return word_for(value, pacman_states); }
std::string_view name_of(GhostState value) { return word_for(value, ghost_states); }
std::string_view name_of(BotKind value) { return word_for(value, bots); }
std::string_view name_of(Skill value) { return word_for(value, skills); }
std::string_view name_of(Sight value) { return word_for(value, sights); }

bool is_known(RuleSet value) { return has_word(value, rule_sets); }
bool is_known(Mode value) { return has_word(value, modes); }
bool is_known(Phase value) { return has_word(value, phases); }
bool is_known(Occupant value) { return has_word(value, occupants); }
bool is_known(Role value) { return has_word(value, roles); }
bool is_known(PacmanState value) { return has_word(value, pacman_states); }
bool is_known(GhostState value) { return has_word(value, ghost_states); }
bool is_known(Skill value) { return has_word(value, skills); }
bool is_known(Sight value) { return has_word(value, sights); }

std::optional<Direction> parse_direction(std::string_view word) {
  const auto direction = value_for<Direction>(word, directions);
  return direction == Direction::none ? std::nullopt : direction;
}
std::optional<RuleSet> parse_rule_set(std::string_view word) {
  return value_for<RuleSet>(word, rule_sets);
}
std::optional<Mode> parse_mode(std::string_view word) { return value_for<Mode>(word, modes); }
std::optional<BotKind> parse_bot(std::string_view word) { return value_for<BotKind>(word, bots); }
std::optional<Skill> parse_skill(std::string_view word) { return value_for<Skill>(word, skills); }
std::optional<Sight> parse_sight(std::string_view word) { return value_for<Sight>(word, sights); }

}  // namespace pacman
