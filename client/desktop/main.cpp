#include <chrono>
#include <functional>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/desktop/flags.hpp"
#include "client/desktop/frame_loop.hpp"
#include "client/desktop/services/desktop_platform.hpp"
#include "client/desktop/speaker.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/sharing.hpp"
#include "os/signals.hpp"
#include "os/user.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::desktop {
namespace {

// What the flags ask to begin with. It is read before the window opens, so a bad file opens none.
std::function<void(gui::Context&)> plan_start(const Flags& flags) {
  const client::JoinFlags& join = flags.join;
  if (flags.open_port && !flags.host) throw InputError("--open-port needs --host.");
  if (!flags.replay.empty()) {
    app::load_replay(flags.replay);
    return [file = app::read_replay(flags.replay)](gui::Context& context) {
      gui::open_replay(context, {file.begin(), file.end()});
    };
  }
  if (join.shared_link) {
    protocol::parse_shared_link(join.shared_link.value());
    return [link = *join.shared_link](gui::Context& context) { gui::open_link(context, link); };
  }
  if (join.link) {
    app::require_builtin_maze(join.room.game);
    return [link = *join.link, room = join.room](gui::Context& context) mutable {
      link.room = room.name;
      const bool leads_to_room = !link.tv && !link.daily && link.score == 0;
      leads_to_room ? context.navigator().join(link, room) : context.navigator().follow(link);
    };
  }
  if (flags.host || flags.alone) {
    return [&, game = app::load_game(join.room.game)](gui::Context& context) {
      flags.alone ? context.navigator().play(game)
                  : context.navigator().host(game, join.session.password);
    };
  }
  if (join.room.game != protocol::GameChoice{}) {
    throw InputError("The game's flags need --host, --alone or an ADDRESS.");
  }
  return [](gui::Context&) {};
}

// False if it ended at a failure to connect, which has been logged.
bool run(const Flags& flags) {
  std::optional<protocol::Time> until;
  if (flags.seconds) until = std::chrono::steady_clock::now() + *flags.seconds;
  os::catch_stop_signals();
  const auto start = plan_start(flags);

  const Folders folders{os::config_folder(), os::data_folder(), flags.join.state_folder()};
  DesktopPlatform platform(folders);
  SystemClipboard clipboard;
  gui::Mixer mixer;
  gui::App game(platform.services(clipboard), flags.options(), mixer);
  gui::Context& context = game.context();
  Window window(flags.size, context.settings().fullscreen && !flags.size);
  const std::unique_ptr<Speaker> speaker = Speaker::open(mixer);
  if (!speaker && !flags.mute) {
    const Sentence warning = tr("There is no sound device, so the game is silent.");
    app::log_warning(warning.english());
    context.toasts().show(warning);
  }
  start(context);

  FrameLoop loop(window, game, folders.data / "screenshots", flags.trace);
  const gui::Canvas& last = loop.run(until);
  if (!flags.screenshot.empty() && !window.save(last, flags.screenshot)) {
    throw std::runtime_error("The screenshot could not be written to " + flags.screenshot + ".");
  }
  return context.visit() == nullptr || !context.visit()->has_failed();
}

}  // namespace
}  // namespace pacman::desktop

int main(int argc, char** argv) {
  pacman::desktop::Flags flags;
  bool succeeded = true;
  const int status = pacman::app::run_program(
      argc, argv, "pacman-client", "Pac-Man in a window. With no argument, it opens the menu.",
      [&](CLI::App& program) { declare_flags(program, flags); },
      [&] { succeeded = pacman::desktop::run(flags); });
  return succeeded ? status : 1;
}
