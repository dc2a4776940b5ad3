#include "server/web/http/web_loop.hpp"

#include <stdexcept>

#include "server/web/http/http_connection.hpp"
// Boost comes after that.
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>

namespace pacman::server {
namespace {

using protocol::Ip;

// A process that has run out of files would otherwise spin.
constexpr std::chrono::milliseconds pause_after_failed_accept(100);

tcp::acceptor open_acceptor(boost::asio::io_context& io, const std::optional<Ip>& bind,
                            std::uint16_t port) {
  tcp::acceptor acceptor(io);
  ErrorCode error;
  Ip ip = bind.value_or(Ip{});
  if (!ip.is_v4()) acceptor.open(tcp::v6(), error);
  if (error && !bind) ip = Ip::from_v4({});
  if (ip.is_v4()) acceptor.open(tcp::v4(), error);
  if (!error && !ip.is_v4()) acceptor.set_option(boost::asio::ip::v6_only(false), error);
    // Without it, the connections of a server that has just stopped keep the next from starting.
    // Windows has no such trouble, and would take it as leave to share the port with a live server.
#ifndef _WIN32
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
#endif
  if (!error) acceptor.bind({boost::asio::ip::make_address(to_string(ip)), port}, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error) {
    throw std::runtime_error("cannot listen on TCP " + to_string(protocol::Address{ip, port}) +
                             ": " + error.message());
  }
  return acceptor;
}

protocol::Address address_at(const tcp::endpoint& endpoint) {
  return {ip_of(endpoint.address()), endpoint.port()};
}

}  // namespace

struct WebLoop::State {
  void accept() {
    acceptor.async_accept(peer, [this](const ErrorCode& error, tcp::socket socket) {
      if (error) return after(pause_after_failed_accept, [this] { accept(); });
      if (services.http_connections.is_full()) {
        ++services.tally.connections_limited;
        services.http_connections.evict();
      }
      serve_http(services, std::move(socket), address_at(peer));
      accept();
    });
  }

  void after(protocol::Duration time, Task task) {
    const auto timer = std::make_shared<boost::asio::steady_timer>(io, time);
    timer->async_wait([timer, task = std::move(task)](const ErrorCode&) { task(); });
  }

  WebServices& services;
  boost::asio::io_context io{1};
  tcp::acceptor acceptor = open_acceptor(io, services.options.bind, services.options.port);
  protocol::Address address = address_at(acceptor.local_endpoint());
  tcp::endpoint peer;
  tcp::resolver resolver{io};
};

WebLoop::WebLoop(WebServices& services) : state_(new State{services}) { state_->accept(); }
WebLoop::~WebLoop() = default;

const protocol::Address& WebLoop::address() const { return state_->address; }
void WebLoop::run() { state_->io.run(); }
void WebLoop::stop() { state_->io.stop(); }
void WebLoop::post(Task task) { boost::asio::post(state_->io, std::move(task)); }
void WebLoop::after(protocol::Duration time, Task task) { state_->after(time, std::move(task)); }

void WebLoop::resolve(const std::string& host, Resolved resolved) {
  state_->resolver.async_resolve(
      host, "", tcp::resolver::flags(),
      [resolved = std::move(resolved)](const ErrorCode&, const tcp::resolver::results_type& found) {
        std::vector<Ip> ips;
        for (const auto& each : found) ips.push_back(ip_of(each.endpoint().address()));
        resolved(std::move(ips));
      });
}

}  // namespace pacman::server
