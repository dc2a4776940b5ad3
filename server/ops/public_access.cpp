#include "server/ops/public_access.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/log/log.hpp"
#include "server/port_mapping/own_address.hpp"
#include "server/web/origins.hpp"

namespace pacman::server {
namespace {

using protocol::Ip;

// So that a browser past max-clients still gets in far enough to be told that the server is full.
constexpr std::size_t spare_websockets = 256;

GatewayLimits limits_for(const ServerSettings& settings) {
  const std::size_t websockets = settings.server.max_clients + spare_websockets;
  if (!settings.access.open_port) return {.websockets = websockets};
  // The UPnP library waits with select(), which cannot take a descriptor above 1,023.
  return {.http_connections = 256, .websockets = std::min<std::size_t>(websockets, 640)};
}

std::filesystem::path page_folder(const AccessSettings& settings) {
  if (!settings.web_root.empty() || !has_gateway()) return settings.web_root;
  if (const auto page = find_page()) return *page;
  throw std::runtime_error(
      "there is no page for web-port to serve: build it with scripts/web, or name its folder with "
      "web-root");
}

std::vector<std::string> welcome_origins(const AccessSettings& settings) {
  std::vector<std::string> origins = settings.web_origins;
  if (const auto& url = settings.public_url; url && url->page) {
    const std::string host = to_string(protocol::HostAndPort{url->server.host, url->page->port});
    origins.push_back(parse_origins((url->page->secure ? "https://" : "http://") + host).at(0));
  }
  return origins;
}

// A server that only its link lets people into tells strangers nothing.
LinkPreview preview_for(const ServerSettings& settings) {
  LinkPreview preview;
  if (settings.server.invitation.empty()) preview.title = settings.server.name;
  if (settings.server.invitation.empty() && settings.server.password.empty())
    preview.description = settings.server.welcome;
  if (const auto& url = settings.access.public_url) {
    const std::string link = to_string(*url);
    preview.page_url = link.substr(0, link.substr(0, link.find('#')).rfind('/') + 1);
  }
  return preview;
}

Ip own_ip(const Ip& bound) {
  if (bound != Ip{} && bound != Ip::from_v4({})) return bound;
  return address_for_friends(os::interface_addresses()).value_or(Ip::from_v4({127, 0, 0, 1}));
}

std::string note_on_reach(const protocol::Link& link) {
  const protocol::Reach reach = protocol::reach_of(link.server.host);
  if (reach == protocol::Reach::anywhere) return "";
  const std::string where = reach == protocol::Reach::this_machine ? "machine" : "network";
  return "that link works on this " + where + " only; set public-url to the one that others use";
}

protocol::Link link_for_friends(const AccessSettings& settings, const Ip& own_ip,
                                const Ports& ports) {
  protocol::Link own{.server = {to_string(own_ip)}};
  if (ports.web) own.page = protocol::PageLocation{.port = *ports.web};
  protocol::Link link = settings.public_url.value_or(own);
  link.server.port = settings.public_port.value_or(ports.udp);
  return link;
}

// A desktop guest passes an invitation on as plain HTTP to the host that it dialled.
std::uint16_t web_port_for_guests(const protocol::Link& link, const Ports& ports) {
  const bool is_plain = link.page && !link.page->secure && link.page->path == "/";
  return is_plain ? link.page->port : ports.web.value_or(0);
}

}  // namespace

PublicAccess::PublicAccess(Host& host, const ServerSettings& settings)
    : host_(host),
      settings_(settings.access),
      invitation_(settings.server.invitation),
      udp_(host.address()),
      fingerprint_(host.fingerprint()) {
  if (!settings_.web_port) return;
  gateway_ = &open_gateway(host, {.bind = settings.bind,
                                  .port = *settings_.web_port,
                                  .page = page_folder(settings_),
                                  .proxies = settings_.web_proxies,
                                  .origins = welcome_origins(settings_),
                                  .pass = page_pass(settings.server.key_seed),
                                  .preview = preview_for(settings),
                                  .data_channels = settings_.data_channels,
                                  .limits = limits_for(settings)});
}

void PublicAccess::announce() {
  protocol::Link link = link_for_friends(settings_, own_ip(udp_.ip), ports());
  link.key = fingerprint_;
  link.room = invitation_;
  host_.post([udp = link.server.port, web = web_port_for_guests(link, ports())](Server& server) {
    server.set_ports(udp, web);
  });
  if (gateway_ != nullptr) {
    if (settings_.public_url || settings_.public_port) gateway_->set_public_address(link.server);
    app::log_info("web on " + to_string(gateway_->address()));
  }
  app::log_info("invite friends with " + to_string(link));
  if (const std::string note = note_on_reach(link); !note.empty() && !settings_.open_port)
    app::log_info(note);
  // Scripts wait for this line, so it comes last.
  app::log_info("listening on " + to_string(udp_));

  if (settings_.open_port)
    opener_.open(ports(), [this](const PortStatus& status) { on_router_answer(status); });
}

void PublicAccess::follow_fleet(const protocol::HostAndPort& address) {
  if (gateway_ == nullptr || settings_.public_url || settings_.public_port) return;
  gateway_->set_public_address(address);
  host_.post([port = address.port](Server& server) { server.set_ports(port, port); });
  const protocol::Link link{address, protocol::PageLocation{.port = address.port}, "",
                            fingerprint_};
  app::log_info("Agones has opened the port; invite friends with " + to_string(link));
}

void PublicAccess::on_router_answer(const PortStatus& status) {
  if (gateway_ != nullptr && !settings_.public_url && !settings_.public_port)
    gateway_->set_public_address(status.link ? std::optional(status.link->server) : std::nullopt);
  if (status.trouble) {
    app::log_warning("the port is not open: " + advice_for(*status.trouble, ports()).english());
  } else if (std::optional<protocol::Link> link = status.link) {
    link->key = fingerprint_;
    link->room = invitation_;
    app::log_info("the router has opened the port; invite friends with " + to_string(*link));
  }
}

Ports PublicAccess::ports() const {
  return {udp_.port, gateway_ != nullptr ? std::optional(gateway_->address().port) : std::nullopt};
}

GatewayCounters PublicAccess::gateway_counters() const {
  return gateway_ != nullptr ? gateway_->counters() : GatewayCounters{};
}

}  // namespace pacman::server
