#include "client/web/display.hpp"

#include "client/gui/art/palette.hpp"
#include "client/web/browser.hpp"

namespace pacman::web {

// As script/renderer.ts reads them.
static_assert(sizeof(gui::Vertex) == 20 && offsetof(gui::Vertex, colour) == 8 &&
              offsetof(gui::Vertex, texel) == 12);

void Display::show(const gui::Canvas& canvas) {
  forget_dead_pictures();
  browser::draw_begin(canvas.vertices(), gui::ink::night.r, gui::ink::night.g, gui::ink::night.b);
  for (const gui::Batch& batch : canvas.batches()) {
    int& number = numbers_[batch.picture];
    if (number == 0) number = ++last_number_;
    const gui::Picture& picture = *batch.picture;
    browser::draw_batch(number, picture.revision, picture.width, picture.pixels, batch.first,
                        batch.count);
  }
}

void Display::forget_dead_pictures() {
  std::erase_if(numbers_, [](const auto& entry) {
    const bool dead = entry.first.expired();
    if (dead) browser::forget_picture(entry.second);
    return dead;
  });
}

}  // namespace pacman::web
