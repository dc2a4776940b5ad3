#pragma once

// The screen in words, for a page that lays real controls over its canvas.
// client/web/script/controls.ts gives the JSON's form.

#include <string>
#include <vector>

#include "client/gui/app.hpp"

namespace pacman::gui {

class Describer {
 public:
  // Before a frame is drawn on that canvas, whose text is then a part of the description.
  void listen_to(Canvas& canvas);
  std::string describe(App& app) const;

 private:
  struct Words {
    std::string text;
    Rect area;
  };
  std::vector<std::string> lines_of(const Screen& screen) const;

  std::vector<Words> drawn_;
};

// What such a control does. `by` steps a choice or a slider.
enum class Operation : std::uint8_t { focus, press, step };
void operate(App& app, const std::string& id, Operation operation, int by = 0);

}  // namespace pacman::gui
