#include "client/core/server_finder.hpp"

#include <algorithm>
#include <utility>

#include "client/core/ending.hpp"
#include "protocol/wire/open_datagram.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Address;
using protocol::Time;

constexpr auto query_interval = 400ms;
constexpr auto search_interval = 800ms;
// An answer that waited for the next frame would add that frame to a near server's ping.
constexpr auto near_answer_time = 2ms;
constexpr auto forget_after = 4s;
constexpr std::size_t most_found = 64;

}  // namespace

void ServerFinder::ask(const protocol::HostAndPort& server) {
  const auto same = [&](const Target& target) { return target.server == server; };
  if (std::any_of(targets_.begin(), targets_.end(), same)) return;
  targets_.push_back({server, network_.connect(server)});
}

void ServerFinder::search_lan() {
  if (auto lan = network_.open_lan()) targets_.push_back({std::nullopt, std::move(lan)});
}

void ServerFinder::update() {
  const Time now = network_.now();
  for (Target& target : targets_) {
    take_answers(target);
    std::erase_if(target.queries, [&](const Query& old) { return now - old.sent > forget_after; });
  }
  std::erase_if(found_, [&](const FoundServer& old) { return now - old.heard > forget_after; });

  // One query an update, so that the waits never add up to a frame.
  for (Target& target : targets_) {
    if (!query_if_due(target)) continue;
    target.transport->wait(near_answer_time);
    return take_answers(target);
  }
}

bool ServerFinder::query_if_due(Target& target) {
  const Time now = network_.now();
  const auto* addresses = now >= target.next_query ? target.transport->addresses() : nullptr;
  if (addresses == nullptr) return false;
  if (addresses->empty() && target.server) problem_ = unknown_host(target.server->host).sentence;

  target.next_query = now + (target.server ? query_interval : search_interval);
  target.queries.push_back({protocol::random_value<std::uint64_t>(), now});
  const protocol::Buffer datagram =
      protocol::open_datagram(protocol::StatusQuery{.nonce = target.queries.back().nonce});
  for (const Address& address : *addresses) target.transport->send(address, datagram.bytes());
  return true;
}

void ServerFinder::take_answers(Target& target) {
  target.transport->drain(
      [&](const Address& from, protocol::Bytes datagram) { on_datagram(target, from, datagram); });
}

void ServerFinder::on_datagram(const Target& target, const Address& from,
                               protocol::Bytes datagram) {
  if (const auto other = protocol::other_version(datagram))
    problem_ = other_version(other->version, {to_string(from.ip), other->web_port}).sentence;
  const auto message = protocol::decode_open(datagram);
  const auto* reply = message ? std::get_if<protocol::ServerStatus>(&*message) : nullptr;
  if (reply == nullptr) return;
  const auto query = std::find_if(target.queries.begin(), target.queries.end(),
                                  [&](const Query& each) { return each.nonce == reply->nonce; });
  if (query == target.queries.end()) return;
  const Time now = network_.now();
  note({target.server.value_or(protocol::HostAndPort{to_string(from.ip), from.port}), *reply,
        protocol::seconds_in(now - query->sent) * 1000, !target.server, now});
}

// A search hears one server at each of its addresses, and keeps the first.
void ServerFinder::note(const FoundServer& server) {
  const auto same = std::find_if(found_.begin(), found_.end(), [&](const FoundServer& each) {
    return each.on_lan == server.on_lan &&
           (each.address == server.address ||
            (server.on_lan && each.status.instance == server.status.instance));
  });
  if (same == found_.end()) {
    if (found_.size() < most_found) found_.push_back(server);
  } else if (same->address == server.address) {
    *same = server;
  }
}

}  // namespace pacman::client
