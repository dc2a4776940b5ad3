#pragma once

#include <vector>

#include "client/gui/invite/invitation_card.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// What the lobby and the results have in common: the rows that lead to the next game, the chat
// above those, and newcomers at this window, who join by pressing their keys or pad.
class RoomScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  bool shows_chat() const override { return true; }
  void update() override;
  void handle(const Input& input) override;

 protected:
  // `side_height` is what `draw_side` would like, in units.
  Page room_page(Sentence title, Sentence text, float side_height) const;
  // Whether its people need more room than a few lines.
  bool is_crowd() const;
  // Draws the invitation in `area`, beside or above what it leaves. That is at least `kept` units
  // high.
  void draw_invitation(Canvas& canvas, Rect& area, const std::optional<Invitation>& invitation,
                       float kept);
  // `start` and `ready` label the first row, for the owner and for anybody else.
  std::vector<Item> room_rows(const Sentence& start, const Sentence& ready);
  // How somebody else at this window can join, if anybody could.
  Sentence hint_to_join() const;

 private:
  void draw_header(Canvas& canvas, Rect area) override;
  void back() override { menu_.focus_on("leave"); }
  bool welcome(const Input& input);
  Item first_row(const Sentence& start, const Sentence& ready);

  InvitationCard card_;
  bool wants_replay_ = false;
  bool is_starting_ = false;
};

// One step away from the lobby, the results and the menu in play.
class MoreScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "more"; }

 private:
  Page page() const override { return {.title = tr("More"), .width = 210}; }
  std::vector<Item> items() override;
};

}  // namespace pacman::gui
