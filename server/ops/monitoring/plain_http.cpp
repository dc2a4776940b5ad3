#include "server/ops/monitoring/plain_http.hpp"

#include "server/tcp/tcp.hpp"
// Boost comes after that.
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <list>
#include <thread>

namespace pacman::server::plain_http {
namespace {

namespace http = boost::beast::http;
using namespace std::chrono_literals;

constexpr int http_1_1 = 11;
constexpr std::size_t max_request_bytes = 8192;  // Of the header, and again of the body.
constexpr int max_connections = 16;              // More wait in the system's queue.
constexpr auto peer_timeout = 1s;                // To send the request, and to take the reply.

// Serves one connection after another.
class Worker {
 public:
  Worker(tcp::acceptor& acceptor, const Endpoint::Handler& handler)
      : acceptor_(acceptor), handler_(handler) {}

  void accept() {
    close();
    deadline_.cancel();
    acceptor_.async_accept(socket_, [this](const ErrorCode& error) {
      if (!error) return read();
      // A process that has run out of files would otherwise spin.
      deadline_.expires_after(100ms);
      deadline_.async_wait([this](const ErrorCode&) { accept(); });
    });
  }

 private:
  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
  }

  void start_deadline() {
    deadline_.expires_after(peer_timeout);
    deadline_.async_wait([this](const ErrorCode& cancelled) {
      if (!cancelled && deadline_.expiry() <= std::chrono::steady_clock::now()) close();
    });
  }

  void read() {
    start_deadline();
    incoming_.clear();
    auto& parser = parser_.emplace();
    parser.header_limit(max_request_bytes);
    parser.body_limit(max_request_bytes);
    http::async_read(socket_, incoming_, parser, [this, &parser](const ErrorCode& error, auto) {
      if (error) return write({400, "That was not understood.\n"}, true);
      answer(parser.get());
    });
  }

  void answer(const http::request<http::string_body>& request) {
    const bool is_head = request.method() == http::verb::head;
    write(handler_({is_head ? "GET" : std::string(request.method_string()),
                    std::string(request.target().substr(0, request.target().find('?'))),
                    request.body(), std::string(request[http::field::content_type])}),
          !is_head);
  }

  void write(Reply reply, bool with_body) {
    start_deadline();
    response_ = {static_cast<http::status>(reply.status), http_1_1};
    response_.set(http::field::content_type, reply.content_type);
    response_.keep_alive(false);
    response_.content_length(reply.body.size());
    if (with_body) response_.body() = std::move(reply.body);
    http::async_write(socket_, response_, [this](const ErrorCode&, auto) { accept(); });
  }

  tcp::acceptor& acceptor_;
  const Endpoint::Handler& handler_;
  tcp::socket socket_{acceptor_.get_executor()};
  boost::asio::steady_timer deadline_{acceptor_.get_executor()};
  boost::beast::flat_buffer incoming_{2 * max_request_bytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

Reply fetch(std::uint16_t loopback_port, const Request& request, std::chrono::milliseconds timeout,
            const std::stop_token& stop) try {
  http::request<http::string_body> sent(http::string_to_verb(request.method), request.path,
                                        http_1_1, request.body);
  sent.set(http::field::host, "127.0.0.1:" + std::to_string(loopback_port));
  if (!request.body.empty()) sent.set(http::field::content_type, request.content_type);
  sent.keep_alive(false);
  sent.prepare_payload();

  Reply reply;
  boost::beast::flat_buffer incoming;
  http::response<http::string_body> response;
  boost::asio::io_context io;
  tcp::socket socket(io);
  const auto on_read = [&](const ErrorCode& error, std::size_t) {
    if (error) return;
    reply = {static_cast<int>(response.result_int()), std::move(response.body()),
             std::string(response[http::field::content_type])};
  };
  const auto on_write = [&](const ErrorCode& error, std::size_t) {
    if (!error) http::async_read(socket, incoming, response, on_read);
  };
  socket.async_connect({boost::asio::ip::address_v4::loopback(), loopback_port},
                       [&](const ErrorCode& error) {
                         if (!error) http::async_write(socket, sent, on_write);
                       });
  const std::stop_callback on_stop(stop, [&] { io.stop(); });
  io.run_for(timeout);
  return reply;
} catch (const boost::system::system_error&) {
  return {};  // The process has run out of files.
}

struct Endpoint::State {
  Handler handler;
  protocol::Address address;
  boost::asio::io_context io{1};
  tcp::acceptor acceptor = open_acceptor(io, address.ip, address.port);
  std::list<Worker> workers;
  std::jthread thread;
};

Endpoint::Endpoint(const protocol::Address& address, Handler handler)
    : state_(new State{std::move(handler), address}) {
  state_->address.port = state_->acceptor.local_endpoint().port();
  for (int count = 0; count < max_connections; ++count)
    state_->workers.emplace_back(state_->acceptor, state_->handler).accept();
  state_->thread = std::jthread([&io = state_->io] { io.run(); });
}

Endpoint::~Endpoint() { state_->io.stop(); }

const protocol::Address& Endpoint::address() const { return state_->address; }

}  // namespace pacman::server::plain_http
