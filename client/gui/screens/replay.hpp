#pragma once

#include <functional>
#include <memory>

#include "client/gui/screens/replay_menu.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/view/playback.hpp"
#include "client/gui/watch/overview.hpp"
#include "client/gui/watch/tape.hpp"

namespace pacman::gui {

// Plays a replay, or the room's round as far as it has come, above a timeline and its buttons.
class ReplayScreen : public Screen {
 public:
  // All but the first are for the room's round, and begin at the present.
  enum class Start : std::uint8_t { beginning, paused, rewound, overview };

  ReplayScreen(Context& context, std::shared_ptr<const protocol::RoundReplay> round,
               Start start = Start::beginning);
  // `stored` is its id, if it is among the listed replays. Throws InputError.
  ReplayScreen(Context& context, std::string file, const std::string& stored,
               const std::string& player);

  std::string_view name() const override { return "replay"; }
  // "paused at 300", or the speed.
  Sentence focus() const override;
  const Toolbar* toolbar() const override { return &toolbar_; }
  bool outlasts_room() const override { return true; }
  bool covers_game() const override { return true; }
  void update() override;
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

  // Null while all the matches are shown.
  const Scene* scene() const { return shows_all_ ? nullptr : view_.scene(); }

 private:
  void start_at_present(Start start);
  void follow_live_round();
  bool is_at_present() const;
  void present();
  std::vector<Item> buttons();
  void obey(Command command);
  void point(const Input& input, Vec at);
  void follow_next();
  void show_game(int game);
  void jumped();
  void close();
  Viewing viewing() const;

  std::string file_;  // Empty for a round that is being played.
  std::string stored_;
  Tape tape_;
  int game_;
  std::optional<int> followed_seat_;
  std::optional<std::uint32_t> live_game_id_;
  bool is_growing_ = false;
  bool has_left_the_present_ = true;
  bool shows_all_ = false;
  Playback playback_;
  GameView view_;
  Overview overview_;
  double updated_;
  Toolbar toolbar_;
  Rect timeline_;
  bool scrubbing_ = false;
};

// Opens the viewer on that player's game, or ours, or else says why the file cannot be played.
void open_replay(Context& context, const std::string& file, const std::string& stored = "",
                 const std::string& player = "");

}  // namespace pacman::gui
