#pragma once

#include <chrono>
#include <cstdint>

#include <pacman/rules.hpp>

namespace pacman::protocol {

// The cores never read a clock: they are given these, from the steady clock or from a simulation.
using Duration = std::chrono::nanoseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

// Whole seconds are split off first, so that no uptime overflows.
constexpr Duration duration_of_ticks(std::int64_t ticks) {
  return std::chrono::seconds(ticks / ticks_per_second) +
         Duration(std::chrono::seconds(ticks % ticks_per_second)) / ticks_per_second;
}

constexpr std::int64_t ticks_in(Duration span) {
  const std::chrono::seconds second(1);
  return span / second * ticks_per_second + span % second * ticks_per_second / second;
}

constexpr double seconds_in(Duration span) { return std::chrono::duration<double>(span).count(); }

// Orders counters that wrap, as long as they are less than half their range apart.
constexpr bool is_after(std::uint32_t serial, std::uint32_t other) {
  return static_cast<std::int32_t>(serial - other) > 0;
}

// A clock as it travels, to be echoed: microseconds, wrapping.
constexpr std::uint32_t stamp_of(Time time) {
  return static_cast<std::uint32_t>(time.time_since_epoch() / std::chrono::microseconds(1));
}
constexpr Duration time_since(std::uint32_t stamp, Time now) {
  return std::chrono::microseconds(static_cast<std::int32_t>(stamp_of(now) - stamp));
}

// How long a seat waits for a player who has gone silent.
inline constexpr std::chrono::seconds seat_hold{60};

}  // namespace pacman::protocol
