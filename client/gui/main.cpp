#include <chrono>
#include <csignal>
#include <thread>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/gui/app.hpp"
#include "client/gui/platform/speaker.hpp"
#include "client/gui/platform/window.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/trace.hpp"

namespace pacman::gui {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

// A hidden window wakes this often: once a tick while a server has to be answered.
constexpr double hidden_interval = 0.2;
constexpr double hidden_online_interval = 1.0 / ticks_per_second;

volatile std::sig_atomic_t stop_requested = 0;

Vec parse_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) throw InputError("A size is written like 1280x960.");
  return {to_float(app::parse_number(text.substr(0, cross), 200, 8192)),
          to_float(app::parse_number(text.substr(cross + 1), 240, 8192))};
}

void declare_flags(CLI::App& program, Options& options) {
  CLI::Option* address = client::add_server_flags(program, options.join);
  client::add_player_flags(program, options.join);
  CLI::Option* host =
      app::add_switch(program, "--host", "Host a game, and play in it", options.host);
  CLI::Option* alone = app::add_switch(
      program, "--alone", "As --host, but closed to the network and with no lobby", options.alone);
  CLI::Option* port = app::add_value(
      program, "--port", "N", "The UDP port to host on; 0 is any", [&](const std::string& text) {
        options.port = static_cast<std::uint16_t>(app::parse_number(text, 0, 65535));
      });
  CLI::Option* replay =
      app::add_text(program, "--replay", "FILE", "Watch a replay", options.replay);
  for (CLI::Option* hosting : {host, alone, port}) {
    app::exclude(hosting, address);
    app::exclude(hosting, replay);
  }
  app::exclude(address, replay);

  app::add_switch(program, "--mute", "Start with the sound off", options.mute);
  app::add_value(program, "--size", "WxH", "The window's size in pixels, not fullscreen",
                 [&](const std::string& text) { options.size = parse_size(text); });
  app::add_seconds(program, options.seconds);
  app::add_value(program, "--screenshot", "FILE.png", "Save the last frame on exit",
                 [&](const std::string& file) {
                   if (!file.ends_with(".png") && !file.ends_with(".PNG")) {
                     throw InputError("The screenshot's name must end in .png.");
                   }
                   options.screenshot = file;
                 });
  app::add_switch(program, "--trace", "Print screens and states as JSON", options.trace);
}

// What the flags ask to begin with. It is read before the window opens, so a bad file opens none.
std::function<void(App&)> plan_start(const Options& options) {
  const client::JoinFlags& join = options.join;
  if (!options.replay.empty()) {
    return
        [replay = app::load_replay(options.replay)](App& app) { app.open<ReplayScreen>(replay); };
  }
  if (join.address) {
    app::require_builtin_maze(join.room.game);
    return [server = *join.address, room = join.room](App& app) { app.join(server, room); };
  }
  if (options.host || options.alone) {
    return [&, game = app::load_game(join.room.game)](App& app) {
      app.host(game, join.session.password, options.alone);
    };
  }
  if (join.room.game != protocol::GameChoice{}) {
    throw InputError("The game's flags need --host, --alone or an ADDRESS.");
  }
  return [](App&) {};
}

std::string title_for(const Screen& screen) {
  std::string name(screen.name());
  std::replace(name.begin(), name.end(), '_', ' ');
  return name == "title" ? "Pac-Man" : "Pac-Man: " + name;
}

void take_screenshot(Window& window, const Canvas& canvas, App& app) {
  const fs::path folder = app.options().data_folder / "screenshots";
  const fs::path file = folder / (std::to_string(std::time(nullptr)) + ".png");
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  app.notify((window.save(canvas, file) ? "Saved " : "Could not write ") + file.string());
}

class Loop {
 public:
  Loop(Window& window, App& app, Clock::time_point start)
      : window_(window), app_(app), start_(start) {}

  // Returns the last frame.
  const Canvas& run() {
    const std::optional<protocol::Duration>& limit = app_.options().seconds;
    while (!app_.quitting() && stop_requested == 0) {
      const Clock::time_point now = Clock::now();
      const std::chrono::duration<double> rest(frame(protocol::seconds_in(now - start_)));
      if (limit && Clock::now() - start_ >= *limit) break;
      std::this_thread::sleep_until(now + rest);
    }
    app_.end_frame();
    app_.draw(canvas_, window_.size());
    return canvas_;
  }

 private:
  // Returns how long it should last.
  double frame(double now) {
    app_.begin_frame(now);
    const Window::Happenings happened = window_.poll(app_.settings().keys, now);
    for (const Input& input : happened.inputs) {
      if (input.command == Command::screenshot && !input.repeat)
        take_screenshot(window_, canvas_, app_);
      app_.handle(input);
    }
    if (happened.closed) app_.quit();
    const bool hidden = window_.is_hidden();
    if (hidden || happened.lost_focus) app_.screen().look_away();
    if (fullscreen_ != app_.settings().fullscreen) {
      fullscreen_ = app_.settings().fullscreen;
      window_.set_fullscreen(fullscreen_);
    }
    app_.end_frame();
    if (!hidden) {
      app_.draw(canvas_, window_.size());
      window_.show(canvas_);
    }
    window_.set_title(title_for(app_.screen()));
    if (app_.options().trace) trace_.report(app_);
    if (!hidden) return window_.frame_interval();
    return app_.visit() != nullptr ? hidden_online_interval : hidden_interval;
  }

  Window& window_;
  App& app_;
  Clock::time_point start_;
  bool fullscreen_ = app_.settings().fullscreen;
  Canvas canvas_;
  Trace trace_;
};

// False if it ended at a failure to connect, which has been logged.
bool run(Options options) {
  const Clock::time_point start = Clock::now();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    std::signal(signal, [](int) { stop_requested = 1; });
  options.settings_file = app::config_folder() / "settings.json";
  options.data_folder = app::data_folder();
  const auto begin = plan_start(options);

  Mixer mixer;
  App app(options, mixer);
  Window window(options.size, app.settings().fullscreen && !options.size);
  const std::unique_ptr<Speaker> speaker = Speaker::open(mixer);
  if (!speaker && !options.mute) {
    const std::string notice = "There is no sound device, so the game is silent.";
    app::log_warning(notice);
    app.notify(notice);
  }
  begin(app);

  Loop loop(window, app, start);
  const Canvas& last = loop.run();
  if (!options.screenshot.empty() && !window.save(last, options.screenshot)) {
    throw std::runtime_error("The screenshot could not be written to " + options.screenshot + ".");
  }
  return app.visit() == nullptr || !app.visit()->has_failed();
}

}  // namespace
}  // namespace pacman::gui

int main(int argc, char** argv) {
  pacman::gui::Options options;
  bool succeeded = true;
  const int status = pacman::app::run_program(
      argc, argv, "pacman-client", "Pac-Man in a window. With no argument, it opens the menu.",
      [&](CLI::App& program) { pacman::gui::declare_flags(program, options); },
      [&] { succeeded = pacman::gui::run(options); });
  return succeeded ? status : 1;
}
