#include "server/net/host.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <stdexcept>
#include <utility>

#include "app/log/log.hpp"
#include "server/net/batch_socket.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using asio::ip::udp;
using protocol::Ip;
using protocol::Time;
using Clock = std::chrono::steady_clock;

// Asked for; the system grants at most net.core.rmem_max and wmem_max.
constexpr int socket_buffer_bytes = 4 << 20;
// A flood gets this much of the loop before the ticks have their turn.
constexpr int max_batches_per_waking = 8;

udp::socket open_socket(asio::io_context& io, const std::optional<Ip>& bind, std::uint16_t port) {
  udp::socket socket(io);
  asio::error_code error;
  Ip ip = bind.value_or(Ip{});
  if (!ip.is_v4()) socket.open(udp::v6(), error);
  if (error && !bind) ip = Ip::from_v4({});
  if (ip.is_v4()) socket.open(udp::v4(), error);
  if (!error && !ip.is_v4()) socket.set_option(asio::ip::v6_only(false), error);

  const auto address = ip.is_v4() ? asio::ip::address(asio::ip::address_v4(ip.v4()))
                                  : asio::ip::address(asio::ip::address_v6(ip.bytes));
  if (!error) socket.bind({address, port}, error);
  if (error) {
    throw std::runtime_error("cannot listen on UDP " + to_string(protocol::Address{ip, port}) +
                             ": " + error.message());
  }
  socket.set_option(udp::socket::receive_buffer_size(socket_buffer_bytes));
  socket.set_option(udp::socket::send_buffer_size(socket_buffer_bytes));
  return socket;
}

}  // namespace

class Host::Loop {
 public:
  Loop(Config config, Archive& archive, const std::optional<Ip>& bind, std::uint16_t port)
      : socket_(open_socket(io, bind, port)),
        batches_(socket_.native_handle()),
        server_(std::move(config), batches_, archive, app::log_info) {
    address = batches_.address();
    fingerprint = server_.fingerprint();
    // Asio wakes for every datagram on a socket that it holds, whether or not anyone is waiting.
    handle_ = socket_.release();
  }

  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() {
    if (!socket_.is_open()) close(handle_);
  }

  void run() {
    settle();
    io.run();
  }

  void perform(const std::function<void(Server&)>& task) {
    if (server_.has_stopped()) return;
    task(server_);
    settle();
  }

  asio::io_context io{1};
  protocol::Address address;
  std::string fingerprint;

 private:
  // Returns whether more may be waiting.
  bool take_arrivals() {
    for (int batch = 0; batch < max_batches_per_waking; ++batch) {
      const std::size_t count = batches_.receive();
      const Time now = Clock::now();
      arrivals_ += count;
      for (std::size_t index = 0; index < count; ++index) {
        const auto arrival = batches_.arrival(index);
        server_.receive(arrival.path, arrival.datagram, now);
      }
      if (count < BatchSocket::batch_size) return false;
    }
    return true;
  }

  void on_deadline(Time deadline) {
    const Time woke = Clock::now();
    const bool flooded = take_arrivals();
    server_.update(Clock::now());
    batches_.flush();
    server_.counters().tick_lateness.observe(woke - deadline);
    server_.counters().tick_time.observe(Clock::now() - woke);

    // A busy server wakes every two milliseconds anyway, and takes what has come in one call. It
    // goes back to listening if that much would overflow the socket's buffer.
    const auto next = server_.next_deadline();
    const std::size_t arrivals = std::exchange(arrivals_, 0);
    polling_ = !flooded && next && *next - deadline < 3ms && arrivals < 3 * BatchSocket::batch_size;
    settle();
  }

  // Sends what is queued, and waits for whatever comes next.
  void settle() {
    batches_.flush();
    if (server_.has_stopped()) return io.stop();

    const auto deadline = server_.next_deadline();
    if (deadline && deadline != armed_for_) arm(*deadline);
    if (polling_ && deadline) return stop_listening();
    if (!listening_) listen();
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

  void listen() {
    if (!socket_.is_open()) socket_.assign(address.ip.is_v4() ? udp::v4() : udp::v6(), handle_);
    listening_ = true;
    socket_.async_wait(udp::socket::wait_read, [this](const asio::error_code& error) {
      if (error == asio::error::operation_aborted) return;
      listening_ = false;
      take_arrivals();
      settle();
    });
  }

  void stop_listening() {
    if (socket_.is_open()) socket_.release();
    listening_ = false;
  }

  udp::socket socket_;
  int handle_ = -1;
  BatchSocket batches_;
  Server server_;
  asio::steady_timer timer_{io};
  std::optional<Time> armed_for_;
  std::size_t arrivals_ = 0;
  bool listening_ = false;
  bool polling_ = false;
};

Host::Host(Config config, Archive& archive, std::optional<Ip> bind, std::uint16_t port)
    : loop_(std::make_unique<Loop>(std::move(config), archive, bind, port)) {}

Host::~Host() = default;

protocol::Address Host::address() const { return loop_->address; }
std::string Host::fingerprint() const { return loop_->fingerprint; }
void Host::run() { loop_->run(); }
asio::io_context& Host::io() { return loop_->io; }

void Host::post(std::function<void(Server&)> task) {
  asio::post(loop_->io, [loop = loop_.get(), task = std::move(task)] { loop->perform(task); });
}

void Host::stop(std::string sentence) {
  post([sentence = std::move(sentence)](Server& server) { server.stop(sentence); });
}

}  // namespace pacman::server
