#include <gtest/gtest.h>

#include <random>
#include <set>

#include <pacman/step.hpp>

#include "protocol/game/state_codec.hpp"
#include "protocol/text.hpp"
#include "protocol/wire/channel.hpp"
#include "tests/protocol/evening_samples.hpp"
#include "tests/protocol/samples.hpp"
#include "tests/support/files.hpp"
#include "tests/support/framing.hpp"

namespace pacman::protocol {
namespace {

std::vector<Buffer> recorded(const std::string& name) {
  const std::string file = test::read_file(PACMAN_SOURCE_DIR "/tests/data/v1/" + name);
  std::vector<Buffer> buffers;
  for (const Bytes bytes : test::unframe(bytes_of(file), max_datagram_bytes))
    buffers.emplace_back().assign(bytes);
  return buffers;
}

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

Answer through_the_codec(const Answer& answer) {
  return read_as<Reply>(encoded<ToClient>(Reply{1, answer})).value_or(Reply{}).answer;
}

std::string widest(std::size_t characters) {
  std::string text;
  for (std::size_t count = 0; count < characters; ++count) text += "😀";
  return text;
}

TEST(Codec, EveryMessageComesBackAsItWent) {
  for (const auto& message : open_samples())
    EXPECT_TRUE(decode_open(encoded<OpenMessage>(message).bytes()) == message);
  for (const auto& message : client_samples())
    EXPECT_TRUE(decode_to_server(encoded<ToServer>(message)) == message);
  for (const auto& answer : answer_samples()) EXPECT_TRUE(through_the_codec(answer) == answer);
}

TEST(Codec, FieldsAddedSinceTheFirstReleaseComeBackToo) {
  const OpenMessage status = StatusReply{1, {.name = "Café", .draining = true}};
  EXPECT_TRUE(decode_open(encoded<OpenMessage>(status).bytes()) == status);
  const ToServer login = Request{1, Login{.name = "Zoë", .bot = true}};
  EXPECT_TRUE(decode_to_server(encoded<ToServer>(login)) == login);
  for (const Question& question : evening_questions()) {
    const ToServer request = Request{1, question};
    EXPECT_TRUE(decode_to_server(encoded<ToServer>(request)) == request) << question.index();
  }
  for (const Answer& answer : evening_answers())
    EXPECT_TRUE(through_the_codec(answer) == answer) << answer.index();
}

TEST(Codec, TheLargestOfEachMessageFitsADatagram) {
  const std::string name = widest(max_name_length);
  const RoomSummary room{name, RuleSet::casual, Mode::royale, name, Stage::results, 5, 65535};
  const HighScore score{name, 1, 1, RuleSet::casual, Mode::royale, name, {1}};
  const GameChoice game{RuleSet::casual, Mode::royale, name, 1, 2, sample_game.options};
  const ChatLine longest{ChatLine::Kind::phrase, 1, name, 1, widest(max_chat_length)};
  const ChatLine shortest{ChatLine::Kind::phrase, 1, "a", 1, "b"};
  ASSERT_LE(bytes_in_a_page(longest), chat_page_bytes);
  for (const Answer& answer : std::vector<Answer>{
           Refusal{Cause::kicked, widest(max_sentence_length)},
           RoomInfo{room,
                    1,
                    1,
                    {1},
                    1,
                    1,
                    std::vector<Player>(max_seats, {1, name, true, true, 1, 1}),
                    game,
                    true,
                    1,
                    1,
                    "inv-0123456789ab",
                    1,
                    1},
           Results{1, 1, 1, 1, 1, std::vector<Standing>(max_seats, {1, name, 1, 1, 1, 1}),
                   std::vector<CatchCount>(max_catch_counts)},
           PeoplePage{std::vector<Person>(people_per_page, {1, name, 1, 1, true}), 1, 1},
           ChatPage{{longest}, 1},
           ChatPage{std::vector(chat_page_bytes / bytes_in_a_page(shortest), shortest), 1},
           TranscriptPiece{1, 1, std::string(transcript_piece_bytes, 'x')},
           MazePiece{1, std::string(maze_piece_bytes, '#')},
           RoomPage{std::vector(rooms_per_page, room), name},
           ScorePage{std::vector(scores_per_page, score), 1, 1}}) {
    EXPECT_LE(encoded<ToClient>(Reply{1, answer}).size(), max_message_bytes) << answer.index();
  }
  const std::vector<std::uint8_t> state(max_state_bytes);
  EXPECT_LE(encoded<ToClient>(Snapshot{1, 1, 1, 1, 1, 1, 1, 1, true, state}).size(),
            max_message_bytes);
}

TEST(Codec, AnEnvelopeWithEveryFieldLeavesRoomForFourPlayersInFourHundredBytes) {
  std::vector<std::uint8_t> state;
  const auto maze = builtin_maze("arcade");
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    encode_state(*maze, new_game(rules_for(RuleSet::arcade), *maze, {mode, 1, 1, 0b1111}), state);
    EXPECT_LE(
        encoded<ToClient>(Snapshot{1, 1, 1, 1, 1, 1, 1, 1, true, state}).size() + sealing_bytes,
        400U);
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
  stream.notice_ticks = 6;
  stream.known_until = {1020, 1031, 1025, 1020, 1275};
  for (int count = 0;
       stream.add(1000 + 4 * count, count % max_seats,
                  {static_cast<Direction>(count % 5), static_cast<SeatChange>(count / 5 % 5)});)
    ++count;
  return stream;
}

TEST(Codec, CarriesATurnStreamEvenBesideTheLargestState) {
  const std::vector<std::uint8_t> state(max_state_bytes);
  const Snapshot sent{1, 1, 1, 1, 1, 1, 1, 1, true, state, 2, full_stream(), 3};
  ASSERT_EQ(full_stream().entries().size(), TurnStream::max_entries);
  const Buffer bytes = encoded<ToClient>(sent);
  EXPECT_LE(bytes.size(), max_message_bytes);
  const Snapshot received = read_as<Snapshot>(bytes).value_or(Snapshot{});
  EXPECT_TRUE(received.stream == sent.stream);
  EXPECT_EQ(std::pair(received.stamp, received.score_on_leaving),
            std::pair(sent.stamp, sent.score_on_leaving));

  const Input input{.echo = 0, .held_us = 2, .state_tick = 0, .turns_before = 4, .urgent = true};
  EXPECT_TRUE(decode_to_server(encoded<ToServer>(input)) == ToServer(input));
}

TEST(Codec, RefusesATurnStreamWithAnUnknownSeatTurnOrChange) {
  for (const auto& [seat, input] :
       {std::pair{max_seats, SeatInput{}}, std::pair{0, SeatInput{Direction{5}}},
        std::pair{0, SeatInput{.change = SeatChange{6}}}}) {
    TurnStream stream;
    stream.add(0, seat, input);
    EXPECT_FALSE(decode_to_client(encoded<ToClient>(Snapshot{.stream = stream})));
  }
}

TEST(Codec, RefusesWhatTheVerifierLetsThrough) {
  EXPECT_FALSE(decode_to_server(
      encoded<ToServer>(Input{.turn_count = 1, .turns = {{{1, Direction::none}}}})));
  EXPECT_FALSE(decode_to_client(encoded<ToClient>(Snapshot{.seat = max_seats})));
  EXPECT_FALSE(decode_to_client(encoded<ToClient>(Notice{1, "\x1b[2J"})));
  EXPECT_FALSE(decode_open(encoded<OpenMessage>(StatusReply{1, {"\xff"}}).bytes()));
  for (const GameChoice& game :
       {GameChoice{.mode = static_cast<Mode>(9)}, GameChoice{.level = 0},
        GameChoice{.options = {.lives = 0}}, GameChoice{.options = {.skill = Skill{9}}}}) {
    EXPECT_TRUE(decode_to_server(encoded<ToServer>(Request{1, Join{.game = game}})) ==
                ToServer(Request{1, UnknownQuestion{}}));
  }
  EXPECT_TRUE(decode_to_server(encoded<ToServer>(Request{1, SayPhrase{quick_phrases.size()}})) ==
              ToServer(Request{1, UnknownQuestion{}}));
  const ChatPage unfit{{{.text = "\x1b[2J"}, {.colour = colour_count}}, 2};
  EXPECT_TRUE(through_the_codec(unfit) == Answer(ChatPage{{}, 2}));
  EXPECT_TRUE(std::holds_alternative<Refusal>(through_the_codec(Results{.winner = max_seats})));
}

TEST(Codec, WhatALaterReleaseAddsIsLeftOutOrMadeGeneral) {
  const RoomSummary known{"a"};
  const RoomSummary later{"b", RuleSet::arcade, static_cast<Mode>(3)};
  EXPECT_TRUE(through_the_codec(RoomPage{{later, known}}) == Answer(RoomPage{{known}}));
  EXPECT_TRUE(through_the_codec(Refusal{static_cast<Cause>(99), "Why."}) ==
              Answer(Refusal{Cause::other, "Why."}));
}

TEST(VersionOne, RecordedDatagramsAndMessagesStillRead) {
  std::vector<OpenMessage> open;
  for (const Buffer& each : recorded("open.datagrams"))
    open.push_back(decode_open(each.bytes()).value_or(Hello{}));
  EXPECT_TRUE(open == open_samples());

  std::vector<ToServer> from_client;
  for (const Buffer& each : recorded("client.messages"))
    from_client.push_back(decode_to_server(each).value_or(Input{}));
  EXPECT_TRUE(from_client == client_samples());

  std::vector<Answer> answers;
  for (const Buffer& each : recorded("server.messages"))
    answers.push_back(read_as<Reply>(each).value_or(Reply{}).answer);
  EXPECT_TRUE(answers == answer_samples());
}

TEST(VersionOne, RecordedSealedDatagramsStillOpen) {
  Channel channel(0x0102030405060708, {{1}, {2}}, 0);
  std::vector<Buffer> messages;
  for (const Buffer& datagram : recorded("sealed.datagrams"))
    ASSERT_TRUE(channel.open(datagram.bytes(), messages.emplace_back()));
  ASSERT_EQ(messages.size(), 4U);

  const Snapshot snapshot = read_as<Snapshot>(messages[0]).value_or(Snapshot{});
  EXPECT_EQ(std::tuple(snapshot.room_revision, snapshot.game_id, snapshot.next_turn,
                       snapshot.turns_on_time, snapshot.echo, snapshot.starts_in,
                       snapshot.spectators, snapshot.seat, snapshot.paused),
            std::tuple(1U, 2U, 3U, 4U, 5U, 6, 7, 1, true));
  const GameState state =
      decode_state(*builtin_maze("arcade"), snapshot.state).value_or(GameState{});
  EXPECT_EQ(state.tick, 400U);
  EXPECT_EQ(state.seats[1].occupant, Occupant::person);
  EXPECT_EQ(read_as<PathChallenge>(messages[1]), PathChallenge{8});
  EXPECT_EQ(read_as<Notice>(messages[2]), (Notice{9, "Hello."}));
  EXPECT_EQ(read_as<Refusal>(messages[3]), (Refusal{Cause::stopping, "Bye."}));
}

TEST(VersionOne, AKeysFingerprintAndSignatureNeverChange) {
  const Identity identity({1});
  EXPECT_EQ(fingerprint_of(identity.public_key()), "b47fb1c05dca405424624af35a01aed6");
  EXPECT_EQ(to_hex(hash_bytes(identity.sign(signed_part({5, {}, {6}}, {7})))),
            "1cd9898c36f9a4818b53d614fe18b544");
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

TEST(Channel, AFailedDatagramDoesNotUseUpItsCounter) {
  Channel sender(1, {{1}, {2}}, 0);
  Channel receiver(1, {{2}, {1}}, 0);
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
