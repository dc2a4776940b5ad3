#include "server/web/http/web_loop.hpp"

#include "server/web/http/http_connection.hpp"
// Boost comes after that.
#include <boost/asio/post.hpp>

namespace pacman::server {
namespace {

using protocol::Ip;

// A process that has run out of files would otherwise spin.
constexpr std::chrono::milliseconds pause_after_failed_accept(100);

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
