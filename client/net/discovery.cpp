#include "client/net/discovery.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <deque>

#include "client/core/session_types.hpp"
#include "client/net/socket.hpp"
#include "protocol/wire/open_messages.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Address;
using protocol::Ip;
using protocol::Time;
using Clock = std::chrono::steady_clock;

constexpr auto asking_interval = 400ms;
constexpr auto forget_after = 4s;
constexpr std::size_t most_found = 64;
const Ip loopback = Ip::from_v4({127, 0, 0, 1});

template <typename SocketAddress>
SocketAddress copy_of(const sockaddr* address) {
  SocketAddress copy{};
  std::memcpy(&copy, address, sizeof copy);
  return copy;
}

Ip v4_of(const sockaddr* address) {
  return Ip::from_v4(
      std::bit_cast<std::array<std::uint8_t, 4>>(copy_of<sockaddr_in>(address).sin_addr));
}

struct Interfaces {
  std::vector<Ip> own;
  std::vector<Ip> broadcasts;
};

Interfaces read_interfaces() {
  Interfaces interfaces;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return interfaces;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    if (each->ifa_addr->sa_family == AF_INET) {
      Ip ip = v4_of(each->ifa_addr);
      interfaces.own.push_back(ip);
      if ((each->ifa_flags & IFF_BROADCAST) == 0) continue;
      // Worked out from the mask, because an interface need not have been told its own.
      const Ip mask = v4_of(each->ifa_netmask);
      for (std::size_t byte = 12; byte < ip.bytes.size(); ++byte)
        ip.bytes[byte] |= static_cast<std::uint8_t>(~mask.bytes[byte]);
      interfaces.broadcasts.push_back(ip);
    } else if (each->ifa_addr->sa_family == AF_INET6) {
      const auto v6 = copy_of<sockaddr_in6>(each->ifa_addr);
      if (v6.sin6_scope_id == 0) interfaces.own.push_back(std::bit_cast<Ip>(v6.sin6_addr));
    }
  }
  freeifaddrs(first);
  return interfaces;
}

}  // namespace

class ServerFinder::Parts {
 public:
  void add(const protocol::HostAndPort& server) {
    const bool known = std::any_of(named_.begin(), named_.end(),
                                   [&](const Named& each) { return each.where == server; });
    if (!known) named_.push_back({server, Lookup(server)});
  }

  void update() {
    socket.drain(
        [this](const Address& from, protocol::Bytes datagram) { on_datagram(from, datagram); });
    const Time now = Clock::now();
    for (Named& named : named_) {
      const auto* addresses = named.lookup.addresses();
      if (addresses == nullptr || now < named.next_query) continue;
      named.next_query = now + asking_interval;
      if (addresses->empty()) problem = unknown_host_sentence(named.where.host);
      query(*addresses, named.where);
    }
    if (searching && now >= next_search_) search(now);

    while (!queries_.empty() && now - queries_.front().sent > forget_after) queries_.pop_front();
    for (std::size_t index = found.size(); index-- > 0;) {
      if (now - heard_[index] <= forget_after) continue;
      found.erase(found.begin() + index);
      heard_.erase(heard_.begin() + index);
    }
  }

  Socket socket;
  bool searching = false;
  std::vector<FoundServer> found;
  std::optional<std::string> problem;

 private:
  struct Named {
    protocol::HostAndPort where;
    Lookup lookup;
    Time next_query;
  };

  struct Query {
    std::uint64_t nonce = 0;
    Time sent;
    std::optional<protocol::HostAndPort> asked;  // Absent for a search.
  };

  void search(Time now) {
    next_search_ = now + 2 * asking_interval;
    std::vector<Ip> networks = read_interfaces().broadcasts;
    networks.push_back(loopback);
    std::vector<Address> addresses;
    for (const Ip& ip : networks) {
      for (int port = 0; port < protocol::discovery_ports; ++port) {
        addresses.push_back({ip, static_cast<std::uint16_t>(protocol::default_port + port)});
      }
    }
    query(addresses, std::nullopt);
  }

  void query(const std::vector<Address>& addresses,
             const std::optional<protocol::HostAndPort>& asked) {
    queries_.push_back({protocol::random_value<std::uint64_t>(), Clock::now(), asked});
    protocol::Buffer datagram;
    encode(protocol::OpenMessage(protocol::StatusQuery{queries_.back().nonce}), datagram);
    for (const Address& address : addresses) socket.send(address, datagram.bytes());
  }

  void on_datagram(const Address& from, protocol::Bytes datagram) {
    const auto version = protocol::open_version(datagram);
    if (version && version != protocol::protocol_version)
      problem = other_version_sentence(*version);
    const auto message = protocol::decode_open(datagram);
    const auto* reply = message ? std::get_if<protocol::StatusReply>(&*message) : nullptr;
    if (reply == nullptr) return;
    const auto query = std::find_if(queries_.begin(), queries_.end(),
                                    [&](const Query& each) { return each.nonce == reply->nonce; });
    if (query == queries_.end()) return;
    note({query->asked.value_or(protocol::HostAndPort{to_string(from.ip), from.port}),
          reply->status, protocol::seconds_in(Clock::now() - query->sent) * 1000, !query->asked});
  }

  // A search hears one server at each of its addresses, and keeps the first.
  void note(const FoundServer& server) {
    const auto same = std::find_if(found.begin(), found.end(), [&](const FoundServer& each) {
      return each.on_lan == server.on_lan &&
             (each.address == server.address ||
              (server.on_lan && each.status.instance == server.status.instance));
    });
    if (same == found.end()) {
      if (found.size() == most_found) return;
      found.push_back(server);
      heard_.push_back(Clock::now());
    } else if (same->address == server.address) {
      *same = server;
      heard_[same - found.begin()] = Clock::now();
    }
  }

  std::vector<Named> named_;
  std::deque<Query> queries_;
  std::vector<Time> heard_;  // For each of `found`.
  Time next_search_;
};

ServerFinder::ServerFinder() : parts_(std::make_unique<Parts>()) {}
ServerFinder::~ServerFinder() = default;

void ServerFinder::ask(const protocol::HostAndPort& server) { parts_->add(server); }
void ServerFinder::search_lan() { parts_->searching = true; }
void ServerFinder::update() { parts_->update(); }
void ServerFinder::wait(protocol::Duration at_most) { parts_->socket.wait(at_most); }
const std::vector<FoundServer>& ServerFinder::found() const { return parts_->found; }
const std::optional<std::string>& ServerFinder::problem() const { return parts_->problem; }

std::vector<Ip> own_addresses() {
  std::vector<Ip> own = read_interfaces().own;
  std::stable_partition(own.begin(), own.end(), [](const Ip& ip) { return ip.is_v4(); });
  return own;
}

}  // namespace pacman::client
