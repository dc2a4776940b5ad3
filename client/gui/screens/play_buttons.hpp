#pragma once

// What lies over a game so that a pointer or a pad can do all that keys can: buttons in the corners
// for the menu and for talking, the quick phrases, and whatever Enter would do.

#include <functional>
#include <optional>

#include <vector>

#include "client/gui/input/input.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

class Context;

class PlayButtons {
 public:
  // What Enter does just now, such as "Take a seat".
  struct Offer {
    Sentence label;
    std::function<void()> accept;
  };

  PlayButtons(Context& context, std::function<void()> open_menu)
      : context_(context), open_menu_(std::move(open_menu)) {}

  // False if the input is none of theirs. Steering never is.
  bool handle(const Input& input);
  void draw(Canvas& canvas, const std::optional<Offer>& offer);
  // Of the buttons that stay in sight, so that the game can keep clear of them.
  std::vector<Rect> lasting_places(Canvas& canvas, const std::optional<Offer>& offer) const;
  bool shows_phrases() const;
  // With its key, for somebody who is not `pointing`.
  Sentence label_of(const Offer& offer, bool pointing) const;

 private:
  struct Button {
    Rect area;
    std::function<void()> press;
  };

  void show_phrases(int by);
  void say(int phrase, Device device);
  float button_height(const Canvas& canvas) const;
  void add_button(Canvas& canvas, Rect area, bool lit, std::function<void()> press);
  void draw_corners(Canvas& canvas);
  void draw_phrases(Canvas& canvas);
  Rect place_of_offer(Canvas& canvas, const Sentence& label) const;
  void draw_offer(Canvas& canvas, const Offer& offer, bool pointing);

  Context& context_;
  std::function<void()> open_menu_;
  std::vector<Button> buttons_;
  double pointer_shown_until_ = 0;
  double phrases_shown_until_ = 0;
  int phrase_ = 0;
};

}  // namespace pacman::gui
