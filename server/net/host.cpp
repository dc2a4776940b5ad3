#include "server/net/host.hpp"

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <utility>
#include <vector>

#include "app/log/log.hpp"
#include "server/in_process/in_process_transport.hpp"
#include "server/net/udp_listener.hpp"

namespace pacman::server {
namespace {

using protocol::Time;
using std::chrono::steady_clock;

// A busy server wakes this often anyway, and then takes all that has come in one call.
constexpr std::chrono::milliseconds longest_poll_interval(3);

struct InProcessListener final : Listener {
  explicit InProcessListener(std::function<void()> wake_loop) : transport(std::move(wake_loop)) {}
  void deliver(Server& server) override { transport.deliver(server, steady_clock::now()); }

  InProcessTransport transport;
};

}  // namespace

class Host::Loop {
 public:
  explicit Loop(Server& server) : server_(server) {}
  ~Loop() {
    while (!listeners_.empty()) listeners_.pop_back();
  }

  asio::io_context& io() { return io_; }

  template <typename Kind>
  Kind& add(std::unique_ptr<Kind> listener) {
    Kind& added = *listener;
    listeners_.push_back(std::move(listener));
    return added;
  }

  void run() {
    // An empty server has no deadline, and may have no socket.
    const auto until_stopped = asio::make_work_guard(io_);
    server_.update(steady_clock::now());  // Brings back the stored rooms, which is no tick.
    settle();
    io_.run();
  }

  void perform(const std::function<void(Server&)>& task) {
    if (server_.has_stopped()) return;
    task(server_);
    settle();
  }

  void on_arrival() {
    deliver();
    settle();
  }

 private:
  void on_deadline(Time deadline) {
    const Time woke = steady_clock::now();
    deliver();
    server_.update(steady_clock::now());
    flush();
    server_.counters().tick_lateness.observe(woke - deadline);
    server_.counters().tick_time.observe(steady_clock::now() - woke);

    const auto next = server_.next_deadline();
    set_polled(next && *next - deadline < longest_poll_interval);
    settle();
  }

  // Sends what is queued, and waits for whatever comes next.
  void settle() {
    flush();
    if (server_.has_stopped()) return io_.stop();
    const auto deadline = server_.next_deadline();
    if (!deadline) return set_polled(false);
    if (deadline != armed_for_) arm(*deadline);
  }

  void arm(Time deadline) {
    armed_for_ = deadline;
    timer_.expires_at(deadline);
    timer_.async_wait([this, deadline](const asio::error_code& cancelled) {
      if (cancelled || armed_for_ != deadline) return;
      armed_for_.reset();
      on_deadline(deadline);
    });
  }

  void deliver() {
    for (const auto& listener : listeners_) listener->deliver(server_);
  }

  void flush() {
    for (const auto& listener : listeners_) listener->flush();
  }

  void set_polled(bool polled) {
    for (const auto& listener : listeners_) listener->set_polled(polled);
  }

  Server& server_;
  asio::io_context io_{1};
  std::vector<std::unique_ptr<Listener>> listeners_;
  asio::steady_timer timer_{io_};
  std::optional<Time> armed_for_;
};

Host::Host(Config config, Archive& archive)
    : server_(std::move(config), archive, app::log_info), loop_(std::make_unique<Loop>(server_)) {}

Host::Host(Config config, Archive& archive, std::optional<protocol::Ip> bind, std::uint16_t port)
    : Host(std::move(config), archive) {
  listen_udp(bind, port);
}

Host::~Host() = default;

void Host::listen_udp(std::optional<protocol::Ip> bind, std::uint16_t port) {
  const auto wake_loop = [this] { loop_->on_arrival(); };
  udp_ = &loop_->add(std::make_unique<UdpListener>(io(), bind, port, wake_loop));
  server_.set_ports(address().port, 0);
}

InProcessTransport& Host::listen_in_process() {
  return loop_->add(std::make_unique<InProcessListener>(waker())).transport;
}

void Host::listen(std::unique_ptr<Listener> listener) { loop_->add(std::move(listener)); }

std::function<void()> Host::waker() {
  return [&loop = *loop_] { asio::post(loop.io(), [&loop] { loop.on_arrival(); }); };
}

std::intptr_t Host::share_udp_port(UdpTenant tenant) { return udp_->share(std::move(tenant)); }

protocol::Address Host::address() const {
  return udp_ != nullptr ? udp_->address() : protocol::Address{};
}

void Host::run() { loop_->run(); }
asio::io_context& Host::io() { return loop_->io(); }

void Host::post(std::function<void(Server&)> task) {
  asio::post(io(), [this, task = std::move(task)] { loop_->perform(task); });
}

void Host::stop(protocol::Cause cause) {
  post([cause](Server& server) { server.stop(cause); });
}

}  // namespace pacman::server
