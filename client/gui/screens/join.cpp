#include "client/gui/screens/join.hpp"

#include <pacman/input_error.hpp>

#include "client/gui/screens/context.hpp"

namespace pacman::gui {
namespace {

// A host name, a colon and a port.
constexpr std::size_t longest_address = 259;

std::string figures_of(const client::FoundServer& server) {
  return std::to_string(server.status.players) + " playing · " +
         std::to_string(std::lround(std::ceil(server.ping_ms))) + " ms";
}

}  // namespace

JoinScreen::JoinScreen(Context& context)
    : MenuScreen(context), finder_(context.platform().network) {
  finder_.search_lan();
}

void JoinScreen::update() {
  for (const std::string& address : context_.settings().recent_servers) {
    finder_.ask(protocol::parse_host_and_port(address));
  }
  finder_.update();
  MenuScreen::update();
}

void JoinScreen::join_typed() {
  if (address_.empty()) {
    context_.notify("Type the address that your friend's screen shows.");
    return;
  }
  try {
    context_.join(protocol::parse_host_and_port(address_), std::nullopt);
  } catch (const InputError& error) {
    context_.notify(error.what());
  }
}

Item JoinScreen::server_row(const client::FoundServer& server) {
  const std::string address = to_string(server.address);
  return button(server.status.name,
                [this, where = server.address] { context_.join(where, std::nullopt); })
      .with_id("found " + address)
      .with_value(figures_of(server))
      .with_help(as_typed(server.address) +
                 (server.status.needs_password ? " · needs a password" : ""));
}

Item JoinScreen::recent_row(const std::string& address) {
  const protocol::HostAndPort where = protocol::parse_host_and_port(address);
  Item row = button(as_typed(where), [this, where] { context_.join(where, std::nullopt); });
  row.id = "recent " + address;
  for (const client::FoundServer& server : finder_.found()) {
    if (server.address != where) continue;
    row.value = figures_of(server);
    row.help = server.status.name;
  }
  return row;
}

std::vector<Item> JoinScreen::items() {
  std::vector<Item> rows{text_field("Address", address_, longest_address)
                             .with_placeholder("host or host:port")
                             .with_help("Type it, or paste it with Ctrl+V, and press Enter.")
                             .on_enter([this] { join_typed(); }),
                         heading("On this network")};
  for (const client::FoundServer& server : finder_.found()) {
    if (server.on_lan) rows.push_back(server_row(server));
  }
  if (!rows.back().selectable()) rows.push_back(note("Looking for games…"));
  if (!context_.settings().recent_servers.empty()) rows.push_back(heading("Recent"));
  for (const std::string& address : context_.settings().recent_servers) {
    rows.push_back(recent_row(address));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
