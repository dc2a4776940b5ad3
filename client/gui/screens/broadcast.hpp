#pragma once

#include "client/gui/invite/invitation_card.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/watch/overview.hpp"
#include "client/gui/watch/programme.hpp"
#include "client/gui/watch/standings_board.hpp"

namespace pacman::gui {

// For a projector or a stream. It has no menu and asks nothing.
class BroadcastScreen : public Screen {
 public:
  explicit BroadcastScreen(Context& context);

  std::string_view name() const override { return "broadcast"; }
  // Which part of the programme is on.
  Sentence focus() const override;
  bool outlasts_room() const override { return true; }
  bool covers_game() const override { return !shows_live_view_; }
  bool is_on_air() const override { return true; }
  void update() override;
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

  const Programme& programme() const { return programme_; }

 private:
  bool roams() const;
  void look_for_a_better_room();
  void present();
  StandingsBoard board_for_round(const Scene& scene) const;
  void draw_interval(Canvas& canvas, Rect picture, Rect side);

  Programme programme_;
  int cuts_ = 0;
  bool shows_all_ = false;
  bool shows_live_view_ = false;  // For a game that has no recording.
  double updated_;
  double next_search_ = 0;
  GameView view_;
  Overview overview_;
  InvitationCard card_;
};

}  // namespace pacman::gui
