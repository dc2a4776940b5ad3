#include <gtest/gtest.h>

#include <random>
#include <set>

#include <pacman/step.hpp>

#include "protocol/game/state_codec.hpp"
#include "protocol/wire/cipher.hpp"
#include "protocol/wire/sealed_messages.hpp"

namespace pacman::protocol {
namespace {

template <typename Kind, typename Message>
Buffer encoded(const Message& message) {
  Buffer buffer;
  encode(Kind(message), buffer);
  return buffer;
}

template <typename Message>
std::optional<Message> read_as(const Buffer& buffer) {
  const auto message = decode_to_client(buffer);
  if (!message || !std::holds_alternative<Message>(*message)) return std::nullopt;
  return std::get<Message>(*message);
}

Snapshot with_every_field(Bytes state) { return {1, 2, 3, 4, 5, 6, 7, 1, true, state}; }

TEST(Codec, AnEnvelopeWithEveryFieldLeavesRoomForFourPlayersInFourHundredBytes) {
  std::vector<std::uint8_t> state;
  const auto maze = builtin_maze("arcade");
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    encode_state(*maze, new_game(rules_for(RuleSet::arcade), *maze, {mode, 1, 1, 0b1111}), state);
    EXPECT_LE(encoded<ToClient>(with_every_field(state)).size() + sealing_bytes, 400U);
  }
}

TurnStream full_stream() {
  using namespace std::chrono_literals;
  TurnStream stream;
  stream.first_tick = 1000;
  stream.tick = 1020;
  stream.hash = 7;
  stream.age = 1200us;
  stream.trail = 180ms;
  stream.input_delay = 38ms;
  stream.lead_ticks = 6;
  stream.known_until = {1020, 1031, 1025, 1020, 1275};
  for (int count = 0;
       stream.add(1000 + 4 * count, count % max_seats,
                  {static_cast<Direction>(count % 5), static_cast<SeatChange>(count / 5 % 5)});)
    ++count;
  return stream;
}

TEST(Codec, CarriesATurnStreamEvenBesideTheLargestState) {
  const std::vector<std::uint8_t> state(max_state_bytes);
  Snapshot sent = with_every_field(state);
  sent.stream = full_stream();
  sent.score_on_leaving = 3;
  ASSERT_EQ(full_stream().entries().size(), TurnStream::max_entries);
  const Buffer bytes = encoded<ToClient>(sent);
  EXPECT_LE(bytes.size(), max_message_bytes);
  const Snapshot received = read_as<Snapshot>(bytes).value_or(Snapshot{});
  EXPECT_TRUE(received.stream == sent.stream);
  EXPECT_EQ(std::pair(received.stamp, received.score_on_leaving),
            std::pair(sent.stamp, sent.score_on_leaving));
}

TEST(Codec, CarriesEveryFieldOfAnInput) {
  const Input sent{100, 5, 7, 2, {{{300, Direction::up}, {301, Direction::right}}},
                   0,   2, 0, 4, true};
  const Buffer bytes = encoded<ToServer>(sent);
  EXPECT_TRUE(std::get<Input>(decode_to_server(bytes).value_or(Input{})) == sent);
}

TEST(Codec, AWholeSegmentFitsADatagram) {
  const std::vector<std::uint8_t> segment(Channel::segment_bytes);
  EXPECT_LE(encoded<ToClient>(Channel::Packet{1, 1, 1, 1, 1, segment}).size(), max_message_bytes);
}

TEST(Codec, RefusesATurnStreamWithAnUnknownSeatTurnOrChange) {
  for (const auto& [seat, input] :
       {std::pair{max_seats, SeatInput{}}, std::pair{0, SeatInput{Direction{5}}},
        std::pair{0, SeatInput{.change = SeatChange{10}}}}) {
    TurnStream stream;
    stream.add(0, seat, input);
    EXPECT_FALSE(decode_to_client(encoded<ToClient>(Snapshot{.stream = stream})));
  }
}

TEST(Codec, RefusesWhatTheVerifierLetsThrough) {
  EXPECT_FALSE(decode_to_server(
      encoded<ToServer>(Input{.turn_count = 1, .turns = {{{1, Direction::none}}}})));
  EXPECT_FALSE(decode_to_client(encoded<ToClient>(Snapshot{.seat = max_seats})));
}

TEST(Identity, AKeysFingerprintNeverChanges) {
  const Identity identity({1});
  EXPECT_EQ(fingerprint_of(identity.public_key()), "b47fb1c05dca405424624af35a01aed6");
}

TEST(ReplayWindow, LetsEachCounterThroughOnceInAnyOrder) {
  for (const std::uint64_t first :
       {std::uint64_t{0}, std::uint64_t{0xFFFFFF00}, ~std::uint64_t{0} - 2000}) {
    ReplayWindow window;
    std::mt19937_64 random(1);
    std::set<std::uint64_t> seen;
    for (std::uint64_t round = 0; round < 3000; ++round) {
      const std::uint64_t counter = first + round / 2 + random() % 200;
      ASSERT_EQ(window.is_fresh(counter), seen.insert(counter).second);
      window.mark(counter);
    }
    EXPECT_FALSE(window.is_fresh(*seen.rbegin() - ReplayWindow::length));
  }
}

TEST(ReplayWindow, CountsWhatIsMissing) {
  ReplayWindow window;
  for (const std::uint64_t counter : {10, 11, 15, 13}) window.mark(counter);
  EXPECT_EQ(window.expected(), 6);
  EXPECT_EQ(window.missing(), 2);
}

TEST(Cipher, AFailedDatagramDoesNotUseUpItsCounter) {
  Cipher sender(1, {{1}, {2}}, 0);
  Cipher receiver(1, {{2}, {1}}, 0);
  Buffer datagram;
  Buffer message;
  sender.seal(bytes_of("turn left"), datagram);
  for (std::size_t byte = 0; byte < datagram.size(); ++byte) {
    Buffer altered = datagram;
    altered.data()[byte] ^= 1U;
    EXPECT_FALSE(receiver.open(altered.bytes(), message)) << byte;
  }
  EXPECT_EQ(receiver.open(datagram.bytes(), message), 0U);
  EXPECT_EQ(std::string(message.bytes().begin(), message.bytes().end()), "turn left");
  EXPECT_FALSE(receiver.open(datagram.bytes(), message));
}

}  // namespace
}  // namespace pacman::protocol
