#include <gmock/gmock.h>

#include "server/web/mailbox.hpp"
#include "server/web/reader_pace.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

TEST(Backlog, KeepsTheNewest) {
  Backlog backlog;
  for (std::uint8_t number = 0; number < 100; ++number)
    EXPECT_EQ(backlog.push(Packet{number}), number < Backlog::capacity);
  for (std::uint8_t number = 100 - Backlog::capacity; number < 100; ++number)
    EXPECT_EQ(backlog.pop(), Packet{number});
  EXPECT_TRUE(backlog.empty());
}

TEST(Mailbox, KeepsTheNewestAndGivesNoMoreThanIsAsked) {
  Mailbox mailbox(3);
  for (std::uint8_t number = 0; number < 5; ++number)
    EXPECT_EQ(mailbox.put({}, Packet{number}), number < 3);
  const std::vector<QueuedDatagram> first = mailbox.take(2);
  ASSERT_EQ(first.size(), 2U);
  EXPECT_EQ(first[0].bytes, Packet{2});
  EXPECT_EQ(mailbox.take(2).size(), 1U);
  EXPECT_TRUE(mailbox.empty());
}

TEST(ReaderPace, JudgesAPongByTheQuickestBeforeIt) {
  const protocol::Time start(1h);
  ReaderPace pace;
  pace.on_ping(start);
  EXPECT_FALSE(pace.is_behind(start + 5s)) << "the path may simply be long";
  pace.on_pong(start + 200ms);

  EXPECT_FALSE(pace.wants_ping(start + 200ms));
  EXPECT_TRUE(pace.wants_ping(start + 1s));
  pace.on_ping(start + 1s);
  EXPECT_FALSE(pace.is_behind(start + 1700ms));
  EXPECT_TRUE(pace.is_behind(start + 1701ms));
  EXPECT_FALSE(pace.wants_ping(start + 9s));
  pace.on_pong(start + 9s);
  EXPECT_FALSE(pace.is_behind(start + 9s));
}

}  // namespace
}  // namespace pacman::server
