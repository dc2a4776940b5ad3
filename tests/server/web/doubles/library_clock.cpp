#include "tests/server/web/doubles/library_clock.hpp"

#include <sys/time.h>

#include <atomic>
#include <cstdint>

namespace {

std::atomic<std::int64_t> simulated_microseconds = 0;  // 0 while the real clock holds.

std::int64_t real_microseconds() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

}  // namespace

// A program's own definition comes before the C library's, for shared libraries too.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int gettimeofday(timeval* time, void* /*zone*/) noexcept {
  const std::int64_t simulated = simulated_microseconds;
  const std::int64_t now = simulated != 0 ? simulated : real_microseconds();
  *time = {now / 1'000'000, now % 1'000'000};
  return 0;
}

namespace pacman::test {

LibraryClock::LibraryClock() { simulated_microseconds = real_microseconds(); }
LibraryClock::~LibraryClock() { simulated_microseconds = 0; }

void LibraryClock::advance(std::chrono::microseconds time) {
  simulated_microseconds += time.count();
}

}  // namespace pacman::test
