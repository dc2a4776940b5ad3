#include "client/gui/menu/menu.hpp"

#include <string_view>

#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr int slider_step = 10;

Item row(Item::Kind kind, std::string label) {
  Item item;
  item.kind = kind;
  item.id = label;
  item.label = std::move(label);
  return item;
}

int wrapped(std::ptrdiff_t index, std::size_t size) {
  const auto count = static_cast<std::ptrdiff_t>(size);
  return static_cast<int>((index % count + count) % count);
}

bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; }

// Pasted text loses the spaces and line ends that were copied along with it.
std::string cleaned(std::string text) {
  std::erase_if(text, is_control);
  if (character_count(text) <= 1) return text;
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

// A gamepad writes as on an arcade's score table, by turning the last character like a dial.
std::string dialled(std::string text, int by) {
  constexpr std::string_view dial =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -_[]:.0123456789";
  if (text.empty()) return "a";
  const auto place = static_cast<std::ptrdiff_t>(dial.find(text.back()));
  text.erase(last_character(text));
  return text + dial[wrapped(place + by, dial.size())];
}

}  // namespace

Item Item::with_id(std::string text) && {
  id = std::move(text);
  return std::move(*this);
}

Item Item::with_value(std::string text) && {
  value = std::move(text);
  return std::move(*this);
}

Item Item::with_help(std::string text) && {
  help = std::move(text);
  return std::move(*this);
}

Item Item::with_placeholder(std::string text) && {
  placeholder = std::move(text);
  return std::move(*this);
}

Item Item::hidden() && {
  secret = true;
  return std::move(*this);
}

Item Item::on_enter(std::function<void()> action) && {
  activate = std::move(action);
  return std::move(*this);
}

Item heading(std::string label) { return row(Item::Kind::heading, std::move(label)); }
Item note(std::string label) { return row(Item::Kind::note, std::move(label)); }

Item button(std::string label, std::function<void()> action) {
  return row(Item::Kind::button, std::move(label)).on_enter(std::move(action));
}

Item choice(std::string label, std::string& value, std::vector<std::string> options) {
  Item item = row(Item::Kind::choice, std::move(label)).with_value(value);
  item.step = [&value, options = std::move(options)](int by) {
    const auto now = std::find(options.begin(), options.end(), value) - options.begin();
    value = options[wrapped(now + by, options.size())];
  };
  return item;
}

Item toggle(std::string label, bool& value) {
  Item item = row(Item::Kind::choice, std::move(label)).with_value(value ? "on" : "off");
  item.step = [&value](int) { value = !value; };
  return item;
}

Item slider(std::string label, int& percent) {
  Item item = row(Item::Kind::slider, std::move(label));
  item.level = to_float(percent) / 100;
  item.step = [&percent](int by) { percent = std::clamp(percent + by * slider_step, 0, 100); };
  return item;
}

Item field(std::string label, std::string& value, std::size_t longest) {
  Item item = row(Item::Kind::field, std::move(label)).with_value(value);
  item.longest = longest;
  item.edit = [&value](const std::string& text) { value = text; };
  return item;
}

void Menu::set_items(std::vector<Item> items) {
  const std::string id = focused() ? focused()->id : "";
  items_ = std::move(items);
  focus_ = std::min(focus_, std::max<std::size_t>(items_.size(), 1) - 1);
  focus_on(id);
  if (!focused()) move_focus(1, true);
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

Menu::Outcome Menu::handle(const Input& input) {
  if (!focused() || input.steering_only) return Outcome::ignored;
  pointed_ = input.pointer.has_value();
  if (pointed_) return point(input);
  if (typing()) {
    const Outcome outcome = type(input);
    if (outcome != Outcome::ignored || input.types()) return outcome;
  }
  switch (input.command) {
    // Holding a key, or rolling the wheel, stops at the end of the list.
    case Command::up: return move_focus(-1, !input.repeat);
    case Command::down: return move_focus(1, !input.repeat);
    case Command::left:
    case Command::right:
      if (!focused()->step) return Outcome::ignored;
      focused()->step(input.command == Command::left ? -1 : 1);
      return Outcome::changed;
    case Command::confirm: return input.repeat ? Outcome::ignored : pick();
    default: return Outcome::ignored;
  }
}

Menu::Outcome Menu::move_focus(int by, bool wrap) {
  auto index = static_cast<std::ptrdiff_t>(focus_);
  for (std::size_t tried = 1; tried < items_.size(); ++tried) {
    index += by;
    if (!wrap && (index < 0 || index >= std::ssize(items_))) break;
    if (!items_[wrapped(index, items_.size())].selectable()) continue;
    focus_ = wrapped(index, items_.size());
    return Outcome::moved;
  }
  return Outcome::ignored;
}

Menu::Outcome Menu::point(const Input& input) {
  const Vec at = input.pointer.value_or(Vec{});
  const auto place = std::find_if(places_.begin(), places_.end(),
                                  [at](const RowPlace& each) { return each.row.contains(at); });
  if (place == places_.end()) return Outcome::ignored;
  const std::size_t before = focus_;
  focus_on(place->id);
  const Item& item = items_[focus_];
  if (item.id != place->id) return Outcome::ignored;

  const float along = (at.x - place->control.x) / std::max(place->control.width, 1.F);
  if (item.kind == Item::Kind::slider && (input.click || input.drag) && along > -0.15F) {
    const auto by = static_cast<int>(std::lround((along - item.level) * 100 / slider_step));
    item.step(by);
    return by != 0 ? Outcome::changed : Outcome::ignored;
  }
  if (input.click && item.kind == Item::Kind::choice) {
    item.step(along >= 0 && along < 0.3F ? -1 : 1);
    return Outcome::changed;
  }
  if (input.click && item.kind == Item::Kind::button) return pick();
  return focus_ != before ? Outcome::moved : Outcome::ignored;
}

Menu::Outcome Menu::pick() {
  const Item item = items_[focus_];  // A copy, as its action may replace the rows.
  if (item.activate) {
    item.activate();
    return Outcome::picked;
  }
  if (item.kind != Item::Kind::choice) return move_focus(1, true);
  item.step(1);
  return Outcome::changed;
}

Menu::Outcome Menu::type(const Input& input) {
  Item& item = items_[focus_];
  std::string text = item.value + cleaned(input.text);
  const Command by_pad = input.from_gamepad ? input.command : Command::none;
  if (input.command == Command::erase || by_pad == Command::left) text.erase(last_character(text));
  if (by_pad == Command::right) text += text.empty() ? "a" : text.substr(last_character(text));
  if (by_pad == Command::previous) text = dialled(text, -1);
  if (by_pad == Command::next) text = dialled(text, 1);
  while (character_count(text) > item.longest) text.erase(last_character(text));
  if (text == item.value) return Outcome::ignored;
  item.value = text;
  item.edit(text);
  return Outcome::changed;
}

}  // namespace pacman::gui
