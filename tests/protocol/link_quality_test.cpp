#include "protocol/wire/link_quality.hpp"

#include <gtest/gtest.h>

namespace pacman::protocol {
namespace {

using namespace std::chrono_literals;

TEST(LinkQuality, TheMarginGrowsWithJitterAndWithLoss) {
  const auto lead = [](Duration jitter, std::uint64_t lose_one_in) {
    LinkQuality quality;
    ReplayWindow window;
    for (std::uint64_t count = 1; count < 500; ++count) {
      quality.observe_round_trip(100ms + jitter * (static_cast<int>(count % 3) - 1));
      if (count % lose_one_in != 0) window.mark(count);
    }
    quality.observe_loss(window);
    return quality.round_trip() + quality.margin();
  };
  EXPECT_LT(lead(0ms, 1000), 125ms);
  EXPECT_GT(lead(20ms, 1000), 150ms);
  EXPECT_GT(lead(0ms, 4), 200ms);
}

}  // namespace
}  // namespace pacman::protocol
