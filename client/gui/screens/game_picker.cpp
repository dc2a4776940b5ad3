#include "client/gui/screens/game_picker.hpp"

#include <pacman/names.hpp>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/maze_file.hpp"
#include "client/gui/view/board.hpp"

namespace pacman::gui {
namespace {

constexpr int bots_for_one = 2;

std::vector<int> numbers(int first, int last) {
  std::vector<int> all;
  for (int number = first; number <= last; ++number) all.push_back(number);
  return all;
}

template <typename Value>
Item value_row(std::string label, std::string_view shown, Value& value, std::vector<Value> values) {
  return choice(std::move(label), std::string(shown), [&value, values = std::move(values)](int by) {
    value = neighbour(values, value, by);
  });
}

Item number_row(std::string label, int& number, std::vector<int> values,
                std::optional<int> automatic = std::nullopt) {
  return value_row(std::move(label), number == automatic ? "auto" : std::to_string(number), number,
                   std::move(values));
}

void add_rows_of_mode(const ModeInfo& mode, GameOptions& options, std::vector<Item>& rows) {
  if (mode.has_lives) rows.push_back(number_row("Lives", options.lives, numbers(1, max_lives)));
  if (mode.has_target) {
    const std::vector targets{usual_target, min_target, 2000,  3000,      5000,
                              8000,         10000,      20000, max_target};
    rows.push_back(number_row("Target", options.target, targets, usual_target)
                       .with_help("The score that wins. Auto suits the maze and the company."));
  }
  if (mode.has_rounds) {
    rows.push_back(number_row("Rounds", options.rounds, numbers(1, max_rounds_to_win))
                       .with_help("The first to take this many rounds wins."));
  }
  if (mode.has_sight) {
    rows.push_back(
        value_row("Ghosts see", name_of(options.sight), options.sight, {Sight::nearby, Sight::all})
            .with_help("Near is hide-and-seek: a ghost sees only what is close by."));
  }
  rows.push_back(number_row("Bots", options.bots, numbers(usual_bots, mode.seats - 1), usual_bots)
                     .with_help("They take the seats that people leave free."));
  rows.push_back(value_row("Bots' skill", name_of(options.skill), options.skill,
                           {Skill::easy, Skill::normal, Skill::hard}));
}

}  // namespace

GamePicker::GamePicker(Context& context, GamePreferences& chosen, bool solo)
    : context_(context), chosen_(chosen), solo_(solo) {
  if (chosen.maze_file.empty()) return;
  try {
    use_file(context.platform().maze_files.read(chosen.maze_file));
  } catch (const InputError& error) {
    context.notify("Your maze file was left out: " + protocol::printable(error.what()));
  }
}

Page GamePicker::page(std::string title, std::string text) {
  return {.title = std::move(title), .text = std::move(text), .width = 216, .side = {96, 84}};
}

std::vector<Item> GamePicker::main_rows() {
  std::vector<Mode> modes;
  for (std::size_t each = 0; each < mode_table.size(); ++each)
    modes.push_back(static_cast<Mode>(each));
  std::vector<Item> rows = maze_rows();
  rows.insert(rows.begin(), value_row("Mode", mode_label(chosen_.mode, solo_), chosen_.mode, modes)
                                .with_help(mode_summary(chosen_.mode, solo_)));
  rows.push_back(button("More options", [this] {
                   context_.open<GameOptionsScreen>(*this);
                 }).with_help("Bots, the length of a match, and a maze file of your own."));
  return rows;
}

std::vector<Item> GamePicker::maze_rows() {
  return {
      value_row("Rules", name_of(chosen_.rules), chosen_.rules, {RuleSet::arcade, RuleSet::casual})
          .with_help(chosen_.rules == RuleSet::arcade
                         ? "The 1980 game: fruit, cornering, and faster every level."
                         : "Slower and simpler, and the same on every level."),
      choice("Maze", maze_name(), [this](int by) { step_maze(by); })
          .with_help(maze_name() == random_maze_name ? "A new maze for every game, in this style."
                                                     : "")};
}

std::vector<Item> GamePicker::other_rows() {
  std::vector<Item> rows{
      button("Maze file", [this] { context_.open<MazeFileScreen>(*this, chosen_.maze_file); })
          .with_value(uses_own_maze_ ? maze_name() : "")
          .with_help("A maze of your own, drawn in a text file. Guests get it from you."),
      number_row("Level", chosen_.level, {1, 2, 3, 5, 7, 9, 13, 17, 21})};
  add_rows_of_mode(mode_info(chosen_.mode), chosen_.options(), rows);
  rows.push_back(button("Standard game", [this] {
                   chosen_.level = 1;
                   chosen_.options() = GameOptions{.sight = chosen_.options().sight};
                 }).with_help("Puts these back. Only standard games count for high scores."));
  return rows;
}

void GamePicker::use_file(const MazeFile& file) {
  std::shared_ptr<const Maze> maze = parse_maze(file.text);
  own_maze_ = {protocol::name_for_maze_file(file.name, *maze), std::move(maze), file.path};
  use_own_maze(true);
}

void GamePicker::use_own_maze(bool use) {
  uses_own_maze_ = use;
  chosen_.maze_file = use && own_maze_ ? own_maze_->path : "";
}

void GamePicker::adopt(const protocol::GamePlan& game) {
  chosen_.mode = game.mode;
  chosen_.rules = game.rule_set;
  chosen_.level = game.level;
  chosen_.options() = game.options;
  const bool builtin = protocol::is_builtin_maze(game.maze_name);
  if (builtin) {
    chosen_.maze = game.maze_name == default_maze_name(game.rule_set) ? "" : game.maze_name;
  } else if (!own_maze_ || own_maze_->name != game.maze_name) {
    own_maze_ = {game.maze_name, game.maze, ""};
  }
  use_own_maze(!builtin);
}

std::string GamePicker::maze_name() const {
  if (uses_own_maze_ && own_maze_) return own_maze_->name;
  return chosen_.maze.empty() ? std::string(default_maze_name(chosen_.rules)) : chosen_.maze;
}

void GamePicker::step_maze(int by) {
  const std::span<const std::string_view> builtin = builtin_maze_names();
  std::vector<std::string> names(builtin.begin(), builtin.end());
  names.emplace_back(random_maze_name);
  if (own_maze_ && !protocol::is_builtin_maze(own_maze_->name)) names.push_back(own_maze_->name);
  const std::string next = neighbour(names, maze_name(), by);
  use_own_maze(!protocol::is_builtin_maze(next));
  // The rules' own maze goes on following the rules.
  if (!uses_own_maze_) chosen_.maze = next == default_maze_name(chosen_.rules) ? "" : next;
}

protocol::GamePlan GamePicker::plan() const {
  protocol::GamePlan game = plan_for_company();
  // A lone player gets to be a ghost only if there is somebody else to be Pac-Man.
  if (solo_ && mode_info(game.mode).people_play_ghosts && game.options.bots == usual_bots)
    game.options.bots = bots_for_one;
  return game;
}

protocol::GamePlan GamePicker::plan_for_company() const {
  protocol::GameChoice game = chosen_.choice();
  if (!uses_own_maze_ || !own_maze_) return protocol::plan_builtin(game).value();
  game.maze_name = own_maze_->name;
  return {game, own_maze_->maze};
}

void GamePicker::draw_preview(Canvas& canvas, Rect area) {
  std::shared_ptr<const Maze> maze =
      uses_own_maze_ && own_maze_ ? own_maze_->maze : builtin_maze(maze_name());
  if (!maze) maze = random_sample_ ? random_sample_ : random_sample_ = generate_maze(0);
  if (std::exchange(previewed_, maze) != maze) preview_.reset();
  const float fitting = std::min(area.width / to_float(maze->width() + 1),
                                 area.height / to_float(maze->height() + 1));
  if (fitting < 1) return;
  const int tile = static_cast<int>(fitting);
  if (!preview_ || preview_->tile() != tile) preview_.emplace(wall_grid(*maze), tile);
  const auto& picture = preview_->picture(wall_colours(*context_.look().palette, chosen_.mode, 1));
  const Vec size{to_float(picture->width), to_float(picture->height)};
  canvas.picture(picture, rounded(area.centre() - size * 0.5F - Vec{0, canvas.unit()}),
                 rgb(0xffffff));
}

Page GameOptionsScreen::page() const {
  const protocol::GamePlan game = picker_.plan();
  // A server keeps no table for a maze that it is sent, only for one that it starts with.
  const SessionController* controller = context_.controller();
  const client::RoomView* room = controller != nullptr ? controller->room() : nullptr;
  const bool has_table =
      controller == nullptr || protocol::is_builtin_maze(game.maze_name) ||
      (room != nullptr && room->info.ranked && room->maze->text() == game.maze->text());
  return GamePicker::page("Options", has_table && protocol::is_standard(game)
                                         ? "This game counts for high scores."
                                         : "This game does not count for high scores.");
}

std::vector<Item> GameOptionsScreen::items() {
  std::vector<Item> rows = picker_.other_rows();
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
