#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/gui/menu/panel.hpp"
#include "client/gui/menu/toolbar.hpp"
#include "protocol/text.hpp"

namespace pacman::gui {

class Context;
class Navigator;

// In characters: this many fit the protocol's limit in any script.
inline constexpr std::size_t longest_password = protocol::max_password_bytes / 4;

// Whatever fills the window and takes the player's input. Only the top one of a stack does either.
class Screen {
 public:
  explicit Screen(Context& context);
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // As --trace prints it.
  virtual std::string_view name() const = 0;
  // The label of whatever Enter would act on.
  virtual Sentence focus() const { return {}; }
  // What that row is set to, if it is a choice.
  virtual Sentence value() const { return {}; }
  // What it has to say, in plain lines, for --trace.
  virtual Sentence summary() const { return {}; }
  // True of input that must not also work as a shortcut, such as a letter for a text field.
  virtual bool captures(const Input& /*input*/) const { return false; }
  // The text field that has the focus, if one has.
  virtual const Item* field() const { return nullptr; }
  bool typing() const { return field() != nullptr; }
  // Whether that field is under the point.
  virtual bool field_at(Vec /*at*/) const { return false; }
  // A finger there draws or holds something, and so is no tap or swipe.
  virtual bool is_held_at(Vec /*at*/) const { return false; }
  virtual const Toolbar* toolbar() const { return nullptr; }
  // What is said needs no toast while this screen is up.
  virtual bool shows_chat() const { return false; }
  // Directions steer in a game, and do not move through a menu.
  virtual bool steering() const { return false; }
  // It stays up, with any screens over it, when a game starts or ends or the room changes.
  virtual bool outlasts_room() const { return false; }
  // It shows another game than the room's present one, and plays that one's sound.
  virtual bool covers_game() const { return false; }
  // Nothing but the server's announcements is shown over it.
  virtual bool is_on_air() const { return false; }

  // Called before each input and each drawing.
  virtual void update() {}
  virtual void handle(const Input& input) = 0;
  // Called once a frame, after its inputs, to act on the directions that are still held.
  virtual void hold() {}
  // The window lost the focus, or was minimised.
  virtual void look_away() {}
  virtual void draw(Canvas& canvas) = 0;

 protected:
  Context& context_;
  Navigator& navigator_;
};

// A page with a menu, over the game in progress or else the bot's.
class MenuScreen : public Screen {
 public:
  using Screen::Screen;

  Sentence focus() const override;
  Sentence value() const override;
  Sentence summary() const override;
  const Menu& menu() const { return menu_; }
  Page described() const { return page(); }
  // Where it last drew things of its own.
  const PagePlaces& beside() const { return beside_; }
  void focus_on(const std::string& id);
  bool captures(const Input& input) const override;
  const Item* field() const override { return menu_.typing() ? menu_.focused() : nullptr; }
  bool field_at(Vec at) const override { return typing() && menu_.is_focus_at(at); }
  void update() override { menu_.set_items(items()); }
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

 protected:
  virtual Page page() const = 0;
  virtual std::vector<Item> items() = 0;
  virtual void draw_header(Canvas& /*canvas*/, Rect /*area*/) {}
  virtual void draw_side(Canvas& /*canvas*/, Rect /*area*/) {}
  // Over the backdrop, and under the panel.
  virtual void draw_behind(Canvas& /*canvas*/) {}
  // What Escape does: by default, closes the screen.
  virtual void back();
  Item back_button(Sentence label = msgid("Back"));

  Menu menu_;
  Panel panel_;
  PagePlaces beside_;
};

}  // namespace pacman::gui
