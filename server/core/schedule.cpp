#include "server/core/schedule.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;
using protocol::Time;

// Just short of 50 ms, which would take in a fourth tick.
constexpr Duration max_catch_up = 49ms;
constexpr Duration chore_interval = 100ms;

Time deadline_of(std::int64_t slot) {
  return Time(protocol::duration_of_ticks(slot) / Schedule::slots_per_tick);
}

std::int64_t slot_after(Time time) {
  return protocol::ticks_in(time.time_since_epoch() * Schedule::slots_per_tick) + 1;
}

}  // namespace

Time Schedule::clock(Time real) {
  if (deadline_) lost_ += std::max(Duration(0), real - lost_ - *deadline_ - max_catch_up);
  return real - lost_;
}

Duration Schedule::take_dropped() { return lost_ - std::exchange(lost_reported_, lost_); }

void Schedule::add(Room& room, Time now) {
  // Slots that passed with no room in them are not owed to the newcomer.
  next_slot_ =
      std::max(next_slot_, std::min(next_busy_slot().value_or(INT64_MAX), slot_after(now)));
  const auto emptier = [](const auto& one, const auto& other) { return one.size() < other.size(); };
  std::min_element(shares_.begin(), shares_.end(), emptier)->push_back(&room);
  plan();
}

void Schedule::remove(Room& room) {
  for (auto& share : shares_) std::erase(share, &room);
  plan();
}

void Schedule::set_chores(bool on, Time now) {
  if (on == chores_due_.has_value()) return;
  chores_due_ = on ? std::optional(now + chore_interval) : std::nullopt;
  plan();
}

const std::vector<Room*>* Schedule::take_due_rooms(Time now) {
  const auto slot = next_busy_slot();
  if (!slot || deadline_of(*slot) > now) return nullptr;
  next_slot_ = *slot + 1;
  plan();
  return &shares_[*slot % slots_per_tick];
}

bool Schedule::take_due_chores(Time now) {
  if (!chores_due_ || *chores_due_ > now) return false;
  chores_due_ = now + chore_interval;
  plan();
  return true;
}

std::optional<Time> Schedule::next_deadline() const {
  if (!deadline_) return std::nullopt;
  return *deadline_ + lost_;
}

std::optional<std::int64_t> Schedule::next_busy_slot() const {
  for (std::int64_t slot = next_slot_; slot < next_slot_ + slots_per_tick; ++slot) {
    if (!shares_[slot % slots_per_tick].empty()) return slot;
  }
  return std::nullopt;
}

// While rooms tick, chores wait for one of their wakings and need none of their own.
void Schedule::plan() {
  const auto slot = next_busy_slot();
  deadline_ = slot ? std::optional(deadline_of(*slot)) : chores_due_;
}

}  // namespace pacman::server
