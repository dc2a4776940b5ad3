#include "server/web/http/websocket_connection.hpp"

#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <optional>

#include "protocol/wire/datagram.hpp"
#include "server/web/backlog.hpp"
#include "server/web/reader_pace.hpp"

namespace pacman::server {
namespace {

namespace websocket = boost::beast::websocket;
using protocol::Time;
using std::chrono::steady_clock;

constexpr int websocket_buffer_bytes = 32'768;

class WebSocketConnection final : public ConnectionPool::PooledConnection,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(WebServices& services, tcp::socket socket, const protocol::Address& browser)
      : PooledConnection(services.websockets, browser.ip),
        limits_(services.options.limits),
        tally_(services.tally),
        stream_(std::move(socket)),
        timer_(stream_.get_executor()),
        browser_(services.browsers, browser, [this](protocol::Bytes bytes) { send(bytes); }) {}

  void accept(const BeastRequest& request) {
    ErrorCode gone;
    tcp::socket& socket = stream_.next_layer();
    socket.set_option(tcp::socket::send_buffer_size(websocket_buffer_bytes), gone);
    const std::string greeting = browser_.greeting(ip_of(socket.local_endpoint(gone).address()));
    outgoing_.assign(greeting.begin(), greeting.end());

    stream_.read_message_max(protocol::max_datagram_bytes);
    stream_.auto_fragment(false);
    stream_.control_callback([this](websocket::frame_type kind, auto) { on_control(kind); });
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::sec_websocket_protocol, websocket_subprotocol);
      response.set(boost::beast::http::field::server, "pacman");
    }));
    stream_.async_accept(request, [self = shared_from_this()](const ErrorCode& error) {
      if (error) return self->close();
      self->write_outgoing();
      self->read();
    });
    watch();
  }

  void close() override {
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
    timer_.cancel();
  }

 private:
  void read() {
    incoming_.clear();
    stream_.async_read(incoming_, [self = shared_from_this()](const ErrorCode& error, std::size_t) {
      if (error == websocket::error::message_too_big) ++self->tally_.connections_limited;
      if (error) return self->close();
      self->on_message();
    });
  }

  void on_message() {
    if (!admit_frame()) return;
    if (stream_.got_binary()) {
      browser_.receive_frame(
          {static_cast<const std::uint8_t*>(incoming_.data().data()), incoming_.size()});
    }
    read();
  }

  void on_control(websocket::frame_type kind) {
    if (!admit_frame() || kind != websocket::frame_type::pong) return;
    pace_.on_pong(heard_);
    // Beast is in the middle of a read.
    post(stream_.get_executor(), [self = shared_from_this()] { self->write_next(); });
  }

  bool admit_frame() {
    if (!stream_.next_layer().is_open()) return false;
    heard_ = steady_clock::now();
    if (frames_.take(limits_.frames, heard_)) return true;
    ++tally_.connections_limited;
    close();
    return false;
  }

  void send(protocol::Bytes datagram) {
    if (!backlog_.push(datagram)) ++tally_.datagrams_dropped;
    write_next();
  }

  void write_next() {
    if (is_writing_ || backlog_.empty() || pace_.is_behind(steady_clock::now())) return;
    outgoing_ = backlog_.pop();
    stream_.binary(true);
    write_outgoing();
  }

  void write_outgoing() {
    is_writing_ = true;
    stream_.async_write(boost::asio::buffer(outgoing_),
                        [self = shared_from_this()](const ErrorCode& error, std::size_t) {
                          if (error) return self->close();
                          self->is_writing_ = false;
                          self->ping_if_due();
                          self->write_next();
                        });
  }

  void ping_if_due() {
    const Time now = steady_clock::now();
    if (is_writing_ || !pace_.wants_ping(now)) return;
    pace_.on_ping(now);
    is_writing_ = true;
    stream_.async_ping({}, [self = shared_from_this()](const ErrorCode& error) {
      if (error) return self->close();
      self->is_writing_ = false;
      self->write_next();
    });
  }

  // The pings also keep a proxy from closing the socket while the data channel does the work.
  void watch() {
    timer_.expires_after(limits_.idle_time / 3);
    timer_.async_wait([self = shared_from_this()](const ErrorCode& cancelled) {
      if (cancelled || !self->stream_.next_layer().is_open()) return;
      if (self->has_expired()) return self->close();
      self->ping_if_due();
      self->watch();
    });
  }

  bool has_expired() {
    const Time now = steady_clock::now();
    if (std::exchange(datagrams_seen_, browser_.datagrams()) != browser_.datagrams()) used_ = now;
    return now - heard_ > limits_.idle_time || now - used_ > limits_.unused_time;
  }

  const GatewayLimits& limits_;
  GatewayTally& tally_;
  websocket::stream<tcp::socket, false> stream_;
  boost::asio::steady_timer timer_;
  Browser browser_;

  // A byte to spare, so that a message of the greatest size never finds the buffer full.
  boost::beast::flat_static_buffer<protocol::max_datagram_bytes + 1> incoming_;
  TokenBucket frames_;
  Time heard_ = steady_clock::now();
  Time used_ = heard_;
  std::uint64_t datagrams_seen_ = 0;

  Backlog backlog_;
  ReaderPace pace_;
  Packet outgoing_;
  bool is_writing_ = true;  // First the handshake, then the greeting.
};

}  // namespace

void serve_websocket(WebServices& services, tcp::socket socket, const protocol::Address& browser,
                     const BeastRequest& request) {
  std::make_shared<WebSocketConnection>(services, std::move(socket), browser)->accept(request);
}

}  // namespace pacman::server
