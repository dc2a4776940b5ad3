#include "client/gui/screens/join.hpp"

#include <pacman/input_error.hpp>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/sharing.hpp"

namespace pacman::gui {
namespace {

constexpr const char* field_id = "address";

std::string found_id(const client::FoundServer& server) {
  return "found " + to_string(server.address);
}

Sentence figures_of(const client::FoundServer& server) {
  return tr_n("{n} playing · {ping} ms", "{n} playing · {ping} ms", server.status.players,
              std::lround(std::ceil(server.ping_ms)));
}

}  // namespace

JoinScreen::JoinScreen(Context& context)
    : MenuScreen(context), finder_(context.platform().network) {
  if (context.platform().can.search_lan) finder_.search_lan();
}

void JoinScreen::update() {
  for (const std::string& address : context_.settings().recent_servers) {
    finder_.ask(protocol::parse_host_and_port(address));
  }
  finder_.update();
  MenuScreen::update();
  const auto& found = finder_.found();
  const auto first = std::find_if(found.begin(), found.end(),
                                  [](const client::FoundServer& server) { return server.on_lan; });
  if (focus_is_ours_) menu_.focus_on(first != found.end() ? found_id(*first) : field_id);
}

bool JoinScreen::is_for_field(const Input& input) const {
  const bool typed = !input.text.empty() && input.command != Command::confirm &&
                     fixed_command_for(input.key) == Command::none;
  return input.command == Command::paste || (typed && focus_is_ours_);
}

bool JoinScreen::captures(const Input& input) const {
  return is_for_field(input) || MenuScreen::captures(input);
}

void JoinScreen::handle(const Input& input) {
  if (is_for_field(input)) menu_.focus_on(field_id);
  const std::string before = menu_.focused_id();
  MenuScreen::handle(input);
  if (menu_.focused_id() != before || !address_.empty() || input.click) focus_is_ours_ = false;
}

void JoinScreen::join_typed() {
  if (address_.empty()) {
    context_.toasts().show(tr("Paste the link that your friend sent, or type the address in it."));
    return;
  }
  try {
    open_link(context_, address_);
  } catch (const InputError& error) {
    context_.toasts().show(error.sentence());
  }
}

Item JoinScreen::server_row(const client::FoundServer& server) {
  return button(found_id(server), server.status.server_name,
                [this, where = server.address] { navigator_.follow({where}); })

      .with_value(figures_of(server))
      .with_help(server.status.needs_password
                     ? tr("{address} · needs a password", as_typed(server.address))
                     : as_typed(server.address));
}

Item JoinScreen::recent_row(const std::string& address) {
  const protocol::HostAndPort where = protocol::parse_host_and_port(address);
  Item row =
      button("recent " + address, as_typed(where), [this, where] { navigator_.follow({where}); });

  for (const client::FoundServer& server : finder_.found()) {
    if (server.address != where) continue;
    row.value = figures_of(server);
    row.help = server.status.server_name;
  }
  return row;
}

std::vector<Item> JoinScreen::items() {
  std::vector<Item> rows{text_field(field_id, tr("Address"), address_,
                                    protocol::longest_shared_link + protocol::max_link_length)
                             .with_placeholder(tr("a link, or an address"))
                             .with_help(tr("Paste it with Ctrl+V, or type it, and press Enter."))
                             .on_enter([this] { join_typed(); }),
                         heading(tr("On this network"))};
  for (const client::FoundServer& server : finder_.found()) {
    if (server.on_lan) rows.push_back(server_row(server));
  }
  if (!rows.back().selectable()) rows.push_back(note(tr("Looking for games…")));
  if (!context_.settings().recent_servers.empty()) rows.push_back(heading(tr("Recent")));
  for (const std::string& address : context_.settings().recent_servers) {
    rows.push_back(recent_row(address));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
