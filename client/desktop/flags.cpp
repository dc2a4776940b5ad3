#include "client/desktop/flags.hpp"

#include <pacman/input_error.hpp>

#include "os/desktop/wishes.hpp"

namespace pacman::desktop {
namespace {

gui::Vec parse_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) throw InputError("A size is written like 1280x960.");
  return {gui::to_float(app::parse_number(text.substr(0, cross), 200, 8192)),
          gui::to_float(app::parse_number(text.substr(cross + 1), 240, 8192))};
}

}  // namespace

gui::LaunchOptions Flags::options() const {
  return {.name = join.name,
          .people = local,
          .language = language,
          .system_languages = os::wished_languages(),
          .wants_less_motion = os::wishes_less_motion(),
          .predict = join.session.predict,
          .mute = mute,
          .port = port,
          .spectate = join.room.spectate,
          .open_port = open_port,
          .server = join.address,
          .password = join.session.password,
          .server_key = join.session.key_is_from_link ? "" : join.session.server_key};
}

void declare_flags(CLI::App& program, Flags& flags) {
  CLI::Option* address = client::add_server_flags(program, flags.join);
  client::add_player_flags(program, flags.join);
  CLI::Option* host = app::add_switch(program, "--host", "Host a game, and play in it", flags.host);
  CLI::Option* alone = app::add_switch(
      program, "--alone", "As --host, but closed to the network and with no lobby", flags.alone);
  CLI::Option* port = app::add_value(
      program, "--port", "N", "The UDP port to host on; 0 is any", [&](const std::string& text) {
        flags.port = static_cast<std::uint16_t>(app::parse_number(text, 0, 65535));
      });
  CLI::Option* replay = app::add_text(program, "--replay", "FILE", "Watch a replay", flags.replay);
  CLI::Option* open_port =
      app::add_switch(program, "--open-port", "With --host: ask the router to let the internet in",
                      flags.open_port);
  CLI::Option* local = app::add_value(
      program, "--local", "N", "N people at this window: the arrows, W A S D, and then pads",
      [&](const std::string& text) { flags.local = app::parse_number(text, 1, max_seats); });
  for (CLI::Option* hosting : {host, alone, port, open_port}) {
    app::exclude(hosting, address);
    app::exclude(hosting, replay);
  }
  app::exclude(address, replay);
  app::exclude(local, replay);
  app::exclude(open_port, alone);

  app::add_value(
      program, "--language", "CODE", "en, es, pt, fr, de, ru, ja, zh or ar, for this run",
      [&](const std::string& code) {
        if (gui::find_language(code) == nullptr)
          throw InputError("The game lacks that language. --help lists those that it has.");
        flags.language = code;
      });
  app::add_switch(program, "--mute", "Start with the sound off", flags.mute);
  app::add_value(program, "--size", "WxH", "The window's size in pixels, not fullscreen",
                 [&](const std::string& text) { flags.size = parse_size(text); });
  app::add_seconds(program, flags.seconds);
  app::add_value(program, "--screenshot", "FILE.png", "Save the last frame on exit",
                 [&](const std::string& file) {
                   if (!file.ends_with(".png") && !file.ends_with(".PNG")) {
                     throw InputError("The screenshot's name must end in .png.");
                   }
                   flags.screenshot = file;
                 });
  app::add_switch(program, "--trace", "Print screens and states as JSON", flags.trace);
}

}  // namespace pacman::desktop
