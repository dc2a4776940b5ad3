#include "server/core/admission.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

constexpr std::chrono::minutes kick_time(5);
constexpr std::size_t max_bars = 256;

}  // namespace

using protocol::Cause;

void Admission::kick(const Client& client) { add({client.key(), false, clock_.now() + kick_time}); }

void Admission::ban(const Client& client, const Client& owner) {
  add({client.key(), client.subscriber() && client.subscriber() != owner.subscriber()});
}

void Admission::add(Bar bar) {
  std::erase_if(bars_, [this](const Bar& each) { return !is_in_force(each); });
  if (bars_.size() == max_bars) bars_.pop_front();
  bars_.push_back(std::move(bar));
}

bool Admission::has_thrown_out(const Client& client) const {
  return !bars_.empty() && bars_.back().person == client.key() && is_in_force(bars_.back());
}

std::optional<Cause> Admission::check(const Client& client, bool invited) const {
  if (is_unlisted() && !invited) return Cause::not_invited;
  const PersonKey key = client.key();
  for (const Bar& bar : bars_) {
    const bool is_theirs =
        bar.whole_address ? bar.person.subscriber == key.subscriber : bar.person == key;
    if (is_theirs && is_in_force(bar))
      return bar.until ? Cause::kicked_from_room : Cause::banned_from_room;
  }
  return std::nullopt;
}

}  // namespace pacman::server
