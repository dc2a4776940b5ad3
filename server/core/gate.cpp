#include "server/core/gate.hpp"

#include <utility>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// A cookie holds for one to two periods.
constexpr auto cookie_period = 10s;

// For each address. They are generous, because a school or a proxy is one address.
constexpr Rate hello_rate{250us, 500};
constexpr Rate query_rate{20ms, 100};
constexpr Rate exchange_rate{1ms, 60};
// For everyone together. A key exchange takes about 0.1 ms, so a flood gets a fifth of a core.
constexpr Rate all_queries_rate{2ms, 250};
constexpr Rate all_exchanges_rate{500us, 80};

template <typename Number>
protocol::Bytes bytes_of_number(const Number& number) {
  return {reinterpret_cast<const std::uint8_t*>(&number), sizeof number};
}

}  // namespace

Gate::Gate(Context& context, Clients& clients, std::function<Census()> census)
    : context_(context),
      clients_(clients),
      census_(std::move(census)),
      identity_(context.config.key_seed),
      hellos_(hello_rate),
      queries_(query_rate),
      exchanges_(exchange_rate) {}

void Gate::receive(const Path& path, protocol::Bytes datagram) {
  // Queries are padded and answers are not, so two servers never answer each other for ever.
  const auto version = protocol::open_version(datagram);
  if (version && version != protocol::protocol_version &&
      datagram.size() > protocol::open_header_bytes) {
    if (within(queries_.take(path, context_.now))) context_.send(path, protocol::open_header());
    return;
  }
  const auto message = protocol::decode_open(datagram);
  if (const auto* hello = message ? std::get_if<protocol::Hello>(&*message) : nullptr) {
    on_hello(path, *hello, datagram.size());
  } else if (const auto* query =
                 message ? std::get_if<protocol::StatusQuery>(&*message) : nullptr) {
    on_status_query(path, *query, datagram.size());
  } else {
    ++context_.counters.datagrams_invalid;
  }
}

void Gate::on_hello(const Path& path, const protocol::Hello& hello, std::size_t budget) {
  if (!within(hellos_.take(path, context_.now))) return;
  const protocol::Token cookie = cookie_for(path, hello, 0);
  const bool proved =
      hello.cookie && (protocol::same_secret(*hello.cookie, cookie) ||
                       protocol::same_secret(*hello.cookie, cookie_for(path, hello, 1)));
  if (!proved) {
    answer(path, protocol::Retry{hello.exchange_key, cookie}, budget);
  } else if (const Connection* known = clients_.find_by_client_key(hello.exchange_key)) {
    if (!known->member) answer(path, known->accept(), budget);
  } else if (within(exchanges_.take(path, context_.now) &&
                    all_exchanges_.take(all_exchanges_rate, context_.now))) {
    open_connection(path, hello, budget);
  }
}

void Gate::open_connection(const Path& path, const protocol::Hello& hello, std::size_t budget) {
  const protocol::KeyExchange exchange;
  const auto keys = exchange.as_server(hello.exchange_key);
  protocol::Accept accept{protocol::random_value<protocol::ConnectionId>(), identity_.public_key(),
                          exchange.public_key()};
  if (!keys || clients_.find(accept.connection) != nullptr) return;
  accept.signature = identity_.sign(signed_part(accept, hello.exchange_key));
  clients_.add(std::make_unique<Connection>(context_, path, hello.exchange_key, accept, *keys));
  answer(path, accept, budget);
}

void Gate::on_status_query(const Path& path, const protocol::StatusQuery& query,
                           std::size_t budget) {
  if (!within(queries_.take(path, context_.now) &&
              all_queries_.take(all_queries_rate, context_.now))) {
    return;
  }
  const Config& config = context_.config;
  const Census census = census_();
  const protocol::ServerStatus status{config.name,
                                      config.version,
                                      static_cast<std::uint32_t>(census.rooms),
                                      static_cast<std::uint32_t>(census.players),
                                      static_cast<std::uint32_t>(census.spectators),
                                      !config.password.empty(),
                                      instance_,
                                      context_.draining};
  answer(path, protocol::StatusReply{query.nonce, status}, budget);
}

protocol::Token Gate::cookie_for(const Path& path, const protocol::Hello& hello,
                                 int periods_ago) const {
  const std::int64_t period = context_.now.time_since_epoch() / cookie_period - periods_ago;
  protocol::Buffer facts;
  facts.append(bytes_of_number(period));
  facts.append(path.remote.ip.bytes);
  facts.append(bytes_of_number(path.remote.port));
  facts.append(hello.exchange_key);
  return protocol::authenticate(cookie_key_, facts.bytes());
}

bool Gate::within(bool allowed) {
  if (!allowed) ++context_.counters.datagrams_limited;
  return allowed;
}

void Gate::answer(const Path& path, const protocol::OpenMessage& message, std::size_t budget) {
  protocol::Buffer datagram;
  encode(message, datagram);
  if (datagram.size() <= budget) context_.send(path, datagram.bytes());
}

}  // namespace pacman::server
