#include "server/web/webrtc/sctp.hpp"

#include <usrsctp.h>

#include <array>
#include <deque>
#include <mutex>
#include <utility>

#include "protocol/wire/datagram.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// On a lossy path the congestion window sinks to its floor of two MTUs. With the true MTU that is
// too little for a spectator at 150 ms, whose states would then wait. The game sets its own rate,
// as it does over UDP, and a packet still holds only one message, since we hand over one at a time.
constexpr std::uint32_t claimed_mtu = 4096;
constexpr int sctp_buffer_bytes = 32'768;
constexpr std::uint32_t binary_message_id = 53;  // RFC 8831.

bool carries_data(protocol::Bytes packet) {
  for (std::size_t chunk = sizeof(sctp_common_header); chunk + 4 <= packet.size();) {
    if (packet[chunk] == SCTP_DATA) return true;
    const std::size_t length = packet[chunk + 2] * 256 + packet[chunk + 3];
    chunk += std::max<std::size_t>(4, (length + 3) / 4 * 4);
  }
  return false;
}

// What usrsctp knows as an association's address, and hands its packets to.
struct Outlet {
  std::vector<Packet> packets;
  bool holds_message = false;  // One that congestion control has not yet let out.
};

// usrsctp keeps its state in globals, so the process has one of these and one lock for it.
class SctpStack {
 public:
  static SctpStack& instance() {
    // Never destroyed, because the library keeps its outlets' addresses.
    static SctpStack& stack = *new SctpStack;
    return stack;
  }

  // Outlets are used again and never withdrawn, which the library would do on a thread of its own.
  Outlet& take_outlet() {
    if (spare_.empty()) {
      spare_.push_back(&outlets_.emplace_back());
      usrsctp_register_address(spare_.back());
    }
    Outlet& outlet = *spare_.front();
    spare_.pop_front();
    return outlet = {};
  }

  void give_back(Outlet& outlet) { spare_.push_back(&outlet); }

  void run_timers(protocol::Time now) {
    if (now < timers_run_) timers_run_ = now;
    const auto elapsed = std::chrono::floor<std::chrono::milliseconds>(now - timers_run_);
    timers_run_ += elapsed;
    usrsctp_handle_timers(static_cast<std::uint32_t>(std::min(elapsed, 1000ms).count()));
  }

  std::mutex mutex;

 private:
  SctpStack() {
    usrsctp_init_nothreads(0, output, nullptr);
    // What a data channel does not need, a stranger should not reach.
    usrsctp_sysctl_set_sctp_asconf_enable(0);
    usrsctp_sysctl_set_sctp_auto_asconf(0);
    usrsctp_sysctl_set_sctp_auth_enable(0);
    usrsctp_sysctl_set_sctp_ecn_enable(0);
    usrsctp_sysctl_set_sctp_reconfig_enable(0);
    usrsctp_sysctl_set_sctp_nr_incoming_streams_default(1);
    usrsctp_sysctl_set_sctp_nr_outgoing_streams_default(1);
    // In milliseconds. The defaults would leave a channel mute for seconds after a few losses.
    usrsctp_sysctl_set_sctp_rto_initial_default(500);
    usrsctp_sysctl_set_sctp_rto_min_default(400);
    usrsctp_sysctl_set_sctp_rto_max_default(2000);
  }

  static int output(void* address, void* bytes, std::size_t size, std::uint8_t /*tos*/,
                    std::uint8_t /*dont_fragment*/) {
    Outlet& outlet = *static_cast<Outlet*>(address);
    const protocol::Bytes packet(static_cast<const std::uint8_t*>(bytes), size);
    outlet.packets.emplace_back(packet.begin(), packet.end());
    if (carries_data(packet)) outlet.holds_message = false;
    return 0;
  }

  std::deque<Outlet> outlets_;
  std::deque<Outlet*> spare_;
  protocol::Time timers_run_;
};

}  // namespace

struct SctpAssociation::State {
  template <typename Value>
  void set(int level, int option, const Value& value) const {
    usrsctp_setsockopt(socket, level, option, &value, sizeof value);
  }

  void connect() {
    socket = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
    if (socket == nullptr) return;
    usrsctp_set_non_blocking(socket, 1);
    set(SOL_SOCKET, SO_LINGER, linger{1, 0});  // Closing aborts, and leaves nothing behind.
    set(SOL_SOCKET, SO_SNDBUF, sctp_buffer_bytes);
    set(SOL_SOCKET, SO_RCVBUF, sctp_buffer_bytes);
    set(IPPROTO_SCTP, SCTP_NODELAY, 1);
    set(IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS,
        sctp_paddrparams{.spp_pathmtu = claimed_mtu,
                         .spp_flags = SPP_PMTUD_DISABLE | SPP_HB_DISABLE});

    sockaddr_conn both_ends{
        .sconn_family = AF_CONN, .sconn_port = htons(port), .sconn_addr = outlet};
    auto* const address = reinterpret_cast<sockaddr*>(&both_ends);
    if (usrsctp_bind(socket, address, sizeof both_ends) != 0) return close();
    usrsctp_connect(socket, address, sizeof both_ends);
  }

  void close() {
    if (socket != nullptr) usrsctp_close(std::exchange(socket, nullptr));
  }

  std::vector<Packet> read() {
    std::vector<Packet> messages;
    std::array<std::uint8_t, protocol::max_datagram_bytes> message;
    while (socket != nullptr) {
      sctp_rcvinfo info{};
      socklen_t info_size = sizeof info;
      unsigned info_type = 0;
      int flags = 0;
      const auto size = usrsctp_recvv(socket, message.data(), message.size(), nullptr, nullptr,
                                      &info, &info_size, &info_type, &flags);
      if (size <= 0) break;
      if ((flags & MSG_EOR) == 0) {
        close();
      } else {
        messages.emplace_back(message.begin(), message.begin() + size);
      }
    }
    return messages;
  }

  // The library would queue without limit and send the oldest first, so it gets one at a time.
  void write() {
    while (socket != nullptr && !outlet->holds_message && !backlog.empty()) {
      const Packet message = backlog.pop();
      sctp_sendv_spa how{
          .sendv_flags = SCTP_SEND_SNDINFO_VALID | SCTP_SEND_PRINFO_VALID,
          .sendv_sndinfo = {.snd_flags = SCTP_UNORDERED, .snd_ppid = htonl(binary_message_id)},
          .sendv_prinfo = {.pr_policy = SCTP_PR_SCTP_RTX, .pr_value = 0}};
      outlet->holds_message = true;
      if (usrsctp_sendv(socket, message.data(), message.size(), nullptr, 0, &how, sizeof how,
                        SCTP_SENDV_SPA, 0) < 0) {
        outlet->holds_message = false;
      }
    }
  }

  SctpStack& stack = SctpStack::instance();
  Outlet* outlet = nullptr;
  struct socket* socket = nullptr;
  Backlog backlog;
};

void SctpAssociation::run_timers(protocol::Time now) {
  SctpStack& stack = SctpStack::instance();
  const std::lock_guard lock(stack.mutex);
  stack.run_timers(now);
}

SctpAssociation::SctpAssociation() : state_(std::make_unique<State>()) {
  const std::lock_guard lock(state_->stack.mutex);
  state_->outlet = &state_->stack.take_outlet();
  state_->connect();
}

SctpAssociation::~SctpAssociation() {
  const std::lock_guard lock(state_->stack.mutex);
  state_->close();
  state_->stack.give_back(*state_->outlet);
}

std::vector<Packet> SctpAssociation::receive(protocol::Bytes packet) {
  const std::lock_guard lock(state_->stack.mutex);
  if (state_->socket == nullptr) return {};
  usrsctp_conninput(state_->outlet, packet.data(), packet.size(), 0);
  return state_->read();
}

bool SctpAssociation::send(protocol::Bytes message) { return state_->backlog.push(message); }

std::vector<Packet> SctpAssociation::take_packets() {
  const std::lock_guard lock(state_->stack.mutex);
  state_->write();
  return std::exchange(state_->outlet->packets, {});
}

bool SctpAssociation::is_open() const {
  const std::lock_guard lock(state_->stack.mutex);
  sctp_status status{};
  socklen_t size = sizeof status;
  return state_->socket != nullptr &&
         usrsctp_getsockopt(state_->socket, IPPROTO_SCTP, SCTP_STATUS, &status, &size) == 0 &&
         status.sstat_state == SCTP_ESTABLISHED;
}

}  // namespace pacman::server
