#pragma once

// Everything in which SFML differs between 2.5, 2.6 and 3, or between systems, for our purposes.

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Utf.hpp>
#include <SFML/Window/Event.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>

namespace pacman::desktop::sfml {

// Keys are read by os::Keyboard, and pads are polled.
struct Event {
  enum class Kind { other, closed, mouse_moved, mouse_down, mouse_up, wheel, sideways_wheel };

  Kind kind = Kind::other;
  sf::Vector2i position;
  sf::Mouse::Button button = sf::Mouse::Button::Left;
  float notches = 0;
};

// The sign of a pad's hat when it is pressed down.
#ifdef SFML_SYSTEM_LINUX
inline constexpr float hat_down = 1;
#else
inline constexpr float hat_down = -1;
#endif

inline std::string to_utf8(const sf::String& text) {
  std::string utf8;
  sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(utf8));
  return utf8;
}

#if SFML_VERSION_MAJOR >= 3

inline const sf::BlendMode premultiplied(sf::BlendMode::Factor::One,
                                         sf::BlendMode::Factor::OneMinusSrcAlpha);

inline constexpr sf::Mouse::Button back_button = sf::Mouse::Button::Extra1;

inline sf::Vector2u desktop_size() { return sf::VideoMode::getDesktopMode().size; }

inline void open(sf::RenderWindow& window, sf::Vector2u size, const char* title) {
  window.create(sf::VideoMode(size), title);
}

inline std::uintptr_t native_handle(const sf::Window& window) {
  return std::bit_cast<std::uintptr_t>(window.getNativeHandle());
}

inline void set_icon(sf::Window& window, unsigned side, const std::uint8_t* pixels) {
  window.setIcon({side, side}, pixels);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

inline std::optional<Event> poll(sf::Window& window) {
  using Kind = Event::Kind;
  const std::optional event = window.pollEvent();
  if (!event) return std::nullopt;
  if (event->is<sf::Event::Closed>()) return Event{Kind::closed};
  if (const auto* mouse = event->getIf<sf::Event::MouseMoved>()) {
    return Event{Kind::mouse_moved, mouse->position};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseButtonPressed>()) {
    return Event{Kind::mouse_down, mouse->position, mouse->button};
  }
  if (const auto* mouse = event->getIf<sf::Event::MouseButtonReleased>()) {
    return Event{Kind::mouse_up, mouse->position, mouse->button};
  }
  if (const auto* wheel = event->getIf<sf::Event::MouseWheelScrolled>()) {
    const bool vertical = wheel->wheel == sf::Mouse::Wheel::Vertical;
    return Event{.kind = vertical ? Kind::wheel : Kind::sideways_wheel, .notches = wheel->delta};
  }
  return Event{};
}

#else

inline const sf::BlendMode premultiplied(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);

inline constexpr sf::Mouse::Button back_button = sf::Mouse::XButton1;

inline sf::Vector2u desktop_size() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

inline void open(sf::RenderWindow& window, sf::Vector2u size, const char* title) {
  window.create({size.x, size.y}, title);
  // 2.5 centres a window in the screen's width on both axes, which can leave its foot off screen.
  const int spare = static_cast<int>(desktop_size().y) - static_cast<int>(size.y);
  const sf::Vector2i corner = window.getPosition();
  if (corner.y > spare) window.setPosition({corner.x, std::max(spare / 2, 0)});
}

inline std::uintptr_t native_handle(const sf::Window& window) {
  return std::bit_cast<std::uintptr_t>(window.getSystemHandle());
}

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
    case sf::Event::MouseMoved:
      return Event{Kind::mouse_moved, {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      return Event{event.type == sf::Event::MouseButtonPressed ? Kind::mouse_down : Kind::mouse_up,
                   {event.mouseButton.x, event.mouseButton.y},
                   event.mouseButton.button};
    case sf::Event::MouseWheelScrolled: {
      const bool vertical = event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel;
      return Event{.kind = vertical ? Kind::wheel : Kind::sideways_wheel,
                   .notches = event.mouseWheelScroll.delta};
    }
    default: return Event{};
  }
}

#endif

}  // namespace pacman::desktop::sfml
