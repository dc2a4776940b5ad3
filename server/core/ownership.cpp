#include "server/core/ownership.hpp"

#include <algorithm>
#include <tuple>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

constexpr auto countdown_time = 30s;
// An owner who is there may be choosing a game, or talking to the others.
constexpr auto idle_time = 90s + countdown_time;

}  // namespace

bool Ownership::is_absent() const { return !is_connected(roster_.find_member(owner())); }

std::optional<int> Ownership::countdown() const {
  if (!held_up_since_) return std::nullopt;
  const auto left = *held_up_since_ + (is_absent() ? countdown_time : idle_time) - clock_.now();
  if (left > countdown_time) return std::nullopt;
  return std::max(0, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count()));
}

void Ownership::note_arrival(const Client& client) {
  if (roster_.member(client).record.is_founder) roster_.set_owner(client.id());
  if (roster_.is_owner(client)) note_activity();
}

bool Ownership::is_overdue(bool waits_for_owner) {
  const auto is_there = [](const Member& member) { return is_connected(&member); };
  const bool holds_up =
      owner() != protocol::nobody && (is_absent() ? std::ranges::any_of(roster_.members(), is_there)
                                                  : waits_for_owner && is_connected(heir()));
  if (!holds_up) {
    held_up_since_.reset();
  } else if (!held_up_since_ || was_absent_ != is_absent()) {
    held_up_since_ = clock_.now();
  }
  was_absent_ = is_absent();
  return countdown() == 0;
}

const Member* Ownership::heir() const {
  const auto claim = [this](const Member& member) {
    return std::tuple(member.can_own && member.client.id() != owner(), is_connected(&member),
                      member.record.is_founder, member.is_seated());
  };
  const auto best = std::ranges::max_element(roster_.members(), {}, claim);
  return best != roster_.members().end() && std::get<0>(claim(*best)) ? &*best : nullptr;
}

const Member* Ownership::pass_on() {
  const Member* next = heir();
  roster_.set_owner(next != nullptr ? next->client.id() : protocol::nobody);
  held_up_since_.reset();
  return next;
}

}  // namespace pacman::server
