#include "client/gui/screens/mazes.hpp"

#include "client/gui/collection/kept_mazes.hpp"
#include "client/gui/editor/draft_view.hpp"
#include "client/gui/screens/editor.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/play.hpp"
#include "client/gui/screens/practice.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/sharing.hpp"
#include "protocol/crypto.hpp"

namespace pacman::gui {
namespace {

constexpr int least_side = 11;

Item side_row(const char* id, Sentence label, int& side, const std::function<void()>& then) {
  return choice(id, std::move(label), side, [&side, then](int by) {
    side = std::clamp(side + by, least_side, max_maze_side);
    then();
  });
}

}  // namespace

std::optional<protocol::GamePlan> plan_for_maze(Context& context, const OwnMaze& maze) try {
  const std::shared_ptr<const Maze> parsed = parse_maze(maze.text);
  return protocol::GamePlan{
      {.rule_set = context.settings().game.rules,
       .maze_name = protocol::name_for_maze_file(maze.name + ".txt", *parsed)},
      parsed};
} catch (const InputError& error) {
  context.toasts().show(error.sentence());
  return std::nullopt;
}

Page MazesScreen::page() const {
  return {.title = tr("Your mazes"),
          .text = tr("Any game or room of yours can be played in one."),
          .width = 216};
}

std::vector<Item> MazesScreen::items() {
  // They are listed again whenever another screen has been over this one.
  if (context_.now() - std::exchange(listed_, context_.now()).value_or(-1) > 0.2)
    context_.attempt([this] { files_ = kept_mazes(context_.shelf()); });
  std::vector rows{navigator_.row_to<NewMazeScreen>("new", tr("Draw a new one")),
                   open_row(context_)};
  for (const std::string& file : files_) {
    rows.push_back(button("maze " + file, name_of_maze_file(file), [this, file] {
      context_.attempt([&] {
        navigator_.open<MazeScreen>(OwnMaze{
            name_of_maze_file(file), read_kept_maze(context_.shelf(), file).value_or(""), file});
      });
      listed_.reset();
    }));
  }
  rows.push_back(back_button());
  return rows;
}

void DraftMenuScreen::draw_side(Canvas& canvas, Rect area) {
  if (area.height >= to_float(draft_.height()))
    draw_draft(canvas, draft_, {area, draft_}, *context_.look().palette);
}

NewMazeScreen::NewMazeScreen(Context& context) : DraftMenuScreen(context, MazeDraft("")) {
  make_draft();
}

void NewMazeScreen::make_draft() {
  const std::shared_ptr<const Maze> maze =
      origin_ == random_maze_name ? generate_maze(protocol::random_value<std::uint32_t>())
                                  : builtin_maze(origin_);
  draft_ = maze ? MazeDraft(maze->text()) : MazeDraft::empty(width_, height_);
}

Page NewMazeScreen::page() const { return GamePicker::page(tr("New maze")); }

std::vector<Item> NewMazeScreen::items() {
  const auto step = [this](int by) {
    std::vector<std::string> origins{"", std::string(random_maze_name)};
    origins.insert(origins.end(), builtin_maze_names().begin(), builtin_maze_names().end());
    origin_ = neighbour(origins, origin_, by);
    make_draft();
  };
  std::vector rows{button("draw", tr("Draw"),
                          [this] {
                            navigator_.close();
                            navigator_.open<MazeScreen>(
                                OwnMaze{context_.translate(tr("my maze")), draft_.text()},
                                /*begins_in_editor=*/true);
                          }),
                   choice("origin", tr("Start from"),
                          origin_.empty() ? tr_in("a maze", "empty") : maze_label(origin_), step)};
  if (origin_.empty()) {
    rows.push_back(side_row("width", tr("Width"), width_, [this] { make_draft(); }));
    rows.push_back(side_row("height", tr("Height"), height_, [this] { make_draft(); }));
  }
  rows.push_back(back_button());
  return rows;
}

MazeScreen::MazeScreen(Context& context, OwnMaze maze, bool begins_in_editor)
    : DraftMenuScreen(context, MazeDraft(maze.text)),
      maze_(std::move(maze)),
      wants_editor_(begins_in_editor) {}

void MazeScreen::update() {
  MenuScreen::update();
  if (std::exchange(wants_editor_, false)) edit();
}

void MazeScreen::keep() {
  if (!maze_.file.empty()) return;
  context_.attempt([this] {
    maze_.file = keep_maze(context_.shelf(), maze_.name, maze_.text);
    maze_.name = name_of_maze_file(maze_.file);
  });
}

// Where nothing can be stored, it can still be drawn, played and copied.
void MazeScreen::edit() {
  keep();
  navigator_.open<EditorScreen>(maze_, draft_);
}

// Whoever had chosen it for their games goes on with its replacement.
void MazeScreen::discard(const std::string& replacement) {
  discard_kept_maze(context_.shelf(), maze_.file);
  std::string& chosen = context_.settings().game.maze_file;
  if (chosen == maze_.file) chosen = replacement;
  maze_.file = replacement;
}

void MazeScreen::rename(const std::string& name) {
  context_.attempt([&] {
    const std::string file = keep_maze(context_.shelf(), name, maze_.text);
    if (file != maze_.file) discard(file);
    maze_.name = name_of_maze_file(file);
  });
}

Page MazeScreen::page() const {
  const std::size_t mistakes = draft_.mistakes().size();
  return GamePicker::page(
      maze_.name,
      mistakes > 0 ? tr_n("It has {n} mistake.", "It has {n} mistakes.", mistakes) : Sentence());
}

std::vector<Item> MazeScreen::items() {
  std::vector<Item> rows;
  if (draft_.mistakes().empty()) {
    rows.push_back(button("play", tr("Play"), [this] {
                     if (const std::optional game = plan_for_maze(context_, maze_))
                       navigator_.with_name(
                           [&navigator = navigator_, game = *game] { navigator.play(game); });
                   }).with_help(warning_before_new_game(context_)));
  }
  if (maze_.file.empty()) rows.push_back(button("keep", tr("Keep this maze"), [this] { keep(); }));
  rows.push_back(button("edit", tr("Edit"), [this] { edit(); }));
  rows.push_back(button("copy", tr("Copy as a link"), [this] {
    copy_maze(context_, {maze_.name, draft_.text()});
  }));
  rows.push_back(button("save", tr("Save as a file"), [this] {
    save_maze(context_, {maze_.name, draft_.text()});
  }));
  if (!maze_.file.empty()) {
    rows.push_back(button("rename", tr("Rename"), [this] {
      navigator_.open<NameScreen>(
          tr("Rename"), maze_.name, [this](const std::string& name) { rename(name); },
          tr("What is this maze called?"));
    }));
    rows.push_back(button("delete", tr("Delete"), [this] {
      navigator_.open<QuestionScreen>(
          Question{tr("Delete this maze?"), tr("It cannot be brought back."), tr("Keep it"),
                   tr("Delete it")},
          [this] {
            if (context_.attempt([this] { discard(""); })) back();
          });
    }));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
