#include "client/gui/input/controls.hpp"

namespace pacman::gui {
namespace {

constexpr Device the_mouse{Device::Kind::mouse};

constexpr double first_repeat = 0.4;
constexpr double later_repeats = 0.1;
constexpr float most_notches = 10;

}  // namespace

std::vector<Input> Controls::translate(const Event& event, double now) {
  now_ = now;
  Inputs inputs = std::visit([this](const auto& which) { return this->on(which); }, event);
  for (const Input& input : inputs) {
    if (input.repeat) continue;
    device_in_use_ = input.device;
    if (input.from_pad()) newest_pad_ = input.device.pad;
  }
  return inputs;
}

bool Controls::is_down(Command command) const {
  return std::ranges::count(others_down_, command, &Held::way) > 0;
}

void Controls::let_go(const std::function<bool(const Held&)>& which) {
  std::erase_if(held_, which);
  std::erase_if(others_down_, which);
}

Controls::Inputs Controls::on(event::FocusGained) {
  focused_ = true;
  return {};
}

// Whatever is let go from now on, another window hears of.
Controls::Inputs Controls::on(event::FocusLost) {
  focused_ = false;
  pressed_at_.reset();
  let_go([](const Held&) { return true; });
  for (auto& [number, pad] : pads_) pad = {pad.model};
  return {};
}

// The keyboard

Command Controls::command_for(const event::KeyDown& key) const {
  const bool is_v = key.place == "V" || key.place == layout_.place_of("V");
  if ((key.control && !key.alt && is_v) || (key.shift && key.place == "Insert")) {
    return Command::paste;
  }
  if (key.alt && key.place == "Enter") return Command::fullscreen;
  const Command command = keys_.command_for(key.place, layout_);
  // Alt+Tab and the like are meant for the desktop. Steering goes on whatever else is down.
  const bool chord = (key.control || key.alt) && fixed_command_for(key.place) == Command::none;
  return chord && !steers(command) ? Command::none : command;
}

Device Controls::device_of(const std::string& place) const {
  const Command command = keys_.command_for(place, layout_);
  const bool bound = std::any_of(bindables.begin(), bindables.end(),
                                 [&](const Bindable& each) { return each.command == command; });
  return {bound && fixed_command_for(place) == Command::none ? Device::Kind::bound_keys
                                                             : Device::Kind::arrows};
}

void Controls::hold_key(const std::string& place) {
  const Command way = keys_.command_for(place, layout_);
  const auto same = [&](const Held& held) { return held.key == place; };
  std::vector<Held>& list = steers(way) ? held_ : others_down_;
  if (way != Command::none && std::ranges::none_of(list, same))
    list.push_back({.device = device_of(place), .key = place, .way = way});
}

Controls::Inputs Controls::on(const event::KeyDown& key) {
  if (!key.repeat) on(event::KeyUp{key.place});
  hold_key(key.place);
  return {{.command = command_for(key),
           .key = key.place,
           .repeat = key.repeat,
           .device = device_of(key.place),
           .text = key.text}};
}

Controls::Inputs Controls::on(const event::KeyUp& key) {
  let_go([&](const Held& held) { return !held.key.empty() && held.key == key.place; });
  return {};
}

Controls::Inputs Controls::on(const event::KeyHeld& key) {
  hold_key(key.place);
  return {};
}

Controls::Inputs Controls::on(const event::Text& text) { return {{.text = text.text}}; }

Controls::Inputs Controls::on(const event::FieldEdited& edited) {
  return {{.text = edited.text, .replaces = true}};
}

Controls::Inputs Controls::on(const event::LayoutChanged& changed) {
  layout_ = changed.layout;
  return {};
}

// The mouse

Controls::Inputs Controls::on(const event::MouseMoved& mouse) {
  return {{.device = the_mouse, .pointer = mouse.at, .drag = pressed_at_.has_value()}};
}

Controls::Inputs Controls::on(const event::Dragged& finger) {
  return {{.device = the_mouse, .pointer = finger.at, .drag = true}};
}

Controls::Inputs Controls::on(const event::MouseDown& mouse) {
  if (mouse.button == event::MouseButton::other) return {};
  if (mouse.button != event::MouseButton::left) {
    return {{.command = Command::back, .device = the_mouse}};
  }
  pressed_at_ = mouse.at;
  return {{.device = the_mouse, .pointer = mouse.at, .click = true}};
}

Controls::Inputs Controls::on(const event::MouseUp& mouse) {
  if (mouse.button == event::MouseButton::left) pressed_at_.reset();
  return {};
}

// A notch counts as a repeat, which stops at the end of a list and never steers.
Controls::Inputs Controls::on(const event::Scrolled& scrolled) {
  if (std::abs(scrolled.notches.x) >= std::abs(scrolled.notches.y)) return {};
  notches_ = std::clamp(notches_ + scrolled.notches.y, -most_notches, most_notches);
  const float whole = std::trunc(notches_);
  notches_ -= whole;
  const Input notch{
      .command = whole > 0 ? Command::up : Command::down, .repeat = true, .device = the_mouse};
  return Inputs(static_cast<std::size_t>(std::abs(whole)), notch);
}

// Pads

Controls::Inputs Controls::on(const event::PadPolled& polled) {
  // A pad's motion sensor shows up as a second pad, with axes alone.
  if (polled.model.button_count == 0) return {};
  const PadModel* known = pad_model(polled.pad);
  if (known != nullptr && *known != polled.model) on(event::PadUnplugged{polled.pad});
  Pad& pad = pads_.try_emplace(polled.pad, Pad{polled.model}).first->second;
  // Pads report to every window, whichever has the focus.
  return focused_ ? follow_pad({Device::Kind::pad, polled.pad}, pad, polled.state) : Inputs();
}

Controls::Inputs Controls::follow_pad(Device device, Pad& pad, const PadState& state) {
  const auto input_for = [&](const Gamepad::Change& change) {
    Input input{.command = change.command, .device = device};
    if (change.control < max_pad_buttons) input.button = change.control;
    return input;
  };
  Inputs inputs;
  std::optional<Gamepad::Change> newest_way;
  for (const Gamepad::Change& change : pad.gamepad.follow(pad.model, state, buttons_)) {
    if (!change.pressed) {
      let_go([&](const Held& held) {
        return held.device == device && held.pad_control == change.control;
      });
      if (pad.repeating && pad.repeating->control == change.control) pad.repeating.reset();
    } else if (steers(change.command)) {
      held_.push_back({.device = device, .pad_control = change.control, .way = change.command});
      newest_way = change;
    } else {
      others_down_.push_back(
          {.device = device, .pad_control = change.control, .way = change.command});
      inputs.push_back(input_for(change));
    }
  }

  // A second way steers, as it is held, but is no second step in a menu: it is a thumb that rolled
  // onto a diagonal, or a cross that reports both as a hat and as buttons.
  if (newest_way && !pad.repeating) {
    inputs.push_back(input_for(*newest_way));
    pad.repeating = newest_way;
    pad.next_repeat = now_ + first_repeat;
  } else if (pad.repeating && now_ >= pad.next_repeat) {
    inputs.push_back(input_for(*pad.repeating));
    inputs.back().repeat = true;
    pad.next_repeat = now_ + later_repeats;
  }
  return inputs;
}

Controls::Inputs Controls::on(const event::PadUnplugged& unplugged) {
  const Device device{Device::Kind::pad, unplugged.pad};
  let_go([&](const Held& held) { return held.device == device; });
  pads_.erase(unplugged.pad);
  if (device_in_use_ == device) device_in_use_ = {};
  return {};
}

const PadModel* Controls::pad_model(unsigned pad) const {
  return pads_.contains(pad) ? &pads_.at(pad).model : nullptr;
}

const PadModel* Controls::newest_pad_model() const {
  if (pads_.empty()) return nullptr;
  return pad_model(pads_.contains(newest_pad_) ? newest_pad_ : pads_.begin()->first);
}

}  // namespace pacman::gui
