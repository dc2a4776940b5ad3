#include "server/core/connection.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Buffer;

constexpr auto stop_sending_after = 3s;
// We are never quiet for this long.
constexpr auto gap_that_means_loss = 200ms;
constexpr auto loss_remembered_for = 15s;
constexpr Rate challenge_rate{50ms, 1};
constexpr Rate request_rate{5ms, 200};
constexpr Rate costly_rate{500ms, 10};
constexpr Rate download_rate{100ms, 10};
constexpr std::size_t most_backlog = 32'000;
constexpr int goodbye_copies = 4;

struct NoTransport : Transport {
  explicit NoTransport(TransportKind like) : its_kind(like) {}
  TransportKind kind() const override { return its_kind; }
  void send(const Path& /*path*/, protocol::Bytes /*datagram*/) override {}
  TransportKind its_kind;
};

}  // namespace

std::unique_ptr<Connection> Connection::ended(const std::optional<protocol::Ip>& peer,
                                              bool predates_password, const Clock& clock,
                                              Counters& counters) {
  static NoTransport network(TransportKind::udp);
  static NoTransport in_process(TransportKind::in_process);
  using protocol::random_value;
  const Handshake none{{peer ? &network : &in_process, {peer.value_or(protocol::Ip{})}},
                       random_value<protocol::Key>(),
                       {.connection = random_value<protocol::ConnectionId>()}};
  auto connection =
      std::make_unique<Connection>(none, random_value<protocol::SessionKeys>(), 0, clock, counters);
  connection->gone_ = true;
  connection->predates_password_ = predates_password;
  return connection;
}

Connection::Connection(const Handshake& handshake, const protocol::SessionKeys& keys,
                       std::uint64_t first_counter, const Clock& clock, Counters& counters)
    : clock_(clock),
      counters_(counters),
      cipher_(handshake.accept.connection, keys, first_counter),
      path_(handshake.path),
      heard_(clock.now()),
      opened_(clock.now()),
      handshake_(handshake) {}

std::optional<protocol::ToServer> Connection::open(const Path& from, protocol::Bytes datagram,
                                                   Buffer& opened) {
  const auto counter = gone_ ? std::nullopt : cipher_.open(datagram, opened);
  if (!counter) return std::nullopt;
  if (cipher_.window().is_newest(*counter)) {
    heard_ = clock_.now();
    if (from.has_same_peer(path_)) {
      path_.local = from.local;
    } else {
      challenge(from, datagram.size());
    }
  }
  return protocol::decode_to_server(opened);
}

// A client could name someone else's address as its own, so snapshots wait for the proof.
void Connection::challenge(const Path& from, std::size_t bytes_received) {
  if (!candidate_ || !from.has_same_peer(candidate_->path)) {
    candidate_ = Candidate{from, protocol::random_value<std::uint64_t>()};
  }
  candidate_->credit += bytes_received;

  Buffer message;
  encode(protocol::ToClient(protocol::PathChallenge{candidate_->nonce}), message);
  const std::size_t cost = message.size() + protocol::sealing_bytes;
  if (cost > candidate_->credit || !candidate_->challenges.take(challenge_rate, clock_.now()))
    return;
  candidate_->credit -= cost;
  seal_and_send(from, message.bytes());
}

bool Connection::accept_proof(const Path& from, const protocol::PathProof& proof) {
  if (!candidate_ || !from.has_same_peer(candidate_->path) || candidate_->nonce != proof.nonce) {
    return false;
  }
  path_ = from;
  candidate_.reset();
  return true;
}

void Connection::seal_and_send(const Path& to, protocol::Bytes message) {
  Buffer datagram;
  cipher_.seal(message, datagram);
  send_counted(to, datagram.bytes(), counters_);
}

void Connection::send_datagram(const protocol::ToClient& message) {
  Buffer encoded;
  encode(message, encoded);
  seal_and_send(path_, encoded.bytes());
}

void Connection::say_goodbye(protocol::Cause cause) {
  count_refusal(cause);
  for (int copy = 0; copy < goodbye_copies; ++copy) send_datagram(protocol::Goodbye{cause});
}

bool Connection::is_listening() const { return !gone_ && silence() <= stop_sending_after; }

void Connection::send_snapshot(protocol::Snapshot& snapshot, std::uint32_t tick) {
  if (!is_listening()) return;
  const std::pair state(snapshot.game_id, tick);
  if (snapshot.has_game() && std::exchange(state_sent_, state) != state) ++counters_.snapshots;

  snapshot.next_turn = next_turn_.value_or(0);
  snapshot.turns_on_time = turns_on_time_;
  if (stamp_)
    snapshot.echo = *stamp_ + static_cast<std::uint32_t>((clock_.now() - stamp_arrived_) / 1us);
  snapshot.stamp = protocol::stamp_of(clock_.now());
  send_datagram(snapshot);
}

std::span<const protocol::Turn> Connection::acknowledge(const protocol::Input& input) {
  // After a long silence the stamp may have wrapped, and any is newer.
  if (!stamp_ || protocol::is_after(input.stamp, *stamp_) || clock_.now() - stamp_arrived_ > 1s) {
    stamp_ = input.stamp;
    stamp_arrived_ = clock_.now();
    game_id_ = input.game_id;
    match_ = input.match;
    state_tick_ = input.state_tick;
    measure_link(input);
  }
  if (!next_turn_ || protocol::is_after(input.first_turn, *next_turn_))
    next_turn_ = input.first_turn;
  const std::size_t seen = std::min<std::size_t>(*next_turn_ - input.first_turn, input.turn_count);
  *next_turn_ += static_cast<std::uint32_t>(input.turn_count - seen);
  return std::span(input.turns).subspan(seen, input.turn_count - seen);
}

void Connection::measure_link(const protocol::Input& input) {
  if (!input.echo) return;
  const protocol::Duration since_sent = protocol::time_since(*input.echo, clock_.now());
  if (since_sent < 0s) return;
  echoed_ = clock_.now() - since_sent;
  const std::chrono::microseconds held(input.held_us);
  if (held > gap_that_means_loss) lossy_until_ = clock_.now() + loss_remembered_for;
  const protocol::Duration round_trip = since_sent - held;
  link_.observe_round_trip(
      std::clamp<protocol::Duration>(round_trip, 0s, protocol::max_round_trip));
  link_.observe_loss(cipher_.window());
}

bool Connection::link_has_failed() const {
  if (!link_.is_measured()) return false;
  // An echo needs a datagram to get through in each direction.
  return silence() > link_.dropout() ||
         clock_.now() - echoed_ > link_.round_trip() + 2 * link_.dropout();
}

void Connection::count_turn(bool on_time) {
  ++counters_.turns;
  if (on_time) {
    ++turns_on_time_;
  } else {
    ++counters_.late_turns;
  }
}

void Connection::flush() {
  if (!is_listening()) return;
  while (const auto packet = channel_.take_packet(clock_.now())) send_datagram(*packet);
}

const std::optional<protocol::Request>* Connection::next_request() {
  if (gone_ || channel_.backlog() > most_backlog) return nullptr;
  if (!next_request_) {
    const auto bytes = channel_.take_message();
    if (!bytes) return nullptr;
    next_request_.emplace(protocol::decode_request(*bytes));
  }
  const auto [bucket, rate] = limit_on_next_request();
  if (bucket->has_room(rate, clock_.now())) return &*next_request_;
  ++counters_.datagrams_limited;
  return nullptr;
}

std::optional<protocol::Request> Connection::take_request() {
  const auto [bucket, rate] = limit_on_next_request();
  bucket->take(rate, clock_.now());
  auto request = std::exchange(next_request_, std::nullopt).value_or(std::nullopt);
  if (request && !protocol::is_repeatable(*request)) ++obeyed_;
  return request;
}

std::pair<TokenBucket*, Rate> Connection::limit_on_next_request() {
  using namespace protocol;
  if (next_request_ && *next_request_) {
    // Each of these may make a maze, or start a game.
    if (is_one_of<Join, SetGame, StartGame, EndGame>(**next_request_))
      return {&costly_requests_, costly_rate};
    if (is_one_of<ListRooms, ListScores, GetTable, GetScoreReplay, GetReplay, WantRecording>(
            **next_request_))
      return {&downloads_, download_rate};
  }
  return {&requests_, request_rate};
}

bool Connection::count_refusal(protocol::Cause cause) {
  const auto index = static_cast<std::size_t>(protocol::general_cause(cause));
  ++counters_.refusals[index];
  const bool first = !refused_for_[index];
  refused_for_[index] = true;
  return first;
}

}  // namespace pacman::server
