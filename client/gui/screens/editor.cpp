#include "client/gui/screens/editor.hpp"

#include "client/gui/collection/kept_mazes.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/practice.hpp"
#include "client/gui/screens/steering.hpp"
#include "client/gui/screens/tools.hpp"

namespace pacman::gui {
namespace {

struct Brush {
  char mark;
  Msgid label;
};

constexpr std::array brushes{
    Brush{'#', msgid("a brush", "Wall")},     Brush{'.', msgid("a brush", "Dot")},
    Brush{' ', msgid("a brush", "Empty")},    Brush{'o', msgid("a brush", "Energizer")},
    Brush{'G', msgid("a brush", "House")},    Brush{'-', msgid("a brush", "Door")},
    Brush{'P', msgid("a brush", "Start")},    Brush{'F', msgid("a brush", "Fruit")},
    Brush{'~', msgid("a brush", "Slow")},     Brush{'2', msgid("a brush", "Start 2")},
    Brush{'3', msgid("a brush", "Start 3")},  Brush{'4', msgid("a brush", "Start 4")},
    Brush{'_', msgid("a brush", "No way up")}};
// The rest share a button.
constexpr std::size_t usual_brushes = 7;

Item lit_if(bool is_lit, Item item) {
  if (is_lit) item.colour = ink::accent;
  return item;
}

}  // namespace

EditorScreen::EditorScreen(Context& context, OwnMaze& maze, MazeDraft& draft)
    : Screen(context),
      maze_(maze),
      draft_(draft),
      stored_(draft.text()),
      is_mirrored_(draft.is_symmetric()),
      cursor_{std::min(1, draft.width() - 1), std::min(1, draft.height() - 1)} {}

Sentence EditorScreen::focus() const { return brushes[brush_].label; }

// The mistake under the cursor, or else the first.
Sentence EditorScreen::summary() const {
  const auto& mistakes = draft_.mistakes();
  if (mistakes.empty()) return tr("Ready to play");
  const auto here = std::ranges::find(mistakes, cursor_, &MazeDraft::Mistake::tile);
  return tr_n("{n} mistake: {cause}", "{n} mistakes: {cause}", mistakes.size(),
              (here != mistakes.end() ? *here : mistakes[0]).cause);
}

void EditorScreen::store() {
  const std::string text = draft_.text();
  if (text == stored_) return;
  maze_.text = stored_ = text;
  if (!maze_.file.empty())
    context_.attempt([this] { rewrite_kept_maze(context_.shelf(), maze_.file, stored_); });
}

void EditorScreen::close() {
  store();
  navigator_.close();
}

void EditorScreen::update() {
  if (!context_.controls().pressed_at() && !context_.controls().is_down(Command::confirm)) store();
  toolbar_.set_items(buttons());
}

std::vector<Item> EditorScreen::buttons() {
  std::vector<Item> tools;
  tools.reserve(brushes.size());
  for (std::size_t each = 0; each < usual_brushes; ++each) {
    tools.push_back(
        lit_if(each == brush_, button(std::string("brush ") + brushes[each].mark,
                                      brushes[each].label, [this, each] { brush_ = each; })));
  }
  const bool is_rare = brush_ >= usual_brushes;
  tools.push_back(lit_if(
      is_rare,
      button("other_brush", is_rare ? Sentence(brushes[brush_].label) : tr_in("a brush", "Other"),
             [this] { brush_ = std::max((brush_ + 1) % brushes.size(), usual_brushes); })));
  tools.push_back(lit_if(is_mirrored_,
                         button("mirror", tr("Mirror"), [this] { is_mirrored_ = !is_mirrored_; })));
  tools.push_back(lit_if(quarter_.has_value(), button("zoom", tr("Zoom"), [this] {
                           quarter_ = quarter_ == 3 ? std::nullopt
                                                    : std::optional(quarter_.value_or(-1) + 1);
                         })));
  tools.push_back(button("undo", tr("Undo"), [this] { draft_.undo(); }));
  tools.push_back(button("redo", tr("Redo"), [this] { draft_.redo(); }));
  tools.push_back(button("try", tr("Try it"), [this] {
    store();
    if (const std::optional game = plan_for_maze(context_, maze_))
      navigator_.open<PracticeScreen>(*game);
  }));
  tools.push_back(button("done", tr("Done"), [this] { close(); }));
  return tools;
}

void EditorScreen::paint_to(Tile tile) {
  draft_.paint(std::exchange(cursor_, tile), tile, brushes[brush_].mark, is_mirrored_);
}

void EditorScreen::point(const Input& input, Vec at) {
  is_painting_ = input.click ? is_held_at(at) : is_painting_ && input.drag;
  if (toolbar_.handle(input) || !place_ || !(is_painting_ || is_held_at(at))) return;
  const Tile tile = place_->tile_at(at);
  if (input.click) draft_.begin_stroke();
  if (input.click || !is_painting_) cursor_ = tile;
  if (is_painting_) paint_to(tile);
}

void EditorScreen::move_cursor(Direction way) {
  const Tile next = moved(cursor_, way);
  if (!draft_.covers(next)) return;
  if (context_.controls().is_down(Command::confirm)) paint_to(next);
  cursor_ = next;
  if (quarter_ && place_ && !place_->shows(cursor_))
    quarter_ =
        (2 * cursor_.x >= draft_.width() ? 1 : 0) + (2 * cursor_.y >= draft_.height() ? 2 : 0);
}

void EditorScreen::obey(const Input& input) {
  switch (input.command) {
    case Command::confirm: draft_.begin_stroke(); return paint_to(cursor_);
    case Command::previous: brush_ = (brush_ + brushes.size() - 1) % brushes.size(); return;
    case Command::next: brush_ = (brush_ + 1) % brushes.size(); return;
    case Command::pause: return navigator_.open<ToolsScreen>(maze_.name, *this);
    case Command::back: return close();
    default: break;
  }
  if (input.key.size() == 1 && input.key[0] >= '1' && input.key[0] <= '9')
    brush_ = input.key[0] - '1';
}

void EditorScreen::handle(const Input& input) {
  const std::string letter = context_.controls().layout().label_at(input.key);
  if (input.pointer) {
    point(input, *input.pointer);
  } else if (steers(input.command)) {
    if (input.device.kind != Device::Kind::mouse) move_cursor(direction_of(input.command));
  } else if (input.command == Command::erase || letter == "Z") {
    draft_.undo();
  } else if (letter == "Y") {
    draft_.redo();
  } else if (!input.repeat) {
    obey(input);
  }
}

// The quarters overlap a little.
DraftPlace EditorScreen::place_in(Rect area) const {
  if (!quarter_) return {area, draft_};
  const int columns = std::min(draft_.width(), draft_.width() / 2 + 2);
  const int rows = std::min(draft_.height(), draft_.height() / 2 + 2);
  return {area,
          {*quarter_ % 2 * (draft_.width() - columns), *quarter_ / 2 * (draft_.height() - rows)},
          columns,
          rows};
}

void EditorScreen::draw(Canvas& canvas) {
  const CompactScale compact_scale(canvas);
  const float unit = canvas.unit();
  Rect area = canvas.bounds();
  Rect side = area;
  // In a wide window the buttons and the words stand beside the maze.
  const bool is_wide = area.width > 1.5F * area.height;
  if (is_wide) {
    area.width = std::floor(0.55F * area.width);
    side = {area.width, 0, side.width - area.width, side.height};
  }
  side = toolbar_.draw(canvas, side, context_.finger_size());

  const TextStyle style{draft_.mistakes().empty() ? ink::good : ink::bad, Face::text, Align::centre,
                        0, side.width - 4 * unit};
  const int lines = is_wide ? 5 : 3;
  side.height -= to_float(10 * lines + 2) * unit;
  std::vector<std::string> words = wrap_text(canvas, summary(), style, lines);
  draw_lines(canvas, words, {side.centre().x, side.bottom() + 2 * unit}, style);
  if (draft_.mistakes().empty() && !context_.by_touch()) {
    const TextStyle quiet{ink::quiet, Face::text, Align::centre, 0, style.max_width};
    words = wrap_text(canvas, tr("Hold Enter and steer to draw. 1 to 9 pick a brush."), quiet,
                      lines - 1);
    draw_lines(canvas, words, {side.centre().x, side.bottom() + 12 * unit}, quiet);
  }

  const DraftPlace& place = place_.emplace(place_in((is_wide ? area : side).inset(unit)));
  draw_draft(canvas, draft_, place, *context_.look().palette);
  if (place.shows(cursor_))
    canvas.rounded_outline(place.area_of(cursor_), unit, 0.7F * unit, ink::text);
}

}  // namespace pacman::gui
