#pragma once

// Everything in which SFML 2.5, 2.6 and 3 differ, for our purposes.

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace pacman::desktop::sfml {

struct Event {
  enum class Kind {
    other,
    closed,
    focus_lost,
    key_down,
    key_up,
    text,
    mouse_moved,
    mouse_down,
    mouse_up,
    wheel,
    pad_button,
    pad_axis,
    pad_unplugged,
  };

  Kind kind = Kind::other;
  sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
  bool control = false;
  bool shift = false;
  bool alt = false;
  char32_t character = 0;
  sf::Vector2i position;
  sf::Mouse::Button mouse_button = sf::Mouse::Button::Left;
  unsigned pad_button = 0;
  sf::Joystick::Axis axis = sf::Joystick::Axis::X;
  // Of the wheel or the axis.
  float amount = 0;
};

#if SFML_VERSION_MAJOR >= 3

inline const sf::BlendMode premultiplied(sf::BlendMode::Factor::One,
                                         sf::BlendMode::Factor::OneMinusSrcAlpha);

inline sf::Vector2u desktop_size() { return sf::VideoMode::getDesktopMode().size; }

inline void open(sf::RenderWindow& window, sf::Vector2u size, bool fullscreen) {
  window.create(sf::VideoMode(size), "Pac-Man",
                fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
}

inline std::uintptr_t native_handle(const sf::Window& window) { return window.getNativeHandle(); }

inline void set_icon(sf::Window& window, unsigned side, const std::uint8_t* pixels) {
  window.setIcon({side, side}, pixels);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

inline std::optional<Event> poll(sf::Window& window) {
  using Kind = Event::Kind;
  const std::optional event = window.pollEvent();
  if (!event) return std::nullopt;
  if (event->is<sf::Event::Closed>()) return Event{Kind::closed};
  if (event->is<sf::Event::FocusLost>()) return Event{Kind::focus_lost};
  if (event->is<sf::Event::JoystickDisconnected>()) return Event{Kind::pad_unplugged};
  if (const auto* key = event->getIf<sf::Event::KeyPressed>()) {
    return Event{Kind::key_down, key->code, key->control, key->shift, key->alt};
  }
  if (const auto* key = event->getIf<sf::Event::KeyReleased>()) {
    return Event{Kind::key_up, key->code};
  }
  if (const auto* text = event->getIf<sf::Event::TextEntered>()) {
    return Event{.kind = Kind::text, .character = text->unicode};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseMoved>()) {
    return Event{.kind = Kind::mouse_moved, .position = mouse->position};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseButtonPressed>()) {
    return Event{
        .kind = Kind::mouse_down, .position = mouse->position, .mouse_button = mouse->button};
  }
  if (event->is<sf::Event::MouseButtonReleased>()) return Event{Kind::mouse_up};
  if (const auto* wheel = event->getIf<sf::Event::MouseWheelScrolled>()) {
    return Event{.kind = Kind::wheel, .amount = wheel->delta};
  }
  if (const auto* pad = event->getIf<sf::Event::JoystickButtonPressed>()) {
    return Event{.kind = Kind::pad_button, .pad_button = pad->button};
  }
  if (const auto* pad = event->getIf<sf::Event::JoystickMoved>()) {
    return Event{.kind = Kind::pad_axis, .axis = pad->axis, .amount = pad->position};
  }
  return Event{};
}

struct MonoStream : sf::SoundStream {
  explicit MonoStream(unsigned rate) { initialize(1, rate, {sf::SoundChannel::Mono}); }
};

// SFML says so only in what it writes to sf::err().
inline bool lacks_sound_device(const std::string& complaints) {
  return complaints.find("No audio playback devices") != std::string::npos ||
         complaints.find("Failed to initialize") != std::string::npos;
}

#else

inline const sf::BlendMode premultiplied(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);

inline sf::Vector2u desktop_size() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

inline void open(sf::RenderWindow& window, sf::Vector2u size, bool fullscreen) {
  window.create({size.x, size.y}, "Pac-Man",
                fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
  // 2.5 centres a window in the screen's width on both axes, which can leave its foot off screen.
  const int spare = static_cast<int>(desktop_size().y) - static_cast<int>(size.y);
  const sf::Vector2i corner = window.getPosition();
  if (!fullscreen && corner.y > spare) window.setPosition({corner.x, std::max(spare / 2, 0)});
}

inline std::uintptr_t native_handle(const sf::Window& window) { return window.getSystemHandle(); }

inline void set_icon(sf::Window& window, unsigned side, const std::uint8_t* pixels) {
  window.setIcon(side, side, pixels);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

inline std::optional<Event> poll(sf::Window& window) {
  using Kind = Event::Kind;
  sf::Event event{};
  if (!window.pollEvent(event)) return std::nullopt;
  switch (event.type) {
    case sf::Event::Closed: return Event{Kind::closed};
    case sf::Event::LostFocus: return Event{Kind::focus_lost};
    case sf::Event::JoystickDisconnected: return Event{Kind::pad_unplugged};
    case sf::Event::KeyPressed:
      return Event{Kind::key_down, event.key.code, event.key.control, event.key.shift,
                   event.key.alt};
    case sf::Event::KeyReleased: return Event{Kind::key_up, event.key.code};
    case sf::Event::TextEntered: return Event{.kind = Kind::text, .character = event.text.unicode};
    case sf::Event::MouseMoved:
      return Event{.kind = Kind::mouse_moved, .position = {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseButtonPressed:
      return Event{.kind = Kind::mouse_down,
                   .position = {event.mouseButton.x, event.mouseButton.y},
                   .mouse_button = event.mouseButton.button};
    case sf::Event::MouseButtonReleased: return Event{Kind::mouse_up};
    case sf::Event::MouseWheelScrolled:
      return Event{.kind = Kind::wheel, .amount = event.mouseWheelScroll.delta};
    case sf::Event::JoystickButtonPressed:
      return Event{.kind = Kind::pad_button, .pad_button = event.joystickButton.button};
    case sf::Event::JoystickMoved:
      return Event{.kind = Kind::pad_axis,
                   .axis = event.joystickMove.axis,
                   .amount = event.joystickMove.position};
    default: return Event{};
  }
}

struct MonoStream : sf::SoundStream {
  explicit MonoStream(unsigned rate) { initialize(1, rate); }
};

// SFML says so only in what it writes to sf::err().
inline bool lacks_sound_device(const std::string& complaints) {
  return complaints.find("Failed to open the audio device") != std::string::npos ||
         complaints.find("Failed to create the audio context") != std::string::npos;
}

#endif

}  // namespace pacman::desktop::sfml
