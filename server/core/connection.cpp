#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Buffer;

constexpr auto stop_sending_after = 3s;
constexpr Rate challenge_rate{50ms, 1};
constexpr Rate request_rate{5ms, 200};
// A join may start a game and its replay file.
constexpr Rate join_rate{500ms, 10};

}  // namespace

Connection::Connection(Context& context, const Path& path, const protocol::Key& client_key,
                       const protocol::Accept& accept, const protocol::SessionKeys& keys)
    : context_(context),
      channel_(accept.connection, keys, context.config.first_serial),
      path_(path),
      heard_(context.now),
      opened_(context.now),
      client_key_(client_key),
      accept_(accept) {}

std::optional<protocol::ToServer> Connection::open(const Path& from, protocol::Bytes datagram) {
  Buffer message;
  const auto counter = channel_.open(datagram, message);
  if (!counter) return std::nullopt;
  if (channel_.window().is_newest(*counter)) {
    heard_ = context_.now;
    if (from.has_same_peer(path_)) {
      path_.local = from.local;
    } else {
      challenge(from, datagram.size());
    }
  }
  return protocol::decode_to_server(message);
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
  if (cost > candidate_->credit || !candidate_->challenges.take(challenge_rate, context_.now))
    return;
  candidate_->credit -= cost;
  Buffer datagram;
  channel_.seal(message.bytes(), datagram);
  context_.send(from, datagram.bytes());
}

bool Connection::accept_proof(const Path& from, const protocol::PathProof& proof) {
  if (!candidate_ || !from.has_same_peer(candidate_->path) || candidate_->nonce != proof.nonce) {
    return false;
  }
  path_ = from;
  candidate_.reset();
  return true;
}

void Connection::seal_and_send(protocol::Bytes message) {
  Buffer datagram;
  channel_.seal(message, datagram);
  context_.send(path_, datagram.bytes());
}

void Connection::send(const protocol::ToClient& message) {
  Buffer encoded;
  encode(message, encoded);
  seal_and_send(encoded.bytes());
}

void Connection::send_snapshot(protocol::Snapshot snapshot) {
  if (silence() > stop_sending_after) return;
  snapshot.seat = member->seat;
  snapshot.next_turn = next_turn_.value_or(0);
  snapshot.turns_on_time = turns_on_time_;
  if (stamp_)
    snapshot.echo = *stamp_ + static_cast<std::uint32_t>((context_.now - stamp_arrived_) / 1us);
  send(snapshot);
}

std::size_t Connection::acknowledge(const protocol::Input& input) {
  // After a long silence the stamp may have wrapped, and any is newer.
  if (!stamp_ || protocol::is_after(input.stamp, *stamp_) || context_.now - stamp_arrived_ > 1s) {
    stamp_ = input.stamp;
    stamp_arrived_ = context_.now;
  }
  if (!next_turn_ || protocol::is_after(input.first_turn, *next_turn_))
    next_turn_ = input.first_turn;
  const std::size_t seen = std::min<std::size_t>(*next_turn_ - input.first_turn, input.turn_count);
  *next_turn_ += static_cast<std::uint32_t>(input.turn_count - seen);
  return seen;
}

void Connection::count_turn(bool on_time) {
  ++context_.counters.turns;
  if (on_time) {
    ++turns_on_time_;
  } else {
    ++context_.counters.late_turns;
  }
}

bool Connection::admit_request(const protocol::Request& request) {
  const bool repeated = answered_ == request.id;
  if (answered_ && !repeated && !protocol::is_after(request.id, *answered_)) return false;
  const bool joins = !repeated && std::holds_alternative<protocol::Join>(request.question);
  if (!requests_.take(request_rate, context_.now) ||
      (joins && !joins_.take(join_rate, context_.now))) {
    ++context_.counters.datagrams_limited;
    return false;
  }
  if (repeated) seal_and_send(last_reply_);
  return !repeated;
}

void Connection::reply(const protocol::Reply& reply) {
  Buffer encoded;
  encode(protocol::ToClient(reply), encoded);
  answered_ = reply.id;
  last_reply_.assign(encoded.bytes().begin(), encoded.bytes().end());
  seal_and_send(last_reply_);
}

}  // namespace pacman::server
