#include "client/desktop/event_reader.hpp"

#include <SFML/Window/Joystick.hpp>

namespace pacman::desktop {
namespace {

namespace event = gui::event;

gui::Event event_for(const os::KeyboardEvent& key, const os::Keyboard& keyboard) {
  using Kind = os::KeyboardEvent::Kind;
  switch (key.kind) {
    case Kind::down:
      return event::KeyDown{key.place, key.text, key.repeat, key.shift, key.control, key.alt};
    case Kind::up: return event::KeyUp{key.place};
    case Kind::held: return event::KeyHeld{key.place};
    case Kind::text: return event::Text{key.text};
    case Kind::focus_gained: return event::FocusGained{};
    case Kind::focus_lost: return event::FocusLost{};
    case Kind::layout_changed: break;
  }
  return event::LayoutChanged{{keyboard.layout()}};
}

event::MouseButton button_for(sf::Mouse::Button button) {
  if (button == sf::Mouse::Button::Left) return event::MouseButton::left;
  if (button == sf::Mouse::Button::Right) return event::MouseButton::right;
  return button == sfml::back_button ? event::MouseButton::back : event::MouseButton::other;
}

event::PadPolled poll_pad(unsigned pad) {
  using Axis = sf::Joystick::Axis;
  const auto position = [pad](Axis x, Axis y) {
    return gui::Vec{sf::Joystick::getAxisPosition(pad, x), sf::Joystick::getAxisPosition(pad, y)};
  };
  const sf::Joystick::Identification identity = sf::Joystick::getIdentification(pad);
  const gui::PadModel model{sfml::to_utf8(identity.name),
                            static_cast<std::uint16_t>(identity.vendorId),
                            std::min(sf::Joystick::getButtonCount(pad), gui::max_pad_buttons),
                            sf::Joystick::hasAxis(pad, Axis::PovX)};
  gui::PadState state{position(Axis::X, Axis::Y), position(Axis::PovX, Axis::PovY)};
  state.hat.y *= sfml::hat_down;
  for (unsigned button = 0; button < model.button_count; ++button) {
    state.buttons[button] = sf::Joystick::isButtonPressed(pad, button);
  }
  return {pad, model, state};
}

}  // namespace

void read_keyboard(os::Keyboard& keyboard, bool typing, std::vector<gui::Event>& events) {
  for (const os::KeyboardEvent& key : keyboard.poll(typing)) {
    events.push_back(event_for(key, keyboard));
  }
}

void read_pads(std::vector<gui::Event>& events) {
  for (unsigned pad = 0; pad < sf::Joystick::Count; ++pad) {
    if (sf::Joystick::isConnected(pad)) {
      events.emplace_back(poll_pad(pad));
    } else {
      events.emplace_back(event::PadUnplugged{pad});
    }
  }
}

bool read_mouse(sf::Window& window, std::vector<gui::Event>& events) {
  using Kind = sfml::Event::Kind;
  bool closed = false;
  while (const std::optional read = sfml::poll(window)) {
    const gui::Vec at{gui::to_float(read->position.x), gui::to_float(read->position.y)};
    const event::MouseButton button = button_for(read->button);
    switch (read->kind) {
      case Kind::closed: closed = true; break;
      case Kind::mouse_moved: events.emplace_back(event::MouseMoved{at}); break;
      case Kind::mouse_down: events.emplace_back(event::MouseDown{at, button}); break;
      case Kind::mouse_up: events.emplace_back(event::MouseUp{button}); break;
      case Kind::wheel: events.emplace_back(event::Scrolled{{0, read->notches}}); break;
      case Kind::sideways_wheel: events.emplace_back(event::Scrolled{{read->notches, 0}}); break;
      case Kind::other: break;
    }
  }
  return closed;
}

}  // namespace pacman::desktop
