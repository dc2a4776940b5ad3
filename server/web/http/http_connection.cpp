#include "server/web/http/http_connection.hpp"

#include <algorithm>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>
#include <utility>

#include "app/log/log.hpp"
#include "server/web/http/websocket_connection.hpp"
#include "server/web/origins.hpp"

namespace pacman::server {
namespace {

namespace http = boost::beast::http;

// Enough to fill a fast link, while a reader that stops holds little of the system's memory.
constexpr int http_buffer_bytes = 131'072;

std::string_view text_of(boost::beast::string_view text) { return {text.data(), text.size()}; }

// A header may come as several lines, which mean the same as one list.
std::string joined_header(const BeastRequest& request, const char* name) {
  std::string list;
  for (auto [line, end] = request.equal_range(name); line != end; ++line)
    list.append(text_of(line->value())).append(",");
  return list;
}

// A request with no Origin is from a program, which could as well send any.
bool is_from_a_welcome_page(const BeastRequest& request, const GatewayOptions& options) {
  if (request.count(http::field::origin) == 0) return true;
  const std::string_view origin = text_of(request[http::field::origin]);
  return is_origin_of(origin, text_of(request[http::field::host])) ||
         is_origin_of(origin, text_of(request["X-Forwarded-Host"])) ||
         std::ranges::find(options.origins, origin) != options.origins.end() ||
         (!options.pass.empty() && text_of(request.target()).ends_with("?pass=" + options.pass));
}

class HttpConnection final : public ConnectionPool::PooledConnection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(WebServices& services, tcp::socket socket, const protocol::Address& peer)
      : PooledConnection(services.http_connections, peer.ip),
        services_(services),
        peer_(peer),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()) {
    ErrorCode gone;
    socket_.set_option(tcp::no_delay(true), gone);
    socket_.set_option(tcp::socket::send_buffer_size(http_buffer_bytes), gone);
  }

  void read() {
    close_after(services_.options.limits.request_time);
    Parser& parser = parser_.emplace();
    parser.header_limit(GatewayLimits::request_bytes);
    http::async_read_header(
        socket_, incoming_, parser,
        [self = shared_from_this(), &parser](const ErrorCode& error, std::size_t size) {
          self->on_request(parser, error, size);
        });
  }

  void close() override {
    ErrorCode ignored;
    socket_.close(ignored);
  }

 private:
  using Parser = http::request_parser<http::empty_body>;

  void close_after(protocol::Duration time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](const ErrorCode& cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->close();
    });
  }

  void on_request(const Parser& parser, const ErrorCode& error, std::size_t size) {
    if (error == http::error::end_of_stream || !socket_.is_open()) return;
    if (error == http::error::header_limit || error == http::error::buffer_overflow ||
        size > GatewayLimits::request_bytes) {
      ++services_.tally.connections_limited;
      return refuse(431, "The request is too long.");
    }
    if (error) return refuse(400, "This port speaks plain HTTP, and that was not understood.");

    ++services_.tally.requests;
    const BeastRequest& request = parser.get();
    const std::string_view target = text_of(request.target());
    if (name_in(target) == "gateway") return upgrade(request);
    const HttpResponse answer = services_.site.respond(
        {text_of(request.method_string()), target, text_of(request[http::field::accept_encoding]),
         text_of(request[http::field::if_none_match]), text_of(request[http::field::host])});
    const bool with_body = request.method() != http::verb::head;
    if (with_body && answer.status == 200 && !may_download(sender_of(request), answer.body->size()))
      return refuse(429, "Your address has downloaded too much. Try again in a minute.");
    // A body is never read, so nothing can follow one.
    write(answer, with_body, request.keep_alive() && parser.is_done());
  }

  protocol::Ip sender_of(const BeastRequest& request) const {
    return browser_ip(services_.options.proxies, peer_.ip,
                      joined_header(request, "X-Forwarded-For"));
  }

  bool may_download(const protocol::Ip& ip, std::size_t bytes) {
    const auto verdict = services_.downloads.take(ip, bytes, std::chrono::steady_clock::now());
    if (verdict == DownloadShares::Verdict::granted) return true;
    if (verdict == DownloadShares::Verdict::first_refusal)
      app::log_warning(to_string(ip) + " has downloaded more than its share, and is slowed down");
    ++services_.tally.connections_limited;
    return false;
  }

  void upgrade(const BeastRequest& request) {
    if (!boost::beast::websocket::is_upgrade(request)) {
      if (request.count(http::field::sec_websocket_key) > 0 &&
          !std::exchange(services_.has_warned_of_proxy, true)) {
        app::log_warning("the proxy at " + to_string(peer_.ip) +
                         " blocks WebSockets; it must pass on the Upgrade and Connection headers");
      }
      return refuse(400, "This is a WebSocket. A proxy must pass on the Upgrade header.");
    }
    if (!is_from_a_welcome_page(request, services_.options))
      return refuse(403, "Pages of other sites may connect only if web-origins names them.");
    const std::string offered = joined_header(request, "Sec-WebSocket-Protocol");
    if (!http::token_list(offered).exists(websocket_subprotocol))
      return refuse(400, std::string("This WebSocket speaks ") + websocket_subprotocol + ".");

    protocol::Address browser = peer_;
    browser.ip = sender_of(request);
    ConnectionPool& websockets = services_.websockets;
    if (websockets.is_full()) {
      ++services_.tally.connections_limited;
      if (!websockets.is_owed_room(browser.ip)) return refuse(503, "This server is full.");
      websockets.evict();
    }
    serve_websocket(services_, std::move(socket_), browser, request);
  }

  void refuse(int status, const std::string& sentence) {
    write(plain_response(status, sentence), true, false);
  }

  void write(const HttpResponse& answer, bool with_body, bool keep_alive) {
    body_ = answer.body;
    response_ = {};
    response_.result(answer.status);
    for (const auto& [name, value] : answer.headers) response_.set(name, value);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::not_modified) {
      response_.content_length(body_->size());
      if (with_body) response_.body() = {body_->data(), body_->size()};
    }

    close_after(services_.options.limits.response_time);
    http::async_write(socket_, response_,
                      [self = shared_from_this(), keep_alive](const ErrorCode& error, std::size_t) {
                        if (!error && keep_alive) self->read();
                      });
  }

  WebServices& services_;
  protocol::Address peer_;
  tcp::socket socket_;
  boost::asio::steady_timer timer_;
  boost::beast::flat_buffer incoming_{GatewayLimits::request_bytes};
  std::optional<Parser> parser_;
  std::shared_ptr<const std::string> body_;
  http::response<http::span_body<const char>> response_;
};

}  // namespace

void serve_http(WebServices& services, tcp::socket socket, const protocol::Address& peer) {
  std::make_shared<HttpConnection>(services, std::move(socket), peer)->read();
}

}  // namespace pacman::server
