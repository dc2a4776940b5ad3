#include "client/desktop/window.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <list>
#include <set>
#include <utility>

#include "client/desktop/sfml_versions.hpp"
#include "client/gui/art/palette.hpp"
#include "client/gui/input/gamepad.hpp"
#include "os/desktop/display.hpp"

namespace pacman::desktop {

using namespace gui;

namespace {

using Key = sf::Keyboard::Key;
using Kind = sfml::Event::Kind;

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
              offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));

// These names are stored in settings files. Empty for a key that we have no use for.
std::string name_of(Key key) {
  const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
  if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + after(Key::A))};
  if (key >= Key::Num0 && key <= Key::Num9) return std::to_string(after(Key::Num0));
  if (key >= Key::F1 && key <= Key::F12) return "F" + std::to_string(after(Key::F1) + 1);
  if (key >= Key::Numpad0 && key <= Key::Numpad9) {
    return "Numpad" + std::to_string(after(Key::Numpad0));
  }
  constexpr std::pair<Key, const char*> others[] = {
      {Key::Up, "Up"},         {Key::Down, "Down"},         {Key::Left, "Left"},
      {Key::Right, "Right"},   {Key::Enter, "Enter"},       {Key::Escape, "Escape"},
      {Key::Space, "Space"},   {Key::Tab, "Tab"},           {Key::Backspace, "Backspace"},
      {Key::Home, "Home"},     {Key::End, "End"},           {Key::Insert, "Insert"},
      {Key::PageUp, "PageUp"}, {Key::PageDown, "PageDown"}, {Key::Delete, "Delete"},
      {Key::Pause, "Pause"},   {Key::Comma, ","},           {Key::Period, "."},
      {Key::Slash, "/"},       {Key::Semicolon, ";"},       {Key::Hyphen, "-"},
      {Key::Equal, "="},       {Key::LBracket, "["},        {Key::RBracket, "]"}};
  for (const auto& [other, name] : others) {
    if (other == key) return name;
  }
  return "";
}

std::optional<PadAxis> pad_axis(sf::Joystick::Axis axis) {
  switch (axis) {
    case sf::Joystick::Axis::X: return PadAxis::stick_x;
    case sf::Joystick::Axis::Y: return PadAxis::stick_y;
    case sf::Joystick::Axis::PovX: return PadAxis::cross_x;
    case sf::Joystick::Axis::PovY: return PadAxis::cross_y;
    default: return std::nullopt;
  }
}

Input typed(const sf::String& text) {
  const auto utf8 = text.toUtf8();
  return {.text = std::string(utf8.begin(), utf8.end())};
}

// Turns SFML's events into ours.
class InputTranslator {
 public:
  std::optional<Input> translate(const sfml::Event& event, const Keys& keys, double now,
                                 bool focused) {
    const Vec pointer{to_float(event.position.x), to_float(event.position.y)};
    switch (event.kind) {
      case Kind::key_down: return press(event, keys);
      case Kind::key_up: held_.erase(event.key); break;
      case Kind::text: return typed(sf::String::fromUtf32(&event.character, &event.character + 1));
      case Kind::mouse_moved: return Input{.pointer = pointer, .drag = dragging_};
      case Kind::mouse_down:
        if (event.mouse_button == sf::Mouse::Button::Right) return Input{Command::back};
        dragging_ = event.mouse_button == sf::Mouse::Button::Left;
        return Input{.pointer = pointer, .click = dragging_};
      case Kind::mouse_up: dragging_ = false; break;
      case Kind::wheel:
        return Input{.command = event.amount > 0 ? Command::up : Command::down, .repeat = true};
      // Gamepads report to every window, whichever has the focus.
      case Kind::pad_button: return focused ? Gamepad::press(event.pad_button) : std::nullopt;
      case Kind::pad_axis: {
        const std::optional axis = pad_axis(event.axis);
        return axis && focused ? gamepad.move(*axis, event.amount, now) : std::nullopt;
      }
      case Kind::focus_lost:
      case Kind::pad_unplugged: *this = {}; break;
      default: break;
    }
    return std::nullopt;
  }

  Gamepad gamepad;

 private:
  std::optional<Input> press(const sfml::Event& event, const Keys& keys) {
    const bool repeat = !held_.insert(event.key).second;
    if ((event.control && event.key == Key::V) || (event.shift && event.key == Key::Insert)) {
      return typed(sf::Clipboard::getString());
    }
    const std::string name = name_of(event.key);
    if (name.empty()) return std::nullopt;
    const bool alt_enter = event.alt && event.key == Key::Enter;
    return Input{alt_enter ? Command::fullscreen : keys.command_for(name), name, repeat};
  }

  std::set<Key> held_;
  bool dragging_ = false;
};

// A texture for each picture that still exists.
class Textures {
 public:
  const sf::Texture& of(const std::shared_ptr<const Picture>& picture) {
    entries_.remove_if([](const Entry& entry) { return entry.picture.expired(); });
    auto entry = std::find_if(entries_.begin(), entries_.end(),
                              [&](const Entry& each) { return each.picture.lock() == picture; });
    if (entry == entries_.end()) {
      entry = entries_.emplace(entries_.end());
      entry->picture = picture;
      sfml::resize(entry->texture,
                   {static_cast<unsigned>(picture->width), static_cast<unsigned>(picture->height)});
    }
    if (entry->revision != picture->revision) {
      entry->texture.update(reinterpret_cast<const std::uint8_t*>(picture->pixels.data()));
      entry->revision = picture->revision;
    }
    return entry->texture;
  }

 private:
  struct Entry {
    std::weak_ptr<const Picture> picture;
    std::optional<unsigned> revision;
    sf::Texture texture;
  };
  std::list<Entry> entries_;
};

void set_icon(sf::Window& window) {
  constexpr int side = 64;
  Picture icon(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec at{to_float(x - side / 2) + 0.5F, to_float(y - side / 2) + 0.5F};
      const float inside = std::min(30 - length(at), std::abs(at.y) * 0.84F - (at.x + 6) * 0.54F);
      icon.at(x, y) = ink::accent;
      icon.at(x, y).a = faded(ink::accent, inside + 0.5F).a;
    }
  }
  sfml::set_icon(window, side, reinterpret_cast<const std::uint8_t*>(icon.pixels.data()));
}

// The largest 4:3 window that leaves room for the desktop's panels and makes full use of its unit.
sf::Vector2u usual_size() {
  const unsigned units = std::max(2U, sfml::desktop_size().y * 9 / 10 / 240);
  return {320 * units, 240 * units};
}

}  // namespace

struct Window::Parts {
  void open() {
    sfml::open(window, fullscreen ? sfml::desktop_size() : windowed_size, fullscreen);
    window.setVerticalSyncEnabled(true);
    set_icon(window);
    title.clear();
    pointer_shown = true;
  }

  void draw(const Canvas& canvas) {
    window.setView(sf::View(sf::FloatRect({0, 0}, {canvas.size().x, canvas.size().y})));
    window.clear({ink::night.r, ink::night.g, ink::night.b});
    const auto* vertices = reinterpret_cast<const sf::Vertex*>(canvas.vertices().data());
    for (const Batch& batch : canvas.batches()) {
      sf::RenderStates states(sfml::premultiplied);
      states.texture = &textures.of(batch.picture);
      window.draw(vertices + batch.first, batch.count, sf::PrimitiveType::Triangles, states);
    }
  }

  // The pointer gets out of the way of somebody who plays by keyboard or gamepad.
  void show_pointer_after(const Input& input) {
    const bool by_mouse = input.pointer.has_value();
    if (by_mouse == pointer_shown || (!by_mouse && input.key.empty() && !input.from_gamepad))
      return;
    window.setMouseCursorVisible(by_mouse);
    pointer_shown = by_mouse;
  }

  os::Display display;  // First, as SFML must not be touched without a display.
  sf::RenderWindow window;
  Textures textures;
  InputTranslator translator;
  sf::Vector2u windowed_size;
  std::string title;
  bool fullscreen = false;
  bool pointer_shown = true;
  // A little faster than the monitor, so that it is vsync that sets the pace where it works.
  double frame_interval = 0.96 / display.fastest_refresh();
};

Window::Window(std::optional<Vec> size, bool fullscreen) : parts_(std::make_unique<Parts>()) {
  // SFML's remarks, such as that vsync is missing, are nothing that a player can act on.
  sf::err().rdbuf(nullptr);
  parts_->windowed_size =
      size ? sf::Vector2u(static_cast<unsigned>(size->x), static_cast<unsigned>(size->y))
           : usual_size();
  parts_->fullscreen = fullscreen;
  parts_->open();
}

Window::~Window() = default;

std::vector<Window::Event> Window::poll(const Keys& keys, double now) {
  std::vector<Event> events;
  while (const std::optional event = sfml::poll(parts_->window)) {
    if (event->kind == Kind::closed) events.emplace_back(Closed{});
    if (event->kind == Kind::focus_lost) events.emplace_back(FocusLost{});
    const bool from_pad = event->kind == Kind::pad_button || event->kind == Kind::pad_axis;
    if (const std::optional input = parts_->translator.translate(
            *event, keys, now, from_pad && parts_->window.hasFocus())) {
      parts_->show_pointer_after(*input);
      events.emplace_back(*input);
    }
  }
  if (const std::optional input = parts_->translator.gamepad.repeat(now))
    events.emplace_back(*input);
  return events;
}

Vec Window::size() const {
  const sf::Vector2u size = parts_->window.getSize();
  return {to_float(size.x), to_float(size.y)};
}

bool Window::is_hidden() const {
  return parts_->display.is_hidden(sfml::native_handle(parts_->window));
}

double Window::frame_interval() const { return parts_->frame_interval; }

void Window::set_fullscreen(bool fullscreen) {
  if (fullscreen == parts_->fullscreen) return;
  if (fullscreen) parts_->windowed_size = parts_->window.getSize();
  parts_->fullscreen = fullscreen;
  parts_->translator = {};
  parts_->open();
}

void Window::set_title(const std::string& ascii) {
  if (std::exchange(parts_->title, ascii) != ascii) parts_->window.setTitle(ascii);
}

void Window::show(const Canvas& canvas) {
  parts_->draw(canvas);
  parts_->window.display();
}

bool Window::save(const Canvas& canvas, const std::filesystem::path& file) {
  parts_->draw(canvas);
  sf::Texture shot;
  if (!sfml::resize(shot, parts_->window.getSize())) return false;
  shot.update(parts_->window);
  return shot.copyToImage().saveToFile(file.string());
}

}  // namespace pacman::desktop
