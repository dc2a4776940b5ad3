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
  void draw_places(Canvas& canvas, Rect& area) const;
  // Of heats, only this window's, which has no standings for somebody who watched.
  protocol::Results shown_results() const;
  bool has_podium() const;
  Sentence own_place() const;
  std::vector<Sentence> remarks() const;
  bool is_own(const protocol::Standing& standing) const;
  Colour colour_for(const protocol::Standing& standing) const;
  Sentence high_score_news() const;
  std::vector<RosterLine> standings() const;

  protocol::Results results_;
  // When the winner was first shown.
  std::optional<double> celebrated_;
};

// "Ann caught Bob ×3", the people's own first.
std::vector<Sentence> describe_catches(const protocol::Results& results, std::size_t most);

}  // namespace pacman::gui
