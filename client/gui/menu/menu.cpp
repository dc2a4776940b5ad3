#include "client/gui/menu/menu.hpp"

#include <utility>

#include "client/gui/menu/text_field.hpp"

namespace pacman::gui {
namespace {

constexpr int slider_step = 10;

Item row(Item::Kind kind, std::string id, Sentence label) {
  return {.kind = kind, .id = std::move(id), .label = std::move(label)};
}

int wrapped(std::ptrdiff_t index, std::size_t size) {
  const auto count = static_cast<std::ptrdiff_t>(size);
  return static_cast<int>((index % count + count) % count);
}

}  // namespace

Item heading(Sentence label) { return row(Item::Kind::heading, "", std::move(label)); }
Item note(Sentence label) { return row(Item::Kind::note, "", std::move(label)); }

Item button(std::string id, Sentence label, std::function<void()> action) {
  return row(Item::Kind::button, std::move(id), std::move(label)).on_enter(std::move(action));
}

Item choice(std::string id, Sentence label, Sentence shown, std::function<void(int by)> step) {
  Item item = row(Item::Kind::choice, std::move(id), std::move(label)).with_value(std::move(shown));
  item.step = std::move(step);
  return item;
}

Item toggle(std::string id, Sentence label, bool on, std::function<void()> change) {
  Item item = choice(std::move(id), std::move(label), on ? tr("on") : tr("off"),
                     [change = std::move(change)](int) { change(); });
  item.is_on = on;
  return item;
}

Item toggle(std::string id, Sentence label, bool& value) {
  return toggle(std::move(id), std::move(label), value, [&value] { value = !value; });
}

Item slider(std::string id, Sentence label, int& percent) {
  Item item = row(Item::Kind::slider, std::move(id), std::move(label));
  item.level = to_float(percent) / 100;
  item.step = [&percent](int by) { percent = std::clamp(percent + by * slider_step, 0, 100); };
  return item;
}

Item text_field(std::string id, Sentence label, std::string& value, std::size_t longest) {
  Item item = row(Item::Kind::field, std::move(id), std::move(label));
  item.text = value;
  item.longest = longest;
  item.edit = [&value](const std::string& text) { value = text; };
  return item;
}

void Menu::set_items(std::vector<Item> items) {
  const std::string id = focused_id();
  items_ = std::move(items);
  focus_ = std::min(focus_, std::max<std::size_t>(items_.size(), 1) - 1);
  focus_on(id);
  if (!focused()) move_focus(1, true);
  if (!typing() || focused()->id != caret_row_) caret_row_.clear();
}

void Menu::focus_on(const std::string& id) {
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i].selectable() && items_[i].id == id) focus_ = i;
  }
}

const Item* Menu::focused() const {
  return focus_ < items_.size() && items_[focus_].selectable() ? &items_[focus_] : nullptr;
}

bool Menu::typing() const { return focused() && focused()->kind == Item::Kind::field; }

bool Menu::is_focus_at(Vec at) const {
  return std::any_of(places_.begin(), places_.end(), [&](const RowPlace& place) {
    return focused() && place.id == focused()->id && place.row.contains(at);
  });
}

std::size_t Menu::caret() const {
  if (!typing()) return 0;
  const std::size_t end = focused()->text.size();
  return focused()->id == caret_row_ ? std::min(caret_, end) : end;
}

Menu::Reaction Menu::handle(const Input& input) {
  if (!focused()) return Reaction::ignored;
  pointed_ = input.pointer.has_value();
  if (input.click) passing_ = false;
  if (pointed_) return point(input);
  const bool moves = input.command == Command::up || input.command == Command::down;
  if (typing() && passing_ && !moves) {
    passing_ = false;
    if (input.command == Command::confirm && !focused()->activate) return Reaction::changed;
  }
  if (typing() && !passing_ && TextField::takes(input)) return type(input);
  if (moves) passing_ = input.device.kind == Device::Kind::bound_keys;
  switch (input.command) {
    // Holding a key, or rolling the wheel, stops at the end of the list.
    case Command::up: return move_focus(-1, !input.repeat);
    case Command::down: return move_focus(1, !input.repeat);
    case Command::left:
    case Command::right:
      if (!focused()->step) return Reaction::ignored;
      focused()->step((input.command == Command::left) != fills_leftwards(*focused()) ? -1 : 1);
      return Reaction::changed;
    case Command::confirm: return input.repeat ? Reaction::ignored : pick();
    default: return Reaction::ignored;
  }
}

// A choice's arrows keep their meaning, or the choice of language would turn back at Arabic.
bool Menu::fills_leftwards(const Item& item) const {
  return item.kind == Item::Kind::slider && !places_.empty() && places_.back().runs_leftwards;
}

Menu::Reaction Menu::move_focus(int by, bool wrap) {
  auto index = static_cast<std::ptrdiff_t>(focus_);
  for (std::size_t tried = 1; tried < items_.size(); ++tried) {
    index += by;
    if (!wrap && (index < 0 || index >= std::ssize(items_))) break;
    if (!items_[wrapped(index, items_.size())].selectable()) continue;
    focus_ = wrapped(index, items_.size());
    return Reaction::moved;
  }
  return Reaction::ignored;
}

Menu::Reaction Menu::point(const Input& input) {
  // A palm that brushes the touchpad must not take the focus from a field that is being edited.
  if (!caret_row_.empty() && !input.click) return Reaction::ignored;
  const Vec at = input.pointer.value_or(Vec{});
  const auto place = std::find_if(places_.begin(), places_.end(),
                                  [at](const RowPlace& each) { return each.row.contains(at); });
  if (place == places_.end()) return Reaction::ignored;
  const std::size_t before = focus_;
  focus_on(place->id);
  const Item& item = items_[focus_];
  if (item.id != place->id) return Reaction::ignored;

  const float along =
      (fills_leftwards(item) ? place->control.right() - at.x : at.x - place->control.x) /
      std::max(place->control.width, 1.F);
  if (item.kind == Item::Kind::slider && (input.click || input.drag) && along > -0.15F) {
    const auto by = static_cast<int>(std::lround((along - item.level) * 100 / slider_step));
    item.step(by);
    return by != 0 ? Reaction::changed : Reaction::ignored;
  }
  if (input.click && item.kind == Item::Kind::choice) {
    item.step(along >= 0 && along < 0.3F ? -1 : 1);
    return Reaction::changed;
  }
  if (input.click && item.kind == Item::Kind::button) return pick();
  if (input.click && item.kind == Item::Kind::field) put_caret_near(*place, at.x);
  return focus_ != before ? Reaction::moved : Reaction::ignored;
}

void Menu::put_caret_near(const RowPlace& place, float x) {
  if (place.carets.empty() || x < place.control.x || x > place.control.right()) return;
  const auto nearer = [x](const CaretPlace& one, const CaretPlace& other) {
    return std::abs(one.x - x) < std::abs(other.x - x);
  };
  caret_ = std::min_element(place.carets.begin(), place.carets.end(), nearer)->byte;
  caret_row_ = place.id;
}

Menu::Reaction Menu::pick() {
  const Item item = items_[focus_];  // A copy, as its action may replace the rows.
  if (item.activate) {
    item.activate();
    return Reaction::picked;
  }
  if (item.kind != Item::Kind::choice) return move_focus(1, true);
  item.step(1);
  return Reaction::changed;
}

Menu::Reaction Menu::type(const Input& input) {
  Item& item = items_[focus_];
  TextField edited{item.text, caret(), item.longest};
  edited.edit(input);
  caret_ = edited.caret;
  caret_row_ = item.id;
  if (edited.text == item.text) return Reaction::ignored;
  item.text = edited.text;
  item.edit(edited.text);
  return Reaction::changed;
}

}  // namespace pacman::gui
