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
  Guest(const BridgeOptions& options, const Dialling& how) : browser(options.web_port, how) {
    if (options.data_channels) browser.open_channel(options.udp_port);
  }

  std::uint16_t port = 0;  // Its client's, once it has one.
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
  std::map<std::uint16_t, std::size_t> by_port;
  // Our own socket, then the two of each guest.
  std::vector<pollfd> sockets{{socket_.handle(), POLLIN, 0}};
  const auto add_guest = [&] {
    TestBrowser& browser = guests.emplace_back(options_, how).browser;
    sockets.push_back({browser.socket.tcp().handle(), POLLIN, 0});
    sockets.push_back({browser.udp.handle(), POLLIN, 0});
  };
  for (int count = 0; count < options_.browsers; ++count) add_guest();
  const auto browser_for = [&](std::uint16_t port) -> TestBrowser& {
    const std::size_t index = by_port.try_emplace(port, by_port.size()).first->second;
    if (index == guests.size()) add_guest();
    Guest& guest = guests[index];
    guest.port = port;
    return guest.browser;
  };
  const auto pass_on = [&](const Guest& guest, const std::vector<server::Packet>& datagrams) {
    for (const server::Packet& datagram : datagrams) socket_.send(guest.port, datagram);
    return static_cast<int>(datagrams.size());
  };

  for (protocol::Time timers_run; !stop.stop_requested();) {
    poll(sockets.data(), sockets.size(), bridge_timer_interval.count());
    // The answers must have their turn, however fast the clients send.
    for (std::size_t count = 0; count <= guests.size(); ++count) {
      const auto arrival = socket_.receive();
      if (!arrival) break;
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
