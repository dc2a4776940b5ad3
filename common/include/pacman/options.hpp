#pragma once

// What a host may change about a game, within its mode. An option is a member of GameOptions and a
// row of `option_table`, which gives its flag, config key, menu row, keyword and stored form.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include <pacman/rules.hpp>
#include <pacman/sentence.hpp>

namespace pacman {

/// How well the bots play.
enum class Skill : std::uint8_t { easy, normal, hard };
inline constexpr std::array skill_words{msgid("skill", "easy"), msgid("skill", "normal"),
                                        msgid("skill", "hard")};
/// How much of the maze is seen by whoever plays a ghost.
enum class Sight : std::uint8_t { all, nearby };
inline constexpr std::array sight_words{msgid("sight", "all"), msgid("sight", "near")};

/// What a room does when it has more players than the mode has seats.
enum class Overflow : std::uint8_t { heats, turns };
inline constexpr std::array overflow_words{msgid("overflow", "heats"), msgid("overflow", "turns")};

/// The target that suits the maze and the number of players.
inline constexpr int usual_target = 0;
inline constexpr int min_target = 1000;
inline constexpr int max_target = 30'000;
// With a deduced type, MinGW puts such a table in different sections in different files.
inline constexpr std::array<int, 8> target_steps{min_target, 2000,   3000,   5000,
                                                 8000,       10'000, 20'000, max_target};
inline constexpr int max_rounds_to_win = 7;
/// As many as make up ModeInfo::usual_players.
inline constexpr int usual_bots = -1;
inline constexpr int max_bots = max_players - 1;
inline constexpr std::array<int, 10> bot_steps{0, 1, 2, 3, 4, 7, 15, 23, 49, max_bots};

/// The default value is the standard game. A mode ignores the options that it does not list.
struct GameOptions {
  int lives = starting_lives;
  int target = usual_target;
  int rounds = royale::wins_needed;
  int bots = usual_bots;
  Skill skill = Skill::normal;
  Sight sight = Sight::all;
  int minutes = race::minutes;
  Overflow overflow = Overflow::heats;
  friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

/// Reads and writes a member of GameOptions as a number, whatever its type.
struct OptionMember {
  int (*get)(const GameOptions&);
  void (*set)(GameOptions&, int);
};
template <auto member>
inline constexpr OptionMember option_member{
    [](const GameOptions& options) { return static_cast<int>(options.*member); },
    [](GameOptions& options, int value) {
      options.*member = static_cast<std::remove_reference_t<decltype(options.*member)>>(value);
    }};

struct OptionInfo {
  int number = 0;  ///< Stands for it in stored games and on the wire, for ever.
  std::string_view name;
  OptionMember member;
  std::span<const Msgid> words{};  ///< If its values, from 0, have names. Files hold their English.
  int least = 0;
  int most = static_cast<int>(words.size()) - 1;
  std::optional<int> automatic{};  ///< One more value, which leaves the choice to the game.
  std::span<const int> steps{};    ///< What a menu offers, if not every value.
  bool ranked = false;             ///< Games count for high scores whatever its value.
  bool for_rooms = false;          ///< It changes nothing in a game.
  Msgid label;
  Msgid help{};
  Sentence (*describe)(int value) = nullptr;  ///< In a lobby, for any but the standard value.
  std::string_view usage;                     ///< For --help.

  constexpr int get(const GameOptions& options) const { return member.get(options); }
  constexpr void set(GameOptions& options, int value) const { member.set(options, value); }
  constexpr int standard() const { return get({}); }
  constexpr bool allows(int value) const {
    return (value >= least && value <= most) || value == automatic;
  }
  /// Ignores letter case.
  std::optional<int> parse_word(std::string_view word) const;
};

/// In order of number.
inline constexpr std::array option_table{
    OptionInfo{.number = 0,
               .name = "lives",
               .member = option_member<&GameOptions::lives>,
               .least = 1,
               .most = max_lives,
               .label = msgid("Lives"),
               .describe = [](int lives) { return tr_n("{n} life", "{n} lives", lives); },
               .usage = "Each player's lives, in coop"},
    OptionInfo{.number = 1,
               .name = "target",
               .member = option_member<&GameOptions::target>,
               .least = min_target,
               .most = max_target,
               .automatic = usual_target,
               .steps = target_steps,
               .label = msgid("the score that wins", "Target"),
               .help = msgid("The score that wins. The standard suits the maze and the company."),
               .describe = [](int score) { return tr("first to {score}", score); },
               .usage = "The score that wins versus. If unset, it suits the maze and the players"},
    OptionInfo{
        .number = 2,
        .name = "rounds",
        .member = option_member<&GameOptions::rounds>,
        .least = 1,
        .most = max_rounds_to_win,
        .label = msgid("Rounds"),
        .help = msgid("The first to take this many rounds wins."),
        .describe = [](int n) { return tr_n("first to {n} round", "first to {n} rounds", n); },
        .usage = "The rounds to be won, in royale"},
    OptionInfo{
        .number = 3,
        .name = "bots",
        .member = option_member<&GameOptions::bots>,
        .most = max_bots,
        .automatic = usual_bots,
        .steps = bot_steps,
        .label = msgid("Bots"),
        .help = msgid("They take the seats that people leave free."),
        .usage = "The most bots that take free seats. If unset, they fill royale and knockout"},
    OptionInfo{.number = 4,
               .name = "skill",
               .member = option_member<&GameOptions::skill>,
               .words = skill_words,
               .label = msgid("Bots' skill"),
               .usage = "How well those bots play"},
    OptionInfo{.number = 5,
               .name = "sight",
               .member = option_member<&GameOptions::sight>,
               .words = sight_words,
               .ranked = true,
               .label = msgid("Ghosts see"),
               .help = msgid("Near is hide-and-seek: a ghost sees only what is close by."),
               .describe = [](int) { return tr("hide-and-seek"); },
               .usage = "How much of the maze the ghosts see, in versus"},
    OptionInfo{.number = 6,
               .name = "minutes",
               .member = option_member<&GameOptions::minutes>,
               .least = 1,
               .most = race::most_minutes,
               .label = msgid("Minutes"),
               .describe = [](int n) { return tr_n("{n} minute", "{n} minutes", n); },
               .usage = "The length of a race"},
    OptionInfo{.number = 7,
               .name = "overflow",
               .member = option_member<&GameOptions::overflow>,
               .words = overflow_words,
               .ranked = true,
               .for_rooms = true,
               .label = msgid("Big groups"),
               .help = msgid("With too few seats: play several heats at once, or take turns."),
               .describe = [](int) { return tr("taking turns"); },
               .usage = "With too few seats: several matches at once, or a fair queue"},
};

/// Null for an unknown name.
const OptionInfo* find_option(std::string_view name);
/// In a menu's order.
std::vector<const OptionInfo*> options_of(Mode mode);
/// What a menu steps through.
std::vector<int> menu_values(const OptionInfo& option, Mode mode);
/// The first that has been changed although the mode does not have it, or null.
const OptionInfo* foreign_option(Mode mode, const GameOptions& options);

/// The number and then the value of each option that is not at its default, in order of number.
std::vector<std::int32_t> to_numbers(const GameOptions& options);
/// Takes any numbers. Empty for an option that this release lacks, or a value out of bounds.
std::optional<GameOptions> options_from_numbers(std::span<const std::int32_t> numbers);

/// Whether each is within its bounds, for values from a file or the network.
bool is_valid(const GameOptions& options);

/// With whatever makes no difference in that mode at its default, so that equal games compare
/// equal.
GameOptions in_effect(Mode mode, GameOptions options);

/// How many bots play beside that many people, who come first.
int bot_count(Mode mode, const GameOptions& options, int people);

/// Those of them that share the people's maze, and so play inside the tick.
int bots_in_maze(Mode mode, const GameOptions& options, int people);

/// Whether a game counts for high scores: it begins on level 1, and only `ranked` options are
/// changed.
bool is_standard(Mode mode, int level, const GameOptions& options);

}  // namespace pacman
