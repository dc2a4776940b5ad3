#pragma once

// The room's table of points, and everybody's place in the last round.

#include <vector>

#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// Everybody who has had a seat, the best first. Empty until somebody has a win or points.
std::vector<RosterLine> table_lines(const Context& context, std::vector<protocol::Person> people);
bool has_points(const std::vector<protocol::Person>& people);

// A bot has a number among those of its match, or its field.
Sentence name_in(const protocol::Results& results, const protocol::Standing& standing);

class TableScreen : public MenuScreen {
 public:
  explicit TableScreen(Context& context);
  std::string_view name() const override { return "table"; }
  void handle(const Input& input) override;
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  std::vector<RosterLine> lines() const;
  void turn_page();

  bool shows_round_;
  bool has_found_own_ = false;
};

}  // namespace pacman::gui
