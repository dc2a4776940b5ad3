#include "tests/server/web/doubles/browser_bridge.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <deque>
#include <map>

#include "tests/server/web/doubles/test_browser.hpp"

namespace pacman::test {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::milliseconds bridge_timer_interval(25);

struct Guest {
  Guest(std::uint16_t client_port, const BridgeOptions& options, const Dialling& how)
      : port(client_port), browser(options.web_port, how) {
    if (options.data_channels) browser.open_channel(options.udp_port);
  }

  std::uint16_t port;
  TestBrowser browser;
};

}  // namespace

void BrowserBridge::run(const std::stop_token& stop) {
  const int buffer_bytes = 4 << 20;
  setsockopt(socket_.handle(), SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
  Dialling how;
  if (!options_.forwarded_for.empty())
    how.headers += "X-Forwarded-For: " + options_.forwarded_for + "\r\n";

  std::deque<Guest> guests;
  std::map<std::uint16_t, TestBrowser*> by_port;
  // Our own socket, then the two of each guest.
  std::vector<pollfd> sockets{{socket_.handle(), POLLIN, 0}};
  const auto browser_for = [&](std::uint16_t port) -> TestBrowser& {
    TestBrowser*& browser = by_port[port];
    if (browser != nullptr) return *browser;
    browser = &guests.emplace_back(port, options_, how).browser;
    sockets.push_back({browser->socket.tcp().handle(), POLLIN, 0});
    sockets.push_back({browser->udp.handle(), POLLIN, 0});
    return *browser;
  };
  const auto pass_on = [&](const Guest& guest, const std::vector<server::Packet>& datagrams) {
    for (const server::Packet& datagram : datagrams) socket_.send(guest.port, datagram);
    return static_cast<int>(datagrams.size());
  };

  for (protocol::Time timers_run; !stop.stop_requested();) {
    poll(sockets.data(), sockets.size(), bridge_timer_interval.count());
    while (const auto arrival = socket_.receive()) {
      TestBrowser& browser = browser_for(arrival->port);
      if (may_use_channels_ && browser.has_channel()) {
        browser.channel->send(arrival->bytes);
      } else {
        browser.socket.send(arrival->bytes);
      }
    }

    const bool timers_are_due = steady_clock::now() - timers_run >= bridge_timer_interval;
    if (timers_are_due) server::SctpAssociation::run_timers(timers_run = steady_clock::now());
    for (std::size_t index = 0; index < guests.size(); ++index) {
      Guest& guest = guests[index];
      if (pollfd& tcp = sockets[2 * index + 1]; tcp.revents != 0) {
        const auto datagrams = guest.browser.socket.receive();
        by_websocket_ += pass_on(guest, datagrams);
        if (datagrams.empty() && guest.browser.socket.tcp().is_closed()) tcp.fd = -1;
      }
      if (sockets[2 * index + 2].revents != 0 || timers_are_due)
        by_channel_ += pass_on(guest, guest.browser.receive_from_channel());
    }
  }
}

}  // namespace pacman::test
