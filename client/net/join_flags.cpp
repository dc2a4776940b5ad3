#include "client/net/join_flags.hpp"

#include <pacman/input_error.hpp>

#include "app/flags/game_flags.hpp"
#include "os/user.hpp"
#include "protocol/sharing/shared_link.hpp"
#include "protocol/text.hpp"

namespace pacman::client {

std::filesystem::path JoinFlags::state_folder() const {
  return state_dir.empty() ? os::state_folder() : std::filesystem::path(state_dir);
}

CLI::Option* add_address(CLI::App& app, JoinFlags& flags) {
  return app::add_value(app, "ADDRESS", "", "A link, host, host:port or [v6]:port",
                        [&flags](const std::string& text) {
                          if (flags.opens_shared_links && protocol::holds_shared_link(text)) {
                            flags.shared_link = text;
                            return;
                          }
                          const protocol::Link& link =
                              flags.link.emplace(protocol::parse_link(text));
                          flags.address = link.server;
                          if (flags.room.name.empty()) flags.room.name = link.room;
                          if (flags.session.server_key.empty() && !link.key.empty()) {
                            flags.session.server_key = link.key;
                            flags.session.key_is_from_link = true;
                          }
                          if (link.watch || link.tv) flags.room.spectate = true;
                        });
}

CLI::Option* add_server_flags(CLI::App& app, JoinFlags& flags) {
  app::add_value(app, "--password", "TEXT", "The server's password",
                 [&flags](const std::string& text) {
                   if (text.size() > protocol::max_password_bytes) {
                     throw InputError("longer than " +
                                      std::to_string(protocol::max_password_bytes) + " bytes");
                   }
                   flags.session.password = text;
                 });
  app::add_value(app, "--server-key", "FINGERPRINT",
                 "Accept only the server with this key, and remember it",
                 [&flags](const std::string& text) {
                   flags.session.server_key = protocol::parse_fingerprint(text);
                   flags.session.key_is_from_link = false;
                 });
  app::add_text(app, "--state-dir", "DIR",
                "Where your secret and the known servers are kept (default: your state folder)",
                flags.state_dir);
  return add_address(app, flags);
}

void add_player_flags(CLI::App& app, JoinFlags& flags) {
  app::add_value(
      app, "--name", "TEXT", "Your name, of up to 16 characters",
      [&flags](const std::string& text) { flags.name = protocol::require_name(text, "a name"); });
  app::add_value(app, "--room", "NAME", "The room to join, or to create (default: main)",
                 [&flags](const std::string& text) {
                   flags.room.name = protocol::require_name(text, "a room's name");
                 });
  app::add_switch(app, "--spectate", "Watch, and take no seat", flags.room.spectate);
  app::add_action(app, "--no-predict", "Show only what the server has confirmed",
                  [&flags] { flags.session.predict = false; });
  app::add_game_flags(app, flags.room.game);
}

}  // namespace pacman::client
