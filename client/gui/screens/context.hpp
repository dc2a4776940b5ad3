#pragma once

// What the screens share.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/gui/input/controls.hpp"
#include "client/gui/screens/navigator.hpp"
#include "client/gui/settings/settings.hpp"
#include "client/gui/view/attract.hpp"
#include "client/gui/view/toasts.hpp"

namespace pacman::gui {

// What was asked for this run alone, as by flags.
struct LaunchOptions {
  std::optional<std::string> name;  // In place of the one in the settings.
  std::size_t people = 1;           // At this window, as each session begins.
  std::shared_ptr<const Catalogue> catalogue = std::make_shared<Catalogue>();
  std::string language;          // In place of the one in the settings.
  std::string system_languages;  // Tags, best first, with colons between.
  bool wants_less_motion = false;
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
  std::string page;  // The address of the page that this is, up to its #.
};

class Context {
 public:
  Context(const Platform& platform, LaunchOptions options, Mixer& mixer)
      : platform_(platform), options_(std::move(options)), mixer_(mixer) {}

  Navigator& navigator() { return navigator_; }
  const Navigator& navigator() const { return navigator_; }
  // Null outside a session. The navigator begins and ends those.
  Visit* visit() const { return visit_.get(); }
  void set_visit(std::unique_ptr<Visit> visit) { visit_ = std::move(visit); }

  // The people at this window, counted from 0. Their names are remembered.
  bool has_name() const { return options_.name || settings_.player_name(0); }
  std::string player_name(std::size_t person = 0) const;
  std::string name_for_newcomer(const std::vector<std::string>& taken) const;
  void set_player_name(std::size_t person, const std::string& name);

  // The session's game if it has one, and else the bot's, dimmed.
  void draw_backdrop(Canvas& canvas, float shade = 0.62F);

  std::string translate(const Sentence& sentence) const {
    return options_.catalogue->translate(sentence);
  }
  // Its catalogue may be on its way.
  const Language& wanted_language() const;
  // Empty for the system's.
  void choose_language(const std::string& code);
  // Copies a text with a link in it, and on a phone offers it to other apps.
  void send_to_friends(const std::string& text);

  // False, with a toast, if it throws std::runtime_error.
  bool attempt(const std::function<void()>& action);

  // In seconds since the program began, as of this frame.
  double now() const { return now_; }
  const Platform& platform() const { return platform_; }
  const LaunchOptions& options() const { return options_; }
  Shelf& shelf() const { return platform_.storage.shelf(); }
  Toasts& toasts() { return toasts_; }
  Settings& settings() { return settings_; }
  Controls& controls() { return controls_; }
  Mixer& mixer() { return mixer_; }
  Look look() const;
  // In pixels: how high a row or a button must be to be hit. 0 for a mouse.
  float finger_size() const { return finger_size_; }
  bool by_touch() const { return finger_size_ > 0; }
  void set_finger_size(float pixels) { finger_size_ = pixels; }

  // The rest is for the frame loop.
  void set_time(double now) { attract_.advance(now - std::exchange(now_, now)); }
  void follow_language();
  void toggle_targets() { show_targets_ = !show_targets_; }

 private:
  Platform platform_;
  LaunchOptions options_;
  Mixer& mixer_;
  Settings settings_;
  Controls controls_{settings_.keys, settings_.pad_buttons};
  double now_ = 0;
  float finger_size_ = 0;
  bool show_targets_ = false;
  Attract attract_;
  Toasts toasts_{now_};
  std::unique_ptr<Visit> visit_;
  // Last, so that the screens go before all that they use.
  Navigator navigator_{*this};
};

}  // namespace pacman::gui
