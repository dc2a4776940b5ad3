#include <gtest/gtest.h>

#include "client/core/turn_log.hpp"

namespace pacman::client {
namespace {

TEST(TurnLog, ALateTurnIsExpectedRightAfterTheSnapshotUnlessALaterOneIsDue) {
  TurnLog turns(0xFFFFFFFF);
  turns.add({10, Direction::up});
  turns.add({14, Direction::left});
  EXPECT_EQ(turns.turn_at(12, 12), Direction::up);
  EXPECT_EQ(turns.turn_at(13, 12), Direction::none);
  EXPECT_EQ(turns.turn_at(14, 14), Direction::left);

  EXPECT_EQ(turns.confirm(0, 12), 1U);
  EXPECT_EQ(turns.turn_at(12, 12), Direction::none);
  EXPECT_EQ(turns.confirm(500, 12), 0U);
  EXPECT_TRUE(turns.has_unacknowledged());
}

TEST(TurnLog, MashingKeysInASilenceSendsOnlyTheNewest) {
  TurnLog turns(1);
  for (int press = 0; press < 1000; ++press)
    turns.add({turns.stamp_for(50), all_directions[press % 4]});
  protocol::Input input;
  turns.write_unacknowledged(input);
  EXPECT_EQ(input.first_turn + input.turn_count, 1001U);
  EXPECT_EQ(input.turns.back(), (protocol::Turn{53, Direction::right}));
}

}  // namespace
}  // namespace pacman::client
