#include "arguments.hpp"

#include <nanobind/stl/string.h>

#include <algorithm>
#include <limits>
#include <vector>

#include <pacman/names.hpp>

namespace pacman::python {
namespace {

using agents::Options;

/// As Python would show it, and no longer than suits a message.
std::string quoted(nb::handle value) {
  constexpr std::size_t longest = 60;
  return nb::cast<std::string>(nb::repr(value)[nb::slice(longest)]);
}

bool is_word(nb::handle value, std::string_view word) {
  return nb::isinstance<nb::str>(value) && value.equal(nb::str(word.data(), word.size()));
}

std::string complaint(std::string_view name, std::string_view wanted, nb::handle value) {
  return std::string(name) + " must be " + std::string(wanted) + ", not " + quoted(value);
}

[[noreturn]] void refuse_type(std::string_view name, std::string_view wanted, nb::handle value) {
  throw nb::type_error(complaint(name, wanted, value).c_str());
}

template <typename Integer>
Integer whole_number(std::string_view name, nb::handle value, std::string_view bounds) {
  const nb::object index = nb::steal(PyNumber_Index(value.ptr()));
  if (!index.is_valid()) PyErr_Clear();
  if (!index.is_valid() || nb::isinstance<nb::bool_>(value)) refuse_type(name, "an integer", value);
  Integer number = 0;
  if (!nb::try_cast(index, number)) throw InputError(complaint(name, bounds, value));
  return number;
}

/// The place of `value` among `words`.
std::size_t choice_from(std::string_view name, nb::handle value,
                        const std::vector<std::string_view>& words) {
  std::string wanted = "one of";
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (is_word(value, words[index])) return index;
    wanted.append(index == 0 ? " '" : ", '").append(words[index]).append("'");
  }
  throw InputError(complaint(name, wanted, value));
}

/// Any enumerator up to `last`, by its name.
template <typename Enum>
Enum enumerator_from(std::string_view name, nb::handle value, Enum last) {
  std::vector<std::string_view> words;
  for (int index = 0; index <= static_cast<int>(last); ++index) {
    words.push_back(name_of(static_cast<Enum>(index)));
  }
  return static_cast<Enum>(choice_from(name, value, words));
}

struct Argument {
  std::string_view name;
  nb::handle value;

  int integer() const { return integer_from(name, value); }
  double real() const {
    double number = 0;
    if (!nb::try_cast(value, number)) refuse_type(name, "a number", value);
    return number;
  }
  bool flag() const {
    if (!nb::isinstance<nb::bool_>(value)) refuse_type(name, "True or False", value);
    return nb::cast<bool>(value);
  }
  auto up_to(auto last) const { return enumerator_from(name, value, last); }
};

void require_set_size(std::size_t mazes) {
  if (mazes < 1 || mazes > max_mazes)
    throw InputError("a set must have from 1 to " + std::to_string(max_mazes) + " mazes");
}

/// As in Procgen, a number of 0 is no limit.
void set_range_of_mazes(Options& options, nb::handle number, nb::handle start) {
  const int count = number.is_none() ? 0 : integer_from("num_mazes", number);
  const std::uint64_t first = start.is_none() ? 0 : seed_from(start);
  if (count == 0 && first != 0) throw InputError("start_maze needs num_mazes");
  if (count == 0) return;
  if (!options.game.random_mazes || !options.mazes.empty())
    throw InputError("num_mazes needs maze='random'");
  require_set_size(count);
  for (int maze = 0; maze < count; ++maze) options.mazes.push_back(first + maze);
}

void set_maze(Options& options, Argument given) {
  if (nb::isinstance<nb::tuple>(given.value)) {
    require_set_size(nb::len(given.value));
    for (const nb::handle seed : given.value) options.mazes.push_back(seed_from(seed));
    options.game.random_mazes = true;
    return;
  }
  if (nb::bytes picture; nb::try_cast(given.value, picture)) {
    try {
      options.game.maze = parse_maze({picture.c_str(), picture.size()});
    } catch (const InputError& error) {
      throw InputError(std::string("the maze cannot be played: ") + error.what());
    }
    return;
  }
  if (!nb::isinstance<nb::str>(given.value))
    throw InputError(
        complaint(given.name, "a name, a file, a picture or a list of seeds", given.value));
  std::vector names(builtin_maze_names().begin(), builtin_maze_names().end());
  names.push_back(random_maze_name);
  const std::string_view name = names[choice_from(given.name, given.value, names)];
  options.game.maze = builtin_maze(name);
  options.game.random_mazes = name == random_maze_name;
}

void set_episode(Options& options, Argument given) {
  const std::size_t choice = choice_from(given.name, given.value, {"life", "level", "game"});
  options.episode = static_cast<agents::Lasts>(choice);
}

int option_value(const OptionInfo& option, nb::handle value) {
  if (option.words.empty()) return integer_from(option.name, value);
  std::vector<std::string_view> words(option.words.size());
  std::ranges::transform(option.words, words.begin(), &Msgid::english);
  return static_cast<int>(choice_from(option.name, value, words));
}

struct Keyword {
  std::string_view name;
  void (*set)(Options&, Argument);
};

RuleSet last_rule_set() { return static_cast<RuleSet>(rule_set_table().size() - 1); }
constexpr auto last_mode = static_cast<Mode>(mode_table.size() - 1);

/// Those that are not in `option_table`.
constexpr auto known_keywords = std::to_array<Keyword>({
    {"rules", [](Options& o, Argument a) { o.game.rules = a.up_to(last_rule_set()); }},
    {"maze", set_maze},
    // These two are read last, since they depend on `maze`.
    {"num_mazes", [](Options&, Argument) {}},
    {"start_maze", [](Options&, Argument) {}},
    {"level", [](Options& o, Argument a) { o.game.level = a.integer(); }},
    {"mode", [](Options& o, Argument a) { o.game.mode = a.up_to(last_mode); }},
    {"players", [](Options& o, Argument a) { o.game.players = a.integer(); }},
    {"observation", [](Options& o, Argument a) { o.observation = observation_from(a.value); }},
    {"ticks_per_step", [](Options& o, Argument a) { o.ticks_per_step = a.integer(); }},
    {"sticky_actions", [](Options& o, Argument a) { o.sticky_actions = a.real(); }},
    {"max_start_delay", [](Options& o, Argument a) { o.max_start_delay = a.integer(); }},
    {"episode", set_episode},
    {"max_ticks", [](Options& o, Argument a) { o.max_ticks = a.integer(); }},
    {"max_episode_steps", [](Options& o, Argument a) { o.max_episode_steps = a.integer(); }},
    {"reward_clip", [](Options& o, Argument a) { o.reward_clip = a.real(); }},
    {"death_penalty", [](Options& o, Argument a) { o.death_penalty = a.real(); }},
    {"win_reward", [](Options& o, Argument a) { o.win_reward = a.real(); }},
    {"record", [](Options& o, Argument a) { o.record = a.flag(); }},
});

void set_keyword(Options& options, nb::handle key, nb::handle value) {
  std::string names;
  const auto is_named = [&](std::string_view name) {
    names.append(names.empty() ? "" : ", ").append(name);
    return is_word(key, name);
  };
  for (const Keyword& keyword : known_keywords) {
    if (!is_named(keyword.name)) continue;
    if (!value.is_none()) keyword.set(options, {keyword.name, value});
    return;
  }
  for (const OptionInfo& option : option_table) {
    if (option.for_rooms || !is_named(option.name)) continue;
    if (!value.is_none()) option.set(options.game.options, option_value(option, value));
    return;
  }
  throw nb::type_error(
      ("there is no option " + quoted(key) + "; the options are " + names).c_str());
}

}  // namespace

Options options_from(const nb::dict& keywords) {
  Options options;
  for (const auto [key, value] : keywords) set_keyword(options, key, value);
  set_range_of_mazes(options, keywords.attr("get")("num_mazes"),
                     keywords.attr("get")("start_maze"));
  return options;
}

agents::Start start_from(const nb::dict& options) {
  agents::Start start;
  for (const auto [key, value] : options) {
    if (!is_word(key, "level") && !is_word(key, "maze"))
      throw InputError("a reset has no option " + quoted(key) +
                       "; it takes 'level', 'maze' and, in a vector, 'reset_mask'");
    if (is_word(key, "level") && !value.is_none()) start.level = integer_from("level", value);
    if (is_word(key, "maze") && !value.is_none()) start.maze = seed_from(value);
  }
  return start;
}

int integer_from(std::string_view name, nb::handle value) {
  return whole_number<int>(name, value, "far nearer to 0");
}

std::uint64_t seed_from(nb::handle value) {
  return whole_number<std::uint64_t>("a seed", value, "from 0 to 2**64 - 1");
}

Direction action_from(std::int64_t number) {
  if (number >= 0 && number < std::ssize(all_directions)) return static_cast<Direction>(number);
  throw InputError("an action must be 0 (up), 1 (left), 2 (down) or 3 (right), not " +
                   std::to_string(number));
}

BotKind bot_from(nb::handle value) { return enumerator_from("the bot", value, BotKind::survivor); }

agents::Observation observation_from(nb::handle value) {
  return enumerator_from("observation", value, agents::Observation::gray);
}

agents::AutoReset auto_reset_from(nb::handle value) {
  return static_cast<agents::AutoReset>(
      choice_from("autoreset_mode", value, {"NextStep", "SameStep", "Disabled"}));
}

}  // namespace pacman::python
