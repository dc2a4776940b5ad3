#pragma once

// What a room leaves when it has closed: its tally.

#include <vector>

#include "client/gui/screens/connecting.hpp"
#include "client/gui/screens/roster.hpp"

namespace pacman::gui {

std::vector<RosterLine> final_standings(const Context& context);
// In units.
float standings_height(const std::vector<RosterLine>& lines);

class StandingsScreen : public LoginScreen {
 public:
  using LoginScreen::LoginScreen;

  std::string_view name() const override { return "standings"; }
  Sentence summary() const override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
};

}  // namespace pacman::gui
