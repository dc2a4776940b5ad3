#include "server/core/schedule.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;
using protocol::Time;

constexpr Duration housekeeping_interval = 100ms;

Time deadline_of(std::int64_t slot) {
  return Time(protocol::duration_of_ticks(slot) / Schedule::slots_per_tick);
}

std::int64_t slot_after(Time time) {
  return protocol::ticks_in(time.time_since_epoch() * Schedule::slots_per_tick) + 1;
}

}  // namespace

void Schedule::add(Room& room) {
  // Slots that passed with no room in them are not owed to the newcomer.
  next_slot_ = std::max(next_slot_,
                        std::min(next_busy_slot().value_or(INT64_MAX), slot_after(clock_.now())));
  const auto emptier = [](const auto& one, const auto& other) { return one.size() < other.size(); };
  std::min_element(shares_.begin(), shares_.end(), emptier)->push_back(&room);
  update_deadline();
}

void Schedule::remove(Room& room) {
  for (auto& share : shares_) std::erase(share, &room);
  update_deadline();
}

void Schedule::set_housekeeping(bool on) {
  if (on == housekeeping_due_.has_value()) return;
  housekeeping_due_ = on ? std::optional(clock_.now() + housekeeping_interval) : std::nullopt;
  update_deadline();
}

const std::vector<Room*>* Schedule::take_due_rooms() {
  const auto slot = next_busy_slot();
  if (!slot || deadline_of(*slot) > clock_.now()) return nullptr;
  next_slot_ = *slot + 1;
  update_deadline();
  return &shares_[*slot % slots_per_tick];
}

bool Schedule::take_due_housekeeping() {
  if (!housekeeping_due_ || *housekeeping_due_ > clock_.now()) return false;
  housekeeping_due_ = clock_.now() + housekeeping_interval;
  update_deadline();
  return true;
}

std::optional<std::int64_t> Schedule::next_busy_slot() const {
  for (std::int64_t slot = next_slot_; slot < next_slot_ + slots_per_tick; ++slot) {
    if (!shares_[slot % slots_per_tick].empty()) return slot;
  }
  return std::nullopt;
}

// While rooms tick, housekeeping waits for one of their wakings and needs none of its own.
void Schedule::update_deadline() {
  const auto slot = next_busy_slot();
  deadline_ = slot ? std::optional(deadline_of(*slot)) : housekeeping_due_;
}

}  // namespace pacman::server
