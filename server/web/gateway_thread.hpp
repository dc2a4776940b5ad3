#pragma once

// All of the gateway that runs on its own thread. The game's thread reaches it only by mailboxes.

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "os/batch_socket.hpp"
#include "server/web/http/web_loop.hpp"

namespace pacman::server {

// Each holds about a tenth of a second of a busy server's traffic.
struct GatewayMail {
  Mailbox to_server{4096};
  Mailbox to_browsers{8192};
  Mailbox webrtc_arrivals{4096};
};

class GatewayThread {
 public:
  // Listens, but serves nobody until `start`. `on_mail` is called after each addition to
  // `to_server`.
  GatewayThread(GatewayOptions options, GatewayMail& mail, GatewayTally& tally,
                std::function<void()> on_mail);
  // Sends what is in the mail first.
  ~GatewayThread();

  const protocol::Address& address() const { return loop_.address(); }
  bool has_data_channels() const { return channels_ != nullptr; }

  // `udp_socket` is the game's, which is bound to `udp_port`.
  void start(std::uint16_t udp_port, os::BatchSocket::Handle udp_socket);

  // From any thread.
  void announce_mail();
  void set_public_address(std::optional<protocol::HostAndPort> udp);

 private:
  std::unique_ptr<DataChannelPort> open_channels();
  void run();
  void handle_mail();
  void finish();
  void run_channel_timers();
  void look_up_public_address(int revision);

  const GatewayOptions options_;
  GatewayMail& mail_;
  GatewayTally& tally_;
  Site site_{options_.page, options_.preview};
  ServerDescription description_{site_.build()};
  std::optional<protocol::HostAndPort> public_address_;
  int public_address_revision_ = 0;

  std::unique_ptr<os::BatchSocket> udp_;
  std::unique_ptr<DataChannelPort> channels_ = open_channels();
  bool channel_timers_run_ = false;
  BrowserTable browsers_;
  WebServices services_{options_, site_, browsers_, tally_};

  std::atomic<bool> mail_announced_ = false;
  WebLoop loop_{services_};  // It owns the connections, which use all that is above.
  std::thread thread_;
};

}  // namespace pacman::server
