#pragma once

// What can be done with the replay that is being watched.

#include <cstdint>
#include <string>

#include "client/gui/screens/screen.hpp"
#include "client/gui/watch/pacer.hpp"

namespace pacman::gui {

struct Viewing {
  std::string file;
  std::string stored;  // Its id among the listed replays, if it has one.
  int game = 0;
  Pacer player;
  std::uint32_t tick = 0;
};

// Starts the same game, with that player's figure in it.
void race(Context& context, const Pacer& pacer);

class ReplayMenuScreen : public MenuScreen {
 public:
  ReplayMenuScreen(Context& context, Viewing viewing);

  std::string_view name() const override { return "replay_menu"; }

 private:
  Page page() const override { return {.title = tr("This replay"), .width = 216}; }
  std::vector<Item> items() override;
  void add_ways_to_play(std::vector<Item>& rows);
  void toggle_pin();
  void remove();

  Viewing viewing_;
  GameState state_;
  protocol::GamePlan plan_;
  std::string pin_;
  bool is_pinned_ = false;
};

}  // namespace pacman::gui
