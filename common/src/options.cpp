#include <pacman/options.hpp>

#include <algorithm>

namespace pacman {
namespace {

constexpr bool has_option(const ModeInfo& mode, const OptionInfo& option) {
  return std::ranges::find(mode.options, option.name) != mode.options.end();
}

static_assert(std::ranges::is_sorted(option_table, std::less_equal(), &OptionInfo::number),
              "each option's number must be above the last");

}  // namespace

const OptionInfo* find_option(std::string_view name) {
  const auto found = std::ranges::find(option_table, name, &OptionInfo::name);
  return found == option_table.end() ? nullptr : &*found;
}

std::vector<const OptionInfo*> options_of(Mode mode) {
  std::vector<const OptionInfo*> options;
  for (const std::string_view name : mode_info(mode).options) {
    if (!name.empty()) options.push_back(find_option(name));
  }
  return options;
}

std::vector<int> menu_values(const OptionInfo& option, Mode mode) {
  std::vector<int> values(option.steps.begin(), option.steps.end());
  for (int value = option.least; option.steps.empty() && value <= option.most; ++value) {
    values.push_back(value);
  }
  if (option.name == "bots")
    std::erase_if(values, [mode](int bots) { return bots >= most_players(mode); });
  if (option.automatic) values.insert(values.begin(), *option.automatic);
  return values;
}

const OptionInfo* foreign_option(Mode mode, const GameOptions& options) {
  for (const OptionInfo& option : option_table) {
    if (option.get(options) != option.standard() && !has_option(mode_info(mode), option)) {
      return &option;
    }
  }
  return nullptr;
}

std::vector<std::int32_t> to_numbers(const GameOptions& options) {
  std::vector<std::int32_t> numbers;
  for (const OptionInfo& option : option_table) {
    if (option.get(options) == option.standard()) continue;
    numbers.push_back(option.number);
    numbers.push_back(option.get(options));
  }
  return numbers;
}

std::optional<GameOptions> options_from_numbers(std::span<const std::int32_t> numbers) {
  GameOptions options;
  for (const OptionInfo& option : option_table) {
    if (numbers.size() < 2 || numbers[0] != option.number) continue;
    if (!option.allows(numbers[1])) return std::nullopt;
    option.set(options, numbers[1]);
    numbers = numbers.subspan(2);
  }
  return numbers.empty() ? std::optional(options) : std::nullopt;
}

bool is_valid(const GameOptions& options) {
  return std::ranges::all_of(
      option_table, [&](const OptionInfo& option) { return option.allows(option.get(options)); });
}

GameOptions in_effect(Mode mode, GameOptions options) {
  constexpr GameOptions standard;
  if (options == standard) return options;
  while (const OptionInfo* option = foreign_option(mode, options)) {
    option->set(options, option->standard());
  }
  // A field's usual bots make way for people, and so many that were asked for do not.
  const int usual = bot_count(mode, standard, 1);
  if (bot_count(mode, options, 1) == usual && (usual == 0 || !has_own_mazes(mode)))
    options.bots = usual_bots;
  if (bot_count(mode, options, 1) == 0) options.skill = standard.skill;
  return options;
}

int bot_count(Mode mode, const GameOptions& options, int people) {
  const ModeInfo& info = mode_info(mode);
  const int wanted = options.bots == usual_bots ? info.usual_players - people : options.bots;
  const int bots = std::max(wanted, info.fewest_players - people);
  return std::max(0, std::min(bots, most_players(mode) - people));
}

int bots_in_maze(Mode mode, const GameOptions& options, int people) {
  return has_own_mazes(mode) ? 0 : bot_count(mode, options, people);
}

bool is_standard(Mode mode, int level, const GameOptions& options) {
  GameOptions heeded = in_effect(mode, options);
  // What a lone player is offered must count.
  if (heeded.bots > 0 && heeded.bots == mode_info(mode).solo_bots) heeded.bots = usual_bots;
  return level == 1 && std::ranges::all_of(option_table, [&](const OptionInfo& option) {
           return option.ranked || option.get(heeded) == option.standard();
         });
}

}  // namespace pacman
