#pragma once

// What the screens share, and all that they can do beyond themselves.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/gui/input/controls.hpp"
#include "client/gui/invite/invitation.hpp"
#include "client/gui/screens/screen_stack.hpp"
#include "client/gui/session/session_controller.hpp"
#include "client/gui/session/visit.hpp"
#include "client/gui/settings/settings.hpp"
#include "client/gui/view/attract.hpp"
#include "client/gui/view/notices.hpp"

namespace pacman::gui {

// What was asked for this run alone, as by flags.
struct Options {
  std::optional<std::string> name;  // In place of the one in the settings.
  std::size_t people = 1;           // At this window, as each session begins.
  bool predict = true;
  bool mute = false;
  // For a game that is hosted here.
  std::optional<std::uint16_t> port;
  bool spectate = false;
  bool open_port = false;  // Only for the first.
  // The password and the key are meant for that server, and go to no other.
  std::optional<protocol::HostAndPort> server;
  std::string password;
  std::string server_key;
  // Where Join goes, on a platform that reaches no other server.
  std::optional<protocol::Link> link;
};

class Context {
 public:
  Context(const Platform& platform, Options options, Mixer& mixer);
  ~Context();

  template <typename Next, typename... Arguments>
  void open(Arguments&&... arguments) {
    screens_.push(std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...));
  }
  void close() { screens_.pop(); }
  // Closes whatever lies over the lobby, the game or the results.
  void close_to_room() { screens_.pop_down_to(screens_below_session_ + 1); }
  void quit() { quitting_ = true; }

  // A session's screens lie over the one that began it, and `leave` goes back there.
  // `follow` first asks for a name, if there is none yet.
  void follow(const protocol::Link& link);
  void join(const protocol::Link& link, std::optional<client::RoomRequest> room);
  bool can_rejoin() const { return crashed_visit_.has_value(); }
  void rejoin();
  void host(const protocol::GamePlan& game, const std::string& password);
  // These three are closed to the network. `gather` has a lobby, and `play` starts at once.
  void gather(const protocol::GamePlan& game);
  void play(const protocol::GamePlan& game);
  void show_own_scores();
  void leave();
  // Null outside a session.
  SessionController* controller() const { return controller_.get(); }
  // Nothing unless we are in a room that others can reach.
  std::optional<Invitation> invitation() const;

  // The people at this window, counted from 0. The names are remembered.
  bool has_name() const { return options_.name || protocol::clean_name(settings_.name); }
  std::string player_name() const { return options_.name.value_or(settings_.player_name()); }
  void rename(std::size_t person, const std::string& name);
  void add_person(Device device);

  void notify(const std::string& sentence) { notices_.add(sentence, now_); }
  // The session's game if it has one, and else the bot's, dimmed.
  void draw_backdrop(Canvas& canvas, float shade = 0.62F);

  // In seconds since the program began, as of this frame.
  double now() const { return now_; }
  const Platform& platform() const { return platform_; }
  const Options& options() const { return options_; }
  Settings& settings() { return settings_; }
  Controls& controls() { return controls_; }
  Mixer& mixer() { return mixer_; }
  Look look() const;
  // In pixels: how high a row or a button must be to be hit. 0 for a mouse.
  float finger_size() const { return finger_size_; }
  bool by_touch() const { return finger_size_ > 0; }
  void set_finger_size(float pixels) { finger_size_ = pixels; }

  // The rest is for the frame loop.
  void begin_frame(double now);
  // Puts up the screen for the step that the session has come to, if that has changed.
  void follow_session();
  // What moved through the menus last is what the first person plays with.
  void note_in_hand(Device device) { in_hand_ = device; }
  void toggle_targets() { show_targets_ = !show_targets_; }
  Screen& screen() const { return screens_.top(); }
  const Notices& notices() const { return notices_; }
  bool quitting() const { return quitting_; }

 private:
  void ask_name(const std::function<void()>& then);
  std::string name_for_newcomer(const std::vector<std::string>& taken) const;
  std::vector<std::string> usual_names() const;
  void begin_session(Destination destination, client::SessionOptions options,
                     std::vector<std::string> names);
  void begin_own_session(HostOptions host, std::optional<client::RoomRequest> room);
  void note_visit(const std::optional<Visit>& visit);
  std::unique_ptr<Screen> screen_for(SessionController::Step step);

  Platform platform_;
  Options options_;
  Mixer& mixer_;
  Settings settings_;
  Controls controls_{settings_.keys, settings_.pad_buttons};
  Device in_hand_;
  double now_ = 0;
  float finger_size_ = 0;
  bool greeted_ = false;
  bool quitting_ = false;
  bool show_targets_ = false;
  Attract attract_;
  Notices notices_;

  std::optional<Visit> crashed_visit_;
  std::optional<Visit> noted_visit_;
  std::unique_ptr<SessionController> controller_;
  std::optional<SessionController::Step> step_shown_;
  std::size_t screens_below_session_ = 0;
  ScreenStack screens_;
};

}  // namespace pacman::gui
