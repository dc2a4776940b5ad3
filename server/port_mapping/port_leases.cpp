#include "server/port_mapping/port_leases.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using Answer = Router::Answer;

constexpr int ports_to_try = 16;
constexpr std::uint16_t first_unprivileged_port = 1024;

std::optional<PortTrouble> trouble_with(const protocol::Ip& outside) {
  switch (reach_of(outside)) {
    case protocol::Reach::this_machine: return PortTrouble::no_outside_address;
    case protocol::Reach::this_network: return PortTrouble::second_router;
    case protocol::Reach::this_provider: return PortTrouble::shared_address;
    case protocol::Reach::anywhere: break;
  }
  return std::nullopt;
}

// Some routers call every port taken when they mean to refuse.
PortTrouble trouble_with(Answer answer) {
  if (answer == Answer::none) return PortTrouble::unanswered;
  return answer == Answer::only_permanent ? PortTrouble::only_permanent : PortTrouble::refused;
}

bool is_silence(PortTrouble trouble) {
  return trouble == PortTrouble::no_router || trouble == PortTrouble::unanswered;
}

// It may be only the answer that was lost.
bool may_be_granted(Answer answer) { return answer == Answer::granted || answer == Answer::none; }

// A refusal leaves `mapping` as it was.
Answer add_on_a_free_port(Router& router, Mapping& mapping) {
  Mapping asked = mapping;
  asked.lease = PortLeases::lease;
  Answer answer = router.add(asked);
  for (int tried = 1; answer == Answer::port_taken && tried < ports_to_try; ++tried) {
    const bool last = asked.outside == std::numeric_limits<std::uint16_t>::max();
    asked.outside = last ? first_unprivileged_port : asked.outside + 1;
    answer = router.add(asked);
  }
  if (may_be_granted(answer)) mapping = asked;
  return answer;
}

}  // namespace

PortLeases::PortLeases(const Ports& ports, std::vector<RouterSearch> searches)
    : searches_(std::move(searches)) {
  leases_.push_back({{Mapping::Protocol::udp, ports.udp, ports.udp}});
  if (ports.web) leases_.push_back({{Mapping::Protocol::tcp, *ports.web, *ports.web}});
}

PortLeases::~PortLeases() { release(); }

protocol::Time PortLeases::update(protocol::Time now) {
  const std::optional<PortTrouble> trouble = hold_on_any();
  if (!trouble) {
    lapses_ = now + shortest_lease();
    return now + std::max(shortest_lease() / 3, 1s);
  }
  // A router that has gone quiet still forwards, until the lease runs out.
  if (is_silence(*trouble) && status_.link && now < lapses_)
    return std::min<protocol::Time>(now + retry_interval, lapses_);
  status_ = {.trouble = trouble};
  return now + retry_interval;
}

// A router that has restarted may listen elsewhere, so any failure leads to a new search.
std::optional<PortTrouble> PortLeases::hold_on_any() {
  if (router_) {
    const std::optional<protocol::Ip> outside = router_->outside_ip();
    if (outside && !hold_at(*outside)) return std::nullopt;
  }

  PortTrouble clearest = PortTrouble::no_router;
  for (const RouterSearch& search : searches_) {
    std::unique_ptr<Router> found = search();
    const std::optional<protocol::Ip> outside = found ? found->outside_ip() : std::nullopt;
    if (!outside) continue;
    release();
    router_ = std::move(found);
    const std::optional<PortTrouble> trouble = hold_at(*outside);
    if (!trouble) return std::nullopt;
    clearest = std::max(clearest, *trouble);
  }
  return clearest;
}

// Either all of the ports are open or none is, unless the router stops answering halfway.
std::optional<PortTrouble> PortLeases::hold_at(const protocol::Ip& outside) {
  std::optional<PortTrouble> trouble = trouble_with(outside);
  for (auto lease = leases_.begin(); lease != leases_.end() && !trouble; ++lease) {
    const Answer answer = add_on_a_free_port(*router_, lease->mapping);
    lease->on_router |= may_be_granted(answer);
    if (answer != Answer::granted) trouble = trouble_with(answer);
  }
  if (trouble) {
    if (!is_silence(*trouble)) release();
    return trouble;
  }

  protocol::Link link{.server = {to_string(outside), leases_.front().mapping.outside}};
  if (leases_.size() > 1) link.page = {.port = leases_.back().mapping.outside};
  status_ = {.link = link};
  return std::nullopt;
}

std::chrono::seconds PortLeases::shortest_lease() const {
  return std::min({lease, leases_.front().mapping.lease, leases_.back().mapping.lease});
}

void PortLeases::release() {
  lapses_ = {};
  for (Lease& lease : leases_) {
    if (std::exchange(lease.on_router, false)) router_->remove(lease.mapping);
  }
}

}  // namespace pacman::server
