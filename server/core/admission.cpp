#include "server/core/admission.hpp"

namespace pacman::server {
namespace {

using protocol::Cause;

constexpr std::int64_t kick_seconds = 5 * 60;
constexpr std::size_t max_bars = 256;

}  // namespace

void Admission::set_invitation(const std::string& invitation, bool unlisted) {
  invitation_ = invitation;
  unlisted_ = unlisted;
}

void Admission::kick(const Client& client) {
  add({.household = client.key().household,
       .number = client.key().number,
       .until = calendar_.calendar_time() + kick_seconds});
}

void Admission::ban(const Client& client, const Client& owner) {
  Bar bar{.household = client.key().household};
  if (bar.household == owner.key().household) bar.number = client.key().number;
  if (client.subscriber() != owner.subscriber()) bar.address = saved_address(client.subscriber());
  add(bar);
}

void Admission::add(const Bar& bar) {
  std::erase_if(bars_, [this](const Bar& each) { return !is_in_force(each); });
  if (bars_.size() >= max_bars) bars_.pop_front();
  bars_.push_back(bar);
}

bool Admission::is_in_force(const Bar& bar) const {
  return !bar.until || calendar_.calendar_time() < *bar.until;
}

bool Admission::names(const Bar& bar, const Client& client) const {
  const PersonKey& key = client.key();
  return bar.household == key.household && bar.number.value_or(key.number) == key.number &&
         is_in_force(bar);
}

bool Admission::has_thrown_out(const Client& client) const {
  return !bars_.empty() && names(bars_.back(), client);
}

std::optional<Cause> Admission::check(const Client& client, bool invited, bool is_known) const {
  if (unlisted_ && !invited) return Cause::not_invited;
  for (const Bar& bar : bars_) {
    const bool shares_address =
        !is_known && !bar.address.empty() && bar.address == saved_address(client.subscriber());
    if (shares_address || names(bar, client))
      return bar.until ? Cause::kicked_from_room : Cause::banned_from_room;
  }
  return std::nullopt;
}

void Admission::save(SavedRoom& saved) const {
  saved.invitation = invitation_;
  saved.unlisted = unlisted_;
  saved.bars.assign(bars_.begin(), bars_.end());
}

}  // namespace pacman::server
