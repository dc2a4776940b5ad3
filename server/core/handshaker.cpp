#include "server/core/handshaker.hpp"

#include <memory>

#include "protocol/wire/open_datagram.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// A cookie holds for one to two periods.
constexpr auto cookie_period = 10s;

// For each address. They are generous, because a school or a proxy is one address.
constexpr Rate hello_rate{250us, 500};
constexpr Rate exchange_rate{1ms, 60};
// For everyone together. A key exchange takes about 0.1 ms, so a flood gets a fifth of a core.
constexpr Rate all_exchanges_rate{500us, 80};

template <typename Number>
protocol::Bytes bytes_of_number(const Number& number) {
  return {reinterpret_cast<const std::uint8_t*>(&number), sizeof number};
}

}  // namespace

Handshaker::Handshaker(const Config& config, const Clock& clock, Counters& counters,
                       ConnectionTable& connections)
    : config_(config),
      clock_(clock),
      counters_(counters),
      connections_(connections),
      identity_(config.key_seed),
      hellos_(hello_rate),
      exchanges_(exchange_rate) {}

std::optional<protocol::OpenMessage> Handshaker::answer(const Path& path,
                                                        const protocol::Hello& hello) {
  if (!hellos_.take(path, clock_.now())) {
    ++counters_.datagrams_limited;
    return std::nullopt;
  }
  if (!has_valid_cookie(path, hello))
    return protocol::Retry{.client_exchange_key = hello.exchange_key,
                           .cookie = cookie_for(path, hello, 0)};

  if (const Connection* known = connections_.find_by_client_key(hello.exchange_key)) {
    if (known->client() != nullptr) return std::nullopt;
    return known->handshake().accept;  // The first may have been lost.
  }
  if (!may_exchange_keys(path)) {
    ++counters_.datagrams_limited;
    return std::nullopt;
  }
  return open_connection(path, hello);
}

protocol::Token Handshaker::cookie_for(const Path& path, const protocol::Hello& hello,
                                       int periods_ago) const {
  const std::int64_t period = clock_.now().time_since_epoch() / cookie_period - periods_ago;
  protocol::Buffer facts;
  facts.append(bytes_of_number(period));
  facts.append(bytes_of_number(path.transport->kind()));
  facts.append(path.remote.ip.bytes);
  facts.append(bytes_of_number(path.remote.port));
  facts.append(hello.exchange_key);
  return protocol::authenticate(cookie_key_, facts.bytes());
}

bool Handshaker::has_valid_cookie(const Path& path, const protocol::Hello& hello) const {
  return protocol::same_secret(hello.cookie, cookie_for(path, hello, 0)) ||
         protocol::same_secret(hello.cookie, cookie_for(path, hello, 1));
}

bool Handshaker::may_exchange_keys(const Path& path) {
  if (!path.subscriber()) return true;  // No flood keeps the host out.
  return exchanges_.take(path, clock_.now()) &&
         all_exchanges_.take(all_exchanges_rate, clock_.now());
}

std::optional<protocol::Accept> Handshaker::open_connection(const Path& path,
                                                            const protocol::Hello& hello) {
  const protocol::KeyExchange exchange;
  const auto keys = exchange.as_server(hello.exchange_key);
  protocol::Accept accept{.connection = protocol::random_value<protocol::ConnectionId>(),
                          .server_key = identity_.public_key(),
                          .exchange_key = exchange.public_key()};
  if (!keys || connections_.find(accept.connection) != nullptr) return std::nullopt;
  accept.signature = identity_.sign(protocol::signed_part(accept, hello.exchange_key));
  connections_.add(std::make_unique<Connection>(Handshake{path, hello.exchange_key, accept}, *keys,
                                                config_.first_serial, clock_, counters_));
  return accept;
}

}  // namespace pacman::server
