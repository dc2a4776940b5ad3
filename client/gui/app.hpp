#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/options.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/settings.hpp"
#include "client/gui/view/attract.hpp"
#include "client/gui/view/graphs.hpp"
#include "client/gui/view/notices.hpp"
#include "client/gui/visit.hpp"

namespace pacman::gui {

// The whole program but for its window: a stack of screens, and what they share. Each frame is
// `begin_frame`, then `handle` for each input, `end_frame`, and `draw`.
class App {
 public:
  // Opens at the title.
  App(Options options, Mixer& mixer);
  // Saves the settings.
  ~App();

  // `now` is in seconds, from any start.
  void begin_frame(double now);
  void handle(const Input& input);
  void end_frame();
  void draw(Canvas& canvas, Vec size);

  Screen& screen() const { return *screens_.back(); }
  bool quitting() const { return quitting_; }

  // The rest is for screens.
  template <typename Next, typename... Arguments>
  void open(Arguments&&... arguments) {
    screens_.push_back(std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...));
  }
  void close();
  void quit() { quitting_ = true; }

  // A visit's screens lie over the one that began it, and `leave` goes back there.
  void join(const protocol::HostAndPort& server, std::optional<client::RoomRequest> room);
  void host(const protocol::GamePlan& game, const std::string& password, bool alone);
  void leave();
  Visit* visit() const { return visit_.get(); }

  void notify(const std::string& sentence) { notices_.add(sentence, now_); }
  // The visit's game if it has one, and else the bot's, dimmed.
  void draw_backdrop(Canvas& canvas, float shade = 0.62F);

  double now() const { return now_; }
  const Options& options() const { return options_; }
  Settings& settings() { return settings_; }
  Mixer& mixer() { return mixer_; }
  Look look() const;

 private:
  void begin_visit(Trip trip);
  void follow_visit();
  void close_down_to(std::size_t depth);
  bool handle_shortcut(Command command);
  void save_settings_if_changed();

  Options options_;
  Mixer& mixer_;
  Settings settings_;
  Settings saved_settings_;
  double now_ = 0;
  double next_save_ = 0;
  bool quitting_ = false;
  bool muted_;
  bool show_targets_ = false;
  bool show_graphs_ = false;
  bool drop_next_text_ = false;

  Attract attract_;
  Graphs graphs_;
  Notices notices_;

  std::unique_ptr<Visit> visit_;
  std::optional<Visit::Place> visit_place_;
  std::size_t visit_depth_ = 0;
  std::vector<std::unique_ptr<Screen>> screens_;
  // Screens close themselves, so they are destroyed only once they have returned.
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace pacman::gui
