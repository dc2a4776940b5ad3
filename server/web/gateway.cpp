#include "server/web/gateway.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <utility>

#include "os/process.hpp"
#include "server/net/host.hpp"
#include "server/web/gateway_thread.hpp"

namespace pacman::server {
namespace {

// A flood gets this much of the loop before the ticks have their turn.
constexpr std::size_t max_datagrams_per_delivery = 512;

// The gateway as the game's thread sees it: a transport that only fills and empties mailboxes.
class WebTransport final : public Gateway, public Listener, private Transport {
 public:
  WebTransport(Host& host, const GatewayOptions& options)
      : wake_loop_(host.waker()),
        thread_(options, mail_, tally_, [this] { wake_unless_polled(); }) {
    const auto tenant = [this](const Path& from, protocol::Bytes datagram) {
      return take_if_webrtc(from, datagram);
    };
    thread_.start(host.address().port, host.share_udp_port(tenant));
  }

  protocol::Address address() const override { return thread_.address(); }
  GatewayCounters counters() const override { return tally_.read(); }

  void set_public_address(std::optional<protocol::HostAndPort> udp) override {
    thread_.set_public_address(std::move(udp));
  }

  void deliver(Server& server) override {
    is_awake_ = false;
    const std::vector<QueuedDatagram> arrivals = mail_.to_server.take(max_datagrams_per_delivery);
    const protocol::Time now = std::chrono::steady_clock::now();
    for (const QueuedDatagram& each : arrivals)
      server.receive({this, each.route.remote}, each.bytes, now);
    if (arrivals.size() == max_datagrams_per_delivery) wake();
  }

  void flush() override {
    if (std::exchange(has_new_mail_, false)) thread_.announce_mail();
  }

  void set_polled(bool polled) override {
    const bool was_polled = is_polled_.exchange(polled);
    if (was_polled && !polled && !mail_.to_server.empty()) wake();
  }

 private:
  TransportKind kind() const override { return TransportKind::web; }

  void send(const Path& path, protocol::Bytes datagram) override {
    post(mail_.to_browsers, path, datagram);
  }

  bool take_if_webrtc(const Path& from, protocol::Bytes datagram) {
    const bool is_webrtc =
        thread_.has_data_channels() && (is_stun_request(datagram) || is_dtls(datagram));
    if (is_webrtc) post(mail_.webrtc_arrivals, from, datagram);
    return is_webrtc;
  }

  void post(Mailbox& mailbox, const Path& path, protocol::Bytes datagram) {
    if (!mailbox.put({path.remote, path.local}, datagram)) ++tally_.datagrams_dropped;
    has_new_mail_ = true;
  }

  void wake_unless_polled() {
    if (!is_polled_) wake();
  }

  void wake() {
    if (!is_awake_.exchange(true)) wake_loop_();
  }

  std::function<void()> wake_loop_;
  std::atomic<bool> is_awake_ = false;  // The loop has been woken, and has yet to call `deliver`.
  std::atomic<bool> is_polled_ = false;
  bool has_new_mail_ = false;
  GatewayMail mail_;
  GatewayTally tally_;
  GatewayThread thread_;
};

// Strangers' connections must leave the server files for its replays, database and admin socket.
GatewayOptions fitted_to(std::size_t open_files, GatewayOptions options) {
  GatewayLimits& limits = options.limits;
  limits.http_connections = std::min(limits.http_connections, open_files / 8);
  limits.websockets = std::min(limits.websockets, open_files / 8 * 5);
  return options;
}

}  // namespace

bool has_gateway() { return true; }

Gateway& open_gateway(Host& host, const GatewayOptions& options) {
  if (host.address().port == 0) throw std::logic_error("a gateway needs the host's UDP port");
  const auto open_files = static_cast<std::size_t>(os::raise_open_file_limit());
  auto transport = std::make_unique<WebTransport>(host, fitted_to(open_files, options));
  Gateway& gateway = *transport;
  host.listen(std::move(transport));
  host.post([udp = host.address().port, web = gateway.address().port](Server& server) {
    server.set_ports(udp, web);
  });
  return gateway;
}

}  // namespace pacman::server
