#include "server/web/gateway_thread.hpp"

#include <utility>

#include "app/log/log.hpp"
#include "server/net/listener.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

// The sockets have their turn after this many from each mailbox.
constexpr std::size_t parcels_at_once = 256;
constexpr auto channel_timer_interval = 25ms;
// A home's address changes, and the name that points to it follows.
constexpr auto name_lifetime = 5min;
// For the server's last words to leave.
constexpr auto farewell_time = 100ms;

}  // namespace

GatewayThread::GatewayThread(GatewayOptions options, GatewayMail& mail, GatewayTally& tally,
                             std::function<void()> on_mail)
    : options_(std::move(options)),
      mail_(mail),
      tally_(tally),
      browsers_(description_, channels_.get(),
                [this, on_mail = std::move(on_mail)](const protocol::Address& from,
                                                     protocol::Bytes datagram) {
                  if (!mail_.to_server.put({from}, datagram)) ++tally_.datagrams_dropped;
                  on_mail();
                }) {}

GatewayThread::~GatewayThread() {
  if (!thread_.joinable()) return;
  loop_.post(std::bind_front(&GatewayThread::finish, this));
  thread_.join();
}

void GatewayThread::finish() {
  handle_mail();
  loop_.after(browsers_.empty() ? 0ms : farewell_time, [this] { loop_.stop(); });
}

std::unique_ptr<DataChannelPort> GatewayThread::open_channels() {
  if (!options_.data_channels) return nullptr;
  const auto transmit = [this](const UdpEndpoints& to, protocol::Bytes datagram) {
    udp_->send({to.remote.ip.bytes, to.remote.port, to.remote.scope, to.local.bytes, datagram});
  };
  return make_data_channel_port(transmit, tally_);
}

void GatewayThread::start(std::uint16_t udp_port, os::BatchSocket::Handle udp_socket) {
  udp_ = std::make_unique<os::BatchSocket>(udp_socket, max_udp_bytes);
  description_.own_udp_port = udp_port;
  description_.pass = options_.pass;
  site_.describe_server(to_json(description_));
  thread_ = std::thread([this] { run(); });
}

// A failure in one browser's handler must not end everyone's games.
void GatewayThread::run() {
  while (true) {
    try {
      return loop_.run();
    } catch (const std::exception& error) {
      app::log_error(std::string("in the gateway: ") + error.what());
    }
  }
}

void GatewayThread::announce_mail() {
  if (!mail_announced_.exchange(true)) loop_.post([this] { handle_mail(); });
}

void GatewayThread::handle_mail() {
  mail_announced_ = false;
  for (const QueuedDatagram& each : mail_.webrtc_arrivals.take(parcels_at_once)) {
    channels_->receive(each.route, each.bytes, steady_clock::now());
    if (!channel_timers_run_) run_channel_timers();
  }
  for (const QueuedDatagram& each : mail_.to_browsers.take(parcels_at_once))
    browsers_.send(each.route.remote, each.bytes);
  udp_->flush();
  if (!mail_.webrtc_arrivals.empty() || !mail_.to_browsers.empty()) announce_mail();
}

// They stop with the last browser, so that an empty server sleeps.
void GatewayThread::run_channel_timers() {
  channels_->update(steady_clock::now());
  udp_->flush();
  channel_timers_run_ = !browsers_.empty();
  if (channel_timers_run_) loop_.after(channel_timer_interval, [this] { run_channel_timers(); });
}

void GatewayThread::set_public_address(std::optional<protocol::HostAndPort> udp) {
  loop_.post([this, udp = std::move(udp)] {
    public_address_ = udp;
    description_.public_udp_port = udp ? std::optional(udp->port) : std::nullopt;
    description_.public_ips.clear();
    site_.describe_server(to_json(description_));
    look_up_public_address(++public_address_revision_);
  });
}

// Firefox takes only numbers as candidates, and not the name in the page's own address.
void GatewayThread::look_up_public_address(int revision) {
  if (revision != public_address_revision_ || !public_address_ || !channels_) return;
  if (const auto ip = protocol::parse_ip(public_address_->host)) {
    description_.public_ips = {*ip};
    return;
  }
  loop_.resolve(public_address_->host, [this, revision](std::vector<protocol::Ip> ips) {
    if (revision == public_address_revision_ && !ips.empty())
      description_.public_ips = std::move(ips);
    loop_.after(name_lifetime, [this, revision] { look_up_public_address(revision); });
  });
}

}  // namespace pacman::server
