// What somebody who is not playing can do with a live game: follow a player, rewind, see every
// match, or move on to another room.
#pragma once

#include <optional>
#include <vector>

#include "client/gui/menu/menu.hpp"
#include "client/gui/screens/replay.hpp"

namespace pacman::gui {

class Context;

class WatchControls {
 public:
  explicit WatchControls(Context& context) : context_(context) {}

  // Empty for somebody who is playing.
  std::vector<Item> buttons();
  // False if the input is none of theirs.
  bool handle(const Input& input);
  // Opens the viewer that was asked for, once the round's recording has come.
  void update();

 private:
  bool takes_keys() const;

  Context& context_;
  std::optional<ReplayScreen::Start> wish_;
};

}  // namespace pacman::gui
