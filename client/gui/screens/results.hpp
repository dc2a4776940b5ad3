#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/gui/screens/room_screen.hpp"
#include "client/gui/screens/roster.hpp"

namespace pacman::gui {

// How the last game ended, and who caught whom. The next one starts from here too.
class ResultsScreen : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  std::string_view name() const override { return "results"; }
  Sentence summary() const override;
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override;
  void draw_behind(Canvas& canvas) override;
  void draw_winner(Canvas& canvas, Rect& area) const;
  bool is_own(const protocol::Standing& standing) const;
  Colour colour_for(const protocol::Standing& standing) const;
  Sentence high_score_news() const;
  std::vector<RosterLine> standings() const;

  // When the winner was first shown.
  std::optional<double> celebrated_;
};

// "Ann caught Bob ×3", the people's own first.
std::vector<Sentence> describe_catches(const protocol::Results& results, std::size_t most);

}  // namespace pacman::gui
