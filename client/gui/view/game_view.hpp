#pragma once

#include <optional>

#include "client/gui/sound/cues.hpp"
#include "client/gui/sound/mixer.hpp"
#include "client/gui/view/board.hpp"
#include "client/gui/view/field_news.hpp"
#include "client/gui/view/labels.hpp"
#include "client/gui/view/rivals.hpp"

namespace pacman::gui {

// Presents a game, live or recorded: its picture and its sound.
class GameView {
 public:
  // Moves on to the next moment, and plays what is new in it unless `mixer` is null. Of several
  // views at one window, only one `sets_drone`.
  void present(Scene scene, Mixer* mixer, bool sets_drone = true);
  // The next moment does not follow from the last: another game, or a jump in a replay.
  void cut();

  // Null before the first moment.
  const Scene* scene() const { return scene_ ? &*scene_ : nullptr; }
  // What the game has to say just now.
  Banner own_banner(const Palette& palette) const;
  // `banner` replaces whatever the game has to say. It keeps clear of `buttons`.
  void draw(Canvas& canvas, Rect area, const Look& look,
            const std::optional<Banner>& banner = std::nullopt,
            const std::vector<Rect>& buttons = {});
  // With nothing around it. Returns where it went.
  Rect draw_maze(Canvas& canvas, Rect area, const Look& look, const std::optional<Banner>& banner);

 private:
  std::optional<Scene> scene_;
  Cues cues_;
  FieldNews news_;
  Rivals rivals_;
  Board board_;
};

}  // namespace pacman::gui
