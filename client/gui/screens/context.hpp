#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/gui/input/controls.hpp"
#include "client/gui/screens/screen_stack.hpp"
#include "client/gui/session/session_controller.hpp"
#include "client/gui/settings/settings.hpp"
#include "client/gui/view/attract.hpp"
#include "client/gui/view/notices.hpp"

namespace pacman::gui {

// What was asked for this run alone, as by flags.
struct Options {
  std::optional<std::string> name;  // In place of the one in the settings.
  bool predict = true;
  bool mute = false;
  // For a game that is hosted here.
  std::optional<std::uint16_t> port;
  bool spectate = false;
  // The password and the key are meant for that server, and go to no other.
  std::optional<protocol::HostAndPort> server;
  std::string password;
  std::string server_key;
};

// What the screens share, and all that they can do beyond themselves.
class Context {
 public:
  Context(const Platform& platform, Options options, Mixer& mixer)
      : platform_(platform), options_(std::move(options)), mixer_(mixer) {}

  template <typename Next, typename... Arguments>
  void open(Arguments&&... arguments) {
    screens_.push(std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...));
  }
  void close() { screens_.pop(); }
  void quit() { quitting_ = true; }

  // A session's screens lie over the one that began it, and `leave` goes back there.
  void join(const protocol::HostAndPort& server, std::optional<client::RoomRequest> room);
  void host(const protocol::GamePlan& game, const std::string& password, bool alone);
  void leave();
  // Null outside a session.
  SessionController* controller() const { return controller_.get(); }

  void notify(const std::string& sentence) { notices_.add(sentence, now_); }
  // The session's game if it has one, and else the bot's, dimmed.
  void draw_backdrop(Canvas& canvas, float shade = 0.62F);

  // In seconds since the program began, as of this frame.
  double now() const { return now_; }
  const Platform& platform() const { return platform_; }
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
  void toggle_targets() { show_targets_ = !show_targets_; }
  Screen& screen() const { return screens_.top(); }
  const Notices& notices() const { return notices_; }
  bool quitting() const { return quitting_; }

 private:
  std::string player_name() const { return options_.name.value_or(settings_.player_name()); }
  void begin_session(Destination destination, client::SessionOptions options);
  void open_screen_for(SessionController::Step step);

  Platform platform_;
  Options options_;
  Mixer& mixer_;
  Settings settings_;
  Controls controls_{settings_.keys, settings_.pad_buttons};
  double now_ = 0;
  float finger_size_ = 0;
  bool quitting_ = false;
  bool show_targets_ = false;
  Attract attract_;
  Notices notices_;

  std::unique_ptr<SessionController> controller_;
  std::optional<SessionController::Step> step_shown_;
  std::size_t screens_below_session_ = 0;
  ScreenStack screens_;
};

}  // namespace pacman::gui
