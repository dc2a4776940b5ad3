#include "client/desktop/window.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <list>
#include <utility>

#include "client/desktop/event_reader.hpp"
#include "client/desktop/sfml_versions.hpp"
#include "client/gui/art/palette.hpp"
#include "os/desktop/display.hpp"

namespace pacman::desktop {

using namespace gui;

namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
              offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));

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

void SystemClipboard::copy(const std::string& text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

struct Window::Parts {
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

  os::Display display;  // First, as SFML must not be touched without a display.
  sf::RenderWindow window;
  os::Keyboard keyboard;  // After the window, which it must not outlive.
  Textures textures;
  std::function<void()> while_held;
  std::string title;
  bool fullscreen = false;
  bool pointer_shown = true;
  bool asked_to_close = false;
  // A little faster than the monitor, so that it is vsync that sets the pace where it works.
  double frame_interval = 0.96 / display.fastest_refresh();
};

Window::Window(std::optional<Vec> size, bool fullscreen) : parts_(std::make_unique<Parts>()) {
  // SFML's remarks, such as that vsync is missing, are nothing that a player can act on.
  sf::err().rdbuf(nullptr);
  // It takes its real title with its first frame, so whoever waits for that finds it listening.
  sfml::open(parts_->window,
             size ? sf::Vector2u(static_cast<unsigned>(size->x), static_cast<unsigned>(size->y))
                  : usual_size(),
             "pacman-client");
  parts_->keyboard.listen_to(sfml::native_handle(parts_->window));
  parts_->display.attend(sfml::native_handle(parts_->window), [this] { parts_->while_held(); });
  parts_->window.setVerticalSyncEnabled(true);
  set_icon(parts_->window);
  set_fullscreen(fullscreen);
}

Window::~Window() = default;

std::vector<Event> Window::poll(bool typing, const std::function<void()>& while_held) {
  parts_->while_held = while_held;
  std::vector<Event> events;
  if (read_mouse(parts_->window, events)) parts_->asked_to_close = true;
  read_keyboard(parts_->keyboard, typing, events);
  read_pads(events);
  return events;
}

bool Window::take_request_to_close() { return std::exchange(parts_->asked_to_close, false); }

std::string Window::clipboard() const { return sfml::to_utf8(sf::Clipboard::getString()); }

Vec Window::size() const {
  const sf::Vector2u size = parts_->window.getSize();
  return {to_float(size.x), to_float(size.y)};
}

bool Window::is_hidden() const {
  return parts_->display.is_hidden(sfml::native_handle(parts_->window));
}

double Window::frame_interval() const { return parts_->frame_interval; }

void Window::set_fullscreen(bool fullscreen) {
  if (std::exchange(parts_->fullscreen, fullscreen) == fullscreen) return;
  parts_->display.set_fullscreen(sfml::native_handle(parts_->window), fullscreen);
}

void Window::show_pointer(bool shown) {
  if (std::exchange(parts_->pointer_shown, shown) != shown)
    parts_->window.setMouseCursorVisible(shown);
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
