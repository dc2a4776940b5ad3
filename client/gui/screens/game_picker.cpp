#include "client/gui/screens/game_picker.hpp"

#include "client/gui/collection/kept_mazes.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/file.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/sharing.hpp"
#include "client/gui/view/board.hpp"

namespace pacman::gui {
namespace {

// For an enum that has so many values.
template <typename Enum>
std::function<void(int)> stepping(Enum& value, std::size_t count) {
  return [&value, count](int by) {
    value = static_cast<Enum>((static_cast<std::size_t>(value) + count + by) % count);
  };
}

Sentence describe_usual_bots(Mode mode, bool solo) {
  const ModeInfo& info = mode_info(mode);
  if (info.own_mazes && info.usual_players > 0) return tr("fill to {count}", info.usual_players);
  if (info.usual_players > 0) return tr("fill the seats");
  return tr("{count} (standard)", solo ? info.solo_bots : 0);
}

Item option_row(const OptionInfo& option, Mode mode, bool solo, GameOptions& options) {
  const int value = option.get(options);
  Sentence shown = option.words.empty() ? Sentence(value) : option.words[value];
  if (value == option.automatic)
    shown = option.name == "bots" ? describe_usual_bots(mode, solo) : tr("standard");
  const auto step = [&option, mode, &options](int by) {
    option.set(options, neighbour(menu_values(option, mode), option.get(options), by));
  };
  return choice(std::string(option.name), option.label, shown, step).with_help(option.help);
}

}  // namespace

GamePicker::GamePicker(Context& context, GamePreferences& chosen, bool solo)
    : context_(context), chosen_(chosen), solo_(solo) {
  read_file_again();
}

// A kept maze goes by its bare file name.
UserFile GamePicker::read_file(const std::string& path) const {
  const std::optional kept = read_kept_maze(context_.shelf(), path);
  return kept ? UserFile{path, *kept, path} : context_.platform().user_files.read(path);
}

void GamePicker::read_file_again() try {
  if (!chosen_.maze_file.empty()) use_file(read_file(chosen_.maze_file));
} catch (const std::runtime_error& error) {
  uses_own_maze_ = false;
  context_.toasts().show(tr("Your maze file was left out: {cause}",
                            protocol::printable(context_.translate(cause_of(error)))));
}

Page GamePicker::page(Sentence title, Sentence text) {
  return {.title = std::move(title), .text = std::move(text), .width = 216, .side = {96, 84}};
}

std::vector<Item> GamePicker::main_rows() {
  const RuleSetInfo& rules = rule_set_info(chosen_.rules);
  const bool random = maze_name() == random_maze_name;
  return {choice("mode", tr("Mode"), mode_label(chosen_.mode, solo_),
                 stepping(chosen_.mode, mode_table.size()))
              .with_help(mode_help(chosen_.mode, solo_)),
          choice("rules", tr("Rules"), rules.name, stepping(chosen_.rules, rule_set_table().size()))
              .with_help(rules.help),
          choice("maze", tr("Maze"), maze_label(maze_name()), [this](int by) { step_maze(by); })
              .with_help(random ? tr("A new maze for every game, in this style.") : Sentence()),
          button("more_options", tr("More options"), [this] {
            context_.navigator().open<GameOptionsScreen>(*this);
          }).with_help(tr("Bots, the length of a match, and a maze file of your own."))};
}

std::vector<Item> GamePicker::other_rows() {
  std::vector<Item> rows{
      button("maze_file", tr("Maze file"),
             [this] {
               const auto take = [this](const UserFile& file) {
                 use_file(maze_in(file));
                 return nullptr;
               };
               context_.navigator().open<FileScreen>(tr("Maze file"), take, chosen_.maze_file);
             })
          .with_value(uses_own_maze_ ? maze_name() : Sentence())
          .with_help(tr("A maze of your own, drawn in a text file. Guests get it from you.")),
      choice("level", tr("Level"), chosen_.level, [this](int by) {
        chosen_.level = neighbour({1, 2, 3, 5, 7, 9, 13, 17, 21}, chosen_.level, by);
      })};
  for (const OptionInfo* option : options_of(chosen_.mode)) {
    if (!solo_ || !option->for_rooms)
      rows.push_back(option_row(*option, chosen_.mode, solo_, chosen_.options()));
  }
  rows.push_back(button("standard_game", tr("Standard game"), [this] {
                   chosen_.level = 1;
                   for (const OptionInfo& option : option_table) {
                     if (!option.ranked) option.set(chosen_.options(), option.standard());
                   }
                 }).with_help(tr("Puts these back. Only standard games count for high scores.")));
  return rows;
}

void GamePicker::use_file(UserFile file) {
  std::shared_ptr<const Maze> maze = parse_maze(file.text);
  // It could not be read again.
  if (file.path.empty())
    context_.attempt([&] {
      file.name = file.path = keep_maze(context_.shelf(), name_of_maze_file(file.name), file.text);
    });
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
    chosen_.maze =
        game.maze_name == default_maze_name(game.rule_set, game.mode) ? "" : game.maze_name;
  } else if (!own_maze_ || own_maze_->name != game.maze_name) {
    own_maze_ = {game.maze_name, game.maze, ""};
  }
  use_own_maze(!builtin);
}

std::string GamePicker::maze_name() const {
  if (uses_own_maze_ && own_maze_) return own_maze_->name;
  return chosen_.maze.empty() ? std::string(default_maze_name(chosen_.rules, chosen_.mode))
                              : chosen_.maze;
}

std::vector<GamePicker::OwnMaze> GamePicker::playable_kept_mazes() const {
  std::vector<OwnMaze> mazes;
  context_.attempt([&] {
    for (const std::string& file : kept_mazes(context_.shelf())) {
      try {
        const std::shared_ptr<const Maze> maze = parse_maze(read_file(file).text);
        mazes.push_back({protocol::name_for_maze_file(file, *maze), maze, file});
      } catch (const InputError&) {
        continue;  // It is still being drawn.
      }
    }
  });
  return mazes;
}

void GamePicker::step_maze(int by) {
  const std::span<const std::string_view> builtin = builtin_maze_names();
  std::vector<std::string> names(builtin.begin(), builtin.end());
  names.emplace_back(random_maze_name);
  std::vector<OwnMaze> own = playable_kept_mazes();
  if (own_maze_ && std::ranges::count(own, own_maze_->name, &OwnMaze::name) == 0)
    own.push_back(*own_maze_);
  for (const OwnMaze& maze : own) {
    if (std::ranges::count(names, maze.name) == 0) names.push_back(maze.name);
  }
  const std::string next = neighbour(names, maze_name(), by);
  if (const auto found = std::ranges::find(own, next, &OwnMaze::name); found != own.end())
    own_maze_ = *found;
  use_own_maze(!protocol::is_builtin_maze(next));
  // The rules' own maze goes on following the rules.
  if (!uses_own_maze_)
    chosen_.maze = next == default_maze_name(chosen_.rules, chosen_.mode) ? "" : next;
}

protocol::GamePlan GamePicker::plan() const {
  protocol::GamePlan game = plan_for_company();
  const int bots = mode_info(game.mode).solo_bots;
  if (solo_ && bots > 0 && game.options.bots == usual_bots) game.options.bots = bots;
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

void start_next_game(Context& context, bool is_final) {
  Visit& visit = *context.visit();
  const client::RoomView& room = *visit.room();
  if (!protocol::is_builtin_maze(room.game.maze_name)) {
    const protocol::GamePlan file = GamePicker(context, context.settings().game).plan();
    if (file.maze_name == room.game.maze_name && file.maze->text() != room.maze->text())
      visit.request(protocol::SetGame{.game = protocol::encode_game({room.game, file.maze})});
  }
  visit.request(protocol::StartGame{.is_final = is_final});
}

Page GameOptionsScreen::page() const {
  const protocol::GamePlan game = picker_.plan();
  // A server keeps no table for a maze that it is sent, only for one that it starts with.
  const Visit* visit = context_.visit();
  const client::RoomView* room = visit != nullptr ? visit->room() : nullptr;
  const bool has_table =
      visit == nullptr || protocol::is_builtin_maze(game.maze_name) ||
      (room != nullptr && room->ranked && room->maze->text() == game.maze->text());
  return GamePicker::page(tr("Options"), has_table && protocol::is_standard(game)
                                             ? tr("This game counts for high scores.")
                                             : tr("This game does not count for high scores."));
}

std::vector<Item> GameOptionsScreen::items() {
  std::vector<Item> rows = picker_.other_rows();
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
