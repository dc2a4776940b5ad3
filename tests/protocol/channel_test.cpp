#include "protocol/wire/channel.hpp"

#include <gtest/gtest.h>

#include <random>

namespace pacman::protocol {
namespace {

using namespace std::chrono_literals;
using Message = std::vector<std::uint8_t>;

// Two channels, and a way between them that loses, repeats and reorders.
struct ChannelPair {
  struct Travelling {
    Channel* to;
    Channel::Packet packet;
    Message bytes;
  };

  void run_for(Duration span) {
    for (const Time end = now + span; now < end; now += 10ms) {
      for (auto [from, to] : {std::pair(&sender, &receiver), std::pair(&receiver, &sender)}) {
        while (const auto packet = from->take_packet(now)) {
          for (auto copies = random() % 100 < loss ? 0 : 1 + random() % 2; copies > 0; --copies) {
            travelling.emplace(
                now + 1ms * (random() % 200),
                Travelling{to, *packet, {packet->bytes.begin(), packet->bytes.end()}});
          }
        }
      }
      while (!travelling.empty() && travelling.begin()->first <= now) {
        Travelling arrived = travelling.extract(travelling.begin()).mapped();
        arrived.packet.bytes = arrived.bytes;
        arrived.to->receive(arrived.packet, now);
      }
      while (reads && receiver.has_message())
        received.push_back(receiver.take_message().value_or(Message()));
    }
  }

  std::mt19937 random{1};
  unsigned loss = 0;
  bool reads = true;
  Time now;
  Channel sender{0};
  Channel receiver{20'000};
  std::multimap<Time, Travelling> travelling;
  std::vector<Message> received;
};

TEST(Channel, DeliversEachMessageOnceAndInOrderWhateverIsLost) {
  for (const unsigned loss : {0, 5, 50}) {
    ChannelPair pair{.loss = loss};
    std::vector<Message> sent;
    for (const std::size_t size : {0, 1, 1019, 1020, 1021, 0, 20'000, 3, 2044, 5000, 7}) {
      Message& message = sent.emplace_back(size);
      for (std::uint8_t& byte : message) byte = static_cast<std::uint8_t>(pair.random());
      pair.sender.send(share(message));
      pair.run_for(1ms * (pair.random() % 300));
    }
    pair.run_for(60s);
    EXPECT_EQ(pair.received, sent) << loss;
    EXPECT_TRUE(pair.sender.is_idle());
  }
}

TEST(Channel, AReaderThatWaitsMakesTheSenderWaitAndLosesNothing) {
  ChannelPair pair{.reads = false};
  for (int count = 0; count < 100; ++count) pair.sender.send(share(Message(5000, 1)));
  pair.run_for(30s);
  EXPECT_GT(pair.sender.backlog(), 450'000U);
  pair.reads = true;
  pair.run_for(60s);
  EXPECT_EQ(pair.received.size(), 100U);
}

TEST(Channel, FailsWhenThePeerStopsReadingOrSendsTooMuch) {
  ChannelPair deaf{.loss = 100};
  deaf.sender.send(share({1}));
  deaf.run_for(seat_hold + 5s);
  EXPECT_FALSE(deaf.sender.has_failed(deaf.now));
  deaf.run_for(6s);
  EXPECT_TRUE(deaf.sender.has_failed(deaf.now));

  ChannelPair greedy;
  greedy.sender.send(share(Message(20'001)));
  greedy.run_for(1s);
  EXPECT_TRUE(greedy.receiver.has_failed(greedy.now));
  EXPECT_TRUE(greedy.received.empty());
}

}  // namespace
}  // namespace pacman::protocol
