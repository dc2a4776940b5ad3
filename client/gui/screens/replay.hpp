#pragma once

#include <functional>

#include "client/gui/screens/screen.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/view/playback.hpp"
#include "protocol/game/round_replay.hpp"

namespace pacman::gui {

// Plays a replay, above a timeline and its buttons.
class ReplayScreen : public Screen {
 public:
  ReplayScreen(Context& context, protocol::RoundReplay round);

  std::string_view name() const override { return "replay"; }
  // "paused at 300", or the speed.
  Sentence focus() const override;
  void update() override;
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

 private:
  struct Button {
    Rect area;
    Command command;
  };

  void obey(Command command);
  void point(const Input& input, Vec at);
  void jumped();
  float button_height(const Canvas& canvas) const;
  void draw_controls(Canvas& canvas, Rect area);

  const protocol::Replay& replay() const { return round_.games()[game_]; }

  protocol::RoundReplay round_;
  int game_;
  std::uint32_t score_;
  Playback playback_;
  GameView view_;
  double updated_;
  Rect timeline_;
  bool scrubbing_ = false;
  std::vector<Button> buttons_;
};

// Which of a round's games to show first: that of somebody with that name, or else the best.
int first_game_for(const protocol::RoundReplay& round, const std::string& name);

// Opens the viewer, or says why the file cannot be played.
void open_replay(Context& context, const std::function<protocol::RoundReplay()>& load);

}  // namespace pacman::gui
