#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <pacman/sentence.hpp>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

// One row of a menu. Screens make theirs afresh every frame, from whatever is true just then.
struct Item {
  enum class Kind { heading, note, button, choice, slider, field };

  bool selectable() const { return kind != Kind::heading && kind != Kind::note; }

  Kind kind = Kind::button;
  // What code knows the row by, in any language. The focus stays with it as rows come and go.
  std::string id;
  Sentence label;
  // Shown at the right: a choice's value, or a button's detail.
  Sentence value;
  // Shown under the menu while the row has the focus.
  Sentence help;
  // A slider's position, from 0 to 1.
  float level = 0;
  // A field's text, its limit in characters, and what it shows while empty.
  std::string text;
  std::size_t longest = 0;
  Sentence placeholder;
  bool secret = false;
  std::optional<bool> is_on;  // For a choice of on and off.
  // Of the label, when it is a person's name.
  std::optional<Colour> colour;

  std::function<void()> activate;
  std::function<void(int by)> step;
  std::function<void(const std::string&)> edit;

  Item with_value(Sentence words) && { return with(value, std::move(words)); }
  Item with_help(Sentence words) && { return with(help, std::move(words)); }
  Item with_placeholder(Sentence words) && { return with(placeholder, std::move(words)); }
  Item with_colour(Colour tint) && { return with(colour, tint); }
  Item hidden() && { return with(secret, true); }
  Item on_enter(std::function<void()> action) && { return with(activate, std::move(action)); }

 private:
  Item with(auto& member, auto chosen) {
    member = std::move(chosen);
    return std::move(*this);
  }
};

// The option so many places on from `now`, round the ends. From a value that is none of them, the
// first or the last.
template <typename Value>
Value neighbour(const std::vector<Value>& options, const Value& now, int by) {
  const auto place = std::find(options.begin(), options.end(), now) - options.begin();
  const auto count = std::ssize(options);
  if (place == count) return by > 0 ? options.front() : options.back();
  return options[(place + count + by % count) % count];
}

// These hold references to the values that they change.
Item heading(Sentence label);
Item note(Sentence label);
Item button(std::string id, Sentence label, std::function<void()> action);
Item choice(std::string id, Sentence label, Sentence shown, std::function<void(int by)> step);
Item toggle(std::string id, Sentence label, bool on, std::function<void()> change);
Item toggle(std::string id, Sentence label, bool& value);
Item slider(std::string id, Sentence label, int& percent);
Item text_field(std::string id, Sentence label, std::string& value, std::size_t longest);

// A place where a field's caret can stand.
struct CaretPlace {
  std::size_t byte = 0;
  float x = 0;
};

// Where a row was last shown, for the mouse.
struct RowPlace {
  std::string id;
  Rect row;
  // A choice's arrows or a slider's bar.
  Rect control;
  // Those in sight, for the field that has the focus.
  std::vector<CaretPlace> carets;
  bool runs_leftwards = false;
};

// Focus and editing in a list of rows, by keyboard, mouse or gamepad.
class Menu {
 public:
  enum class Reaction { ignored, moved, changed, picked };

  void set_items(std::vector<Item> items);
  void set_places(std::vector<RowPlace> places) { places_ = std::move(places); }
  void focus_on(const std::string& id);
  Reaction handle(const Input& input);

  const std::vector<Item>& items() const { return items_; }
  const std::vector<RowPlace>& places() const { return places_; }
  // Null if no row can take the focus.
  const Item* focused() const;
  std::string focused_id() const { return focused() != nullptr ? focused()->id : ""; }
  bool typing() const;
  bool is_focus_at(Vec at) const;
  // In bytes of the focused field's text. It starts at the end.
  std::size_t caret() const;
  // The mouse put the focus where it is, so the rows must not scroll away from under it.
  bool pointed() const { return pointed_; }
  // The same goes for a finger that drags them.
  void hold_still() { pointed_ = true; }
  void follow_focus() { pointed_ = false; }
  // The focus is on a field only on its way elsewhere, so W and S move on and do not type. Enter,
  // or any other typing, ends that.
  void pass_field() { passing_ = true; }
  bool is_passing() const { return passing_; }

 private:
  bool fills_leftwards(const Item& item) const;
  Reaction move_focus(int by, bool wrap);
  Reaction point(const Input& input);
  void put_caret_near(const RowPlace& place, float x);
  Reaction pick();
  Reaction type(const Input& input);

  std::vector<Item> items_;
  std::vector<RowPlace> places_;
  std::size_t focus_ = 0;
  std::string caret_row_;  // The id of the field that `caret_` is in.
  std::size_t caret_ = 0;
  bool pointed_ = false;
  bool passing_ = false;
};

}  // namespace pacman::gui
