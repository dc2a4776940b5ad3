#include <gtest/gtest.h>

#include <random>

#include "protocol/game/state_codec.hpp"
#include "protocol/text.hpp"
#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/raw_server.hpp"

namespace pacman::test {
namespace {

using protocol::Answer;
using protocol::Cause;

Datagram random_bytes(std::mt19937_64& random, std::size_t size) {
  Datagram bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
  return bytes;
}

// The replay of one scripted game, while `meddle` does what it likes with what the player sends.
Datagram game_with(const std::function<void(World&, Peer&, const std::vector<Datagram>&)>& meddle) {
  World world;
  std::vector<Datagram> captured;
  world.tap_to_server = [&](const Address&, const Datagram& bytes) { captured.push_back(bytes); };
  Peer& ann = world.join(player("Ann"));
  ann.steer_by(BotKind::random);
  for (int round = 0; round < 5; ++round) {
    world.run_for(2s);
    meddle(world, ann, std::vector(captured));
  }
  EXPECT_EQ(ann->view().status, client::Status::connected);
  EXPECT_EQ(world.server().clients().size(), 1U);
  EXPECT_EQ(world.server().clients().at(0).address, ann.address);
  EXPECT_GT(world.server().counters().turns, 3U);
  world.server().stop("The end.");
  return world.archive.replays.at(0);
}

Datagram undisturbed_game() {
  return game_with([](auto&&...) {});
}

TEST(Meddling, ReplayedDatagramsChangeNothingWhereverTheyComeFrom) {
  EXPECT_EQ(undisturbed_game(), game_with([](World& world, Peer& ann, const auto& captured) {
              for (const Datagram& bytes : captured) {
                world.inject(ann.address, bytes);
                world.inject(address_of_host(666), bytes);
              }
              EXPECT_EQ(world.server().census().handshakes, 0);
            }));
}

TEST(Meddling, AlteredCutAndExtendedDatagramsChangeNothing) {
  EXPECT_EQ(undisturbed_game(), game_with([](World& world, Peer& ann, const auto& captured) {
              const Datagram& real = captured.back();
              for (std::size_t bit = 0; bit < 8 * real.size(); ++bit) {
                Datagram altered = real;
                altered[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
                world.inject(ann.address, altered);
              }
              for (std::size_t size = 0; size < 1500; ++size) {
                Datagram resized = real;
                resized.resize(size);
                world.inject(ann.address, resized);
              }
            }));
}

TEST(Meddling, AGoodbyeForgedUnderAnotherKeyChangesNothingAtEitherEnd) {
  EXPECT_EQ(undisturbed_game(), game_with([](World& world, Peer& ann, const auto& captured) {
              const auto header =
                  protocol::sealed_header(captured.back()).value_or(protocol::SealedHeader{});
              ASSERT_NE(header.connection, 0U);
              protocol::Channel forger(header.connection, {}, header.counter + 1'000'000);
              protocol::Buffer message;
              protocol::Buffer datagram;
              encode(protocol::ToServer(protocol::Goodbye{}), message);
              forger.seal(message.bytes(), datagram);
              world.inject(ann.address, {datagram.bytes().begin(), datagram.bytes().end()});
              encode(protocol::ToClient(protocol::refusal_for(Cause::kicked)), message);
              forger.seal(message.bytes(), datagram);
              ann.inbox.emplace_back(datagram.bytes().begin(), datagram.bytes().end());
              // Nor is the client fooled by its own words.
              ann.inbox.push_back(captured.back());
            }));
}

TEST(Meddling, AnAcceptWithAnyBitChangedOpensNoChannelToAnyoneElse) {
  World world;
  Peer& ann = world.add(player("Ann"));
  world.tap_to_client = [&](const Address&, const Datagram& real) {
    const auto message = protocol::decode_open(real);
    if (!message || !std::holds_alternative<protocol::Accept>(*message)) return;
    const auto& accept = std::get<protocol::Accept>(*message);
    for (int field = 0; field < 4; ++field) {
      protocol::Accept altered = accept;
      altered.connection ^= field == 0 ? 1 : 0;
      altered.server_key[0] ^= field == 1 ? 1 : 0;
      altered.exchange_key[0] ^= field == 2 ? 1 : 0;
      altered.signature[0] ^= field == 3 ? 1 : 0;
      ann.inbox.push_back(datagram_of(altered));
    }
  };
  world.run_for(1s);
  EXPECT_TRUE(ann.is_in_room());
  EXPECT_EQ(ann->view().fingerprint, world.server().fingerprint());
}

TEST(Flood, TicksCarryOnAndWhatIsKeptStaysBounded) {
  World world;
  Peer& ann = world.join(player("Ann"));
  ann.steer_by(BotKind::greedy);
  world.run_for(1s);
  const std::uint64_t ticks_before = world.server().counters().ticks;
  std::mt19937_64 random(1);
  int most_handshakes = 0;
  Peer* late = nullptr;
  for (int millisecond = 0; millisecond < 4000; ++millisecond) {
    const Address stranger = address_of_host(1000 + millisecond);
    world.inject(stranger, random_bytes(random, random() % 1400));
    world.inject(stranger, datagram_of(protocol::Hello{{static_cast<std::uint8_t>(millisecond)}}));
    RawClient(world, stranger).ask(1, protocol::GetRoom{});
    if (millisecond % 2 == 0) const RawClient unfinished(world, {stranger.ip, 1});
    if (millisecond == 3000) late = &world.add(player("Bob"), poor_wifi);
    world.run_for(1ms);
    most_handshakes = std::max(most_handshakes, world.server().census().handshakes);
  }
  EXPECT_EQ(world.server().counters().ticks - ticks_before, 240U);
  EXPECT_EQ(world.server().counters().late_turns, 0U);
  EXPECT_EQ(most_handshakes, 4096);
  EXPECT_LT(world.log.size(), 250U);

  world.run_for(25s);
  EXPECT_TRUE(late->is_in_room());
  EXPECT_EQ(world.server().census().handshakes, 0);
  EXPECT_TRUE(std::any_of(world.log.begin(), world.log.end(), [](const std::string& line) {
    return line.ends_with("too fast to log");
  }));
}

TEST(Log, AStubbornClientIsOneLine) {
  World world;
  RawClient stranger(world, address_of_host(1000));
  for (std::uint32_t id = 1; id <= 100; ++id) stranger.ask(id, protocol::GetRoom{});
  EXPECT_EQ(world.server().counters().refusals[static_cast<int>(protocol::Cause::not_allowed)],
            100U);
  EXPECT_EQ(world.log.size(), 1U);
}

TEST(Log, RecoversWhileTheServerSleeps) {
  World world;
  for (int visit = 0; visit < 130; ++visit) world.join({.name = "Browser"})->end();
  world.run_for(1min);
  world.log.clear();
  world.join(player("Ann"));
  ASSERT_EQ(world.log.size(), 4U);
  EXPECT_TRUE(world.log[0].ends_with("too fast to log"));
  EXPECT_TRUE(world.log[1].starts_with("\"Ann\" connected"));
}

TEST(Strangers, AreNeverSentMoreThanTheySentAndLeaveNothingBehind) {
  server::Config config = server_config();
  for (std::size_t count = 0; count < protocol::max_server_name_length; ++count) config.name += "😀";
  config.name.erase(0, config.name.find("😀"));
  World world(config);
  Datagram other_version = datagram_of(protocol::StatusQuery{});
  other_version[0] = 2;

  int stranger = 1000;
  for (const Datagram& whole :
       {datagram_of(protocol::Hello{}), datagram_of(protocol::Hello{{}, protocol::Token{}}),
        datagram_of(protocol::StatusQuery{}), other_version}) {
    EXPECT_EQ(test::exchange(world, address_of_host(++stranger), whole).size(), 1U);
    for (std::size_t size = 0; size < whole.size(); ++size) {
      for (const Datagram& answer : test::exchange(world, address_of_host(++stranger),
                                                   {whole.begin(), whole.begin() + size})) {
        EXPECT_LE(answer.size(), size);
        EXPECT_TRUE(test::exchange(world, address_of_host(++stranger), answer).empty());
      }
    }
    world.run_for(1s);
  }
  EXPECT_EQ(world.server().census().handshakes, 0);
  EXPECT_FALSE(world.server().next_deadline());
}

TEST(Strangers, ACookieHoldsOnlyForItsAddressAndForAWhile) {
  World world;
  const protocol::KeyExchange own;
  const auto greet = [&](const Address& from, const std::optional<protocol::Token>& cookie) {
    const auto answers =
        test::exchange(world, from, datagram_of(protocol::Hello{own.public_key(), cookie}));
    return protocol::decode_open(answers.at(0)).value_or(protocol::StatusQuery{});
  };
  const protocol::Token cookie = std::get<protocol::Retry>(greet(address_of_host(1), {})).cookie;
  EXPECT_TRUE(std::holds_alternative<protocol::Retry>(greet(address_of_host(2), cookie)));
  EXPECT_TRUE(std::holds_alternative<protocol::Retry>(greet(address_of_host(1, 5), cookie)));
  world.run_for(9s);
  EXPECT_TRUE(std::holds_alternative<protocol::Accept>(greet(address_of_host(1), cookie)));
  world.run_for(12s);
  EXPECT_TRUE(std::holds_alternative<protocol::Retry>(greet(address_of_host(1), cookie)));
}

TEST(Strangers, StatusRepliesAndHandshakesAreRateLimited) {
  World world;
  std::size_t replies = 0;
  int handshakes = 0;
  for (std::uint16_t port = 1; port <= 300; ++port) {
    replies += test::exchange(world, address_of_host(1, port), datagram_of(protocol::StatusQuery{}))
                   .size();
    handshakes += RawClient(world, address_of_host(1, port)).is_open() ? 1 : 0;
  }
  EXPECT_EQ(replies, 100U);
  EXPECT_EQ(handshakes, 60);
  EXPECT_EQ(test::exchange(world, address_of_host(2), datagram_of(protocol::StatusQuery{})).size(),
            1U);
  EXPECT_TRUE(RawClient(world, address_of_host(2)).is_open());
}

TEST(Strangers, AClientCannotTurnItsSnapshotsOnSomeoneElse) {
  World world;
  RawClient client(world, address_of_host(1));
  client.ask(1, protocol::Login{"Eve"});
  client.ask(2, protocol::Join{.ready = true});
  const Address victim = address_of_host(2);
  std::size_t sent = 0;
  std::size_t received = 0;
  world.tap_to_client = [&](const Address& to, const Datagram& bytes) {
    received += to == victim ? bytes.size() : 0;
  };
  for (std::uint32_t count = 0; count < 50; ++count) {
    for (const Datagram& spoofed :
         {client.seal(protocol::PathProof{count}),
          client.seal(protocol::Request{3 + count, protocol::GetMaze{}})}) {
      sent += spoofed.size();
      world.inject(victim, spoofed);
      EXPECT_LE(received, sent);
    }
    world.run_for(100ms);
  }
  EXPECT_GT(received, 0U);
  EXPECT_EQ(world.server().clients().at(0).address, address_of_host(1));
}

TEST(Requests, NothingIsAnsweredBeforeTheLogin) {
  server::Config config = server_config();
  config.password = "secret";
  World world(config);
  RawClient client(world, address_of_host(1));
  std::uint32_t id = 0;
  for (const protocol::Question& question : std::vector<protocol::Question>{
           protocol::Join{}, protocol::ListRooms{}, protocol::ListScores{}, protocol::GetMaze{}}) {
    EXPECT_EQ(client.ask(++id, question), Answer(protocol::refusal_for(Cause::not_allowed)));
  }
}

TEST(Requests, ActOnceHoweverOftenAndLateTheyCome) {
  World world;
  RawClient client(world, address_of_host(1));
  const auto welcome = client.ask(0xFFFFFFFF, protocol::Login{"Eve"});
  EXPECT_EQ(client.ask(0xFFFFFFFF, protocol::Login{"Eve"}), welcome);
  client.ask(0, protocol::Join{"den"});
  EXPECT_EQ(client.ask(1, protocol::LeaveRoom{}), Answer(protocol::Done{}));
  EXPECT_EQ(client.ask(0, protocol::Join{"den"}), std::nullopt);
  EXPECT_EQ(world.server().rooms().size(), 1U);
}

TEST(Requests, OneFromALaterReleaseIsRefusedAndNotIgnored) {
  World world;
  RawClient client(world, address_of_host(1));
  client.ask(1, protocol::Login{"Eve"});
  client.ask(2, protocol::Join{});
  EXPECT_EQ(client.ask(3, protocol::UnknownQuestion{}),
            Answer(protocol::refusal_for(Cause::not_allowed)));
}

protocol::RoomInfo room_with_maze(const std::string& name, const std::string& text) {
  protocol::RoomInfo info;
  info.summary.maze_name = name;
  info.maze_hash = protocol::hash_bytes(protocol::bytes_of(text));
  info.maze_bytes = static_cast<std::uint32_t>(text.size());
  return info;
}

// How far ahead of its newest snapshot a seated client draws, after two seconds of them.
int ticks_ahead_under(std::uint32_t revision) {
  const Maze& maze = *builtin_maze("arcade");
  const Rules& rules = rules_for(RuleSet::arcade);
  RawServer server(player("Ann"));
  server.answer(protocol::Welcome{"Server", revision});
  server.answer(room_with_maze("arcade", maze.text()));
  GameState state = new_game(rules, maze, {});
  std::vector<std::uint8_t> bytes;
  for (; state.tick < 120; advance(rules, maze, state, {})) {
    protocol::encode_state(maze, state, bytes);
    server.say(protocol::Snapshot{.room_revision = 0, .seat = 0, .state = bytes});
    server.pass(protocol::duration_of_ticks(1));
  }
  return static_cast<int>(server.session.frame()->state.tick - state.tick);
}

TEST(OtherServers, UnderAnotherRulesRevisionAClientInterpolates) {
  EXPECT_GT(ticks_ahead_under(rules_revision), 0);
  EXPECT_LT(ticks_ahead_under(rules_revision + 1), 0);
}

TEST(OtherServers, AMazeIsCheckedAgainstItsHashAndThenAsAMaze) {
  for (const std::string& sent : {builtin_maze("casual")->text(), std::string("P.")}) {
    RawServer server(player("Ann"));
    server.answer(protocol::Welcome{});
    server.answer(room_with_maze("casual", "P."));
    server.answer(protocol::MazePiece{0, sent});
    EXPECT_EQ(server.session.view().ending.kind, client::Ending::Kind::bad_maze);
  }
}

TEST(Log, ANameCannotPassForTheRestOfItsLine) {
  World world;
  world.join(player("x\" left; \"y"));
  EXPECT_TRUE(world.log.at(0).starts_with(R"("x\" left; \"y" connected)")) << world.log.at(0);
}

}  // namespace
}  // namespace pacman::test
