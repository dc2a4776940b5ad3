#include <pacman/names.hpp>

#include <algorithm>

namespace pacman {
namespace {

template <std::size_t N>
using Words = std::array<std::string_view, N>;

constexpr Words<5> directions{"up", "left", "down", "right", "none"};
constexpr Words<6> phases{"ready", "playing", "frozen", "dying", "cleared", "over"};
constexpr Words<4> occupants{"empty", "person", "away", "bot"};
constexpr Words<5> roles{"blinky", "pinky", "inky", "clyde", "pacman"};
constexpr Words<5> pacman_states{"absent", "dying", "alive", "safe", "powered"};
constexpr Words<5> ghost_states{"waiting", "leaving", "roaming", "eyes", "entering"};
constexpr Words<9> bots{"idle", "random", "greedy", "search",  "novice",
                        "easy", "normal", "hard",   "survivor"};

constexpr std::string_view word_in(std::string_view word) { return word; }
constexpr std::string_view word_in(const Msgid& word) { return word.english; }
constexpr std::string_view word_in(const ModeInfo& mode) { return mode.name; }
constexpr std::string_view word_in(const RuleSetInfo& set) { return set.name.english; }

std::string_view word_for(auto value, const auto& rows) {
  return word_in(rows.at(static_cast<std::size_t>(value)));
}

bool has_word(auto value, const auto& rows) {
  return static_cast<std::size_t>(value) < rows.size();
}

template <typename Value>
std::optional<Value> value_for(std::string_view word, const auto& rows) {
  const auto same_letter = [](char typed, char lower) {
    return typed == lower || (typed >= 'A' && typed == lower - 'a' + 'A');
  };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (std::ranges::equal(word, word_in(rows[i]), same_letter)) return static_cast<Value>(i);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Direction value) { return word_for(value, directions); }
std::string_view name_of(RuleSet value) { return word_in(rule_set_info(value)); }
std::string_view name_of(Mode value) { return word_for(value, mode_table); }
std::string_view name_of(Phase value) { return word_for(value, phases); }
std::string_view name_of(Occupant value) { return word_for(value, occupants); }
std::string_view name_of(Role value) { return word_for(value, roles); }
std::string_view name_of(PacmanState value) { return word_for(value, pacman_states); }
std::string_view name_of(GhostState value) { return word_for(value, ghost_states); }
std::string_view name_of(BotKind value) { return word_for(value, bots); }
std::string_view name_of(Skill value) { return word_for(value, skill_words); }
std::string_view name_of(Sight value) { return word_for(value, sight_words); }

bool is_known(RuleSet value) { return has_word(value, rule_set_table()); }
bool is_known(Mode value) { return has_word(value, mode_table); }
bool is_known(Role value) { return has_word(value, roles); }

std::optional<Direction> parse_direction(std::string_view word) {
  const auto direction = value_for<Direction>(word, directions);
  return direction == Direction::none ? std::nullopt : direction;
}
std::optional<RuleSet> parse_rule_set(std::string_view word) {
  return value_for<RuleSet>(word, rule_set_table());
}
std::optional<Mode> parse_mode(std::string_view word) { return value_for<Mode>(word, mode_table); }
std::optional<BotKind> parse_bot(std::string_view word) { return value_for<BotKind>(word, bots); }
std::optional<int> OptionInfo::parse_word(std::string_view word) const {
  return value_for<int>(word, words);
}

}  // namespace pacman
