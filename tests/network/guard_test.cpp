#include <gtest/gtest.h>

#include <random>

#include "protocol/game/state_codec.hpp"
#include "protocol/text.hpp"
#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/raw_server.hpp"
#include "tests/support/message_samples.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;

const std::vector<protocol::ServerMessage> not_allowed{
    protocol::Reply{.refusal = Cause::not_allowed}};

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
  world.server().stop();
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
              protocol::Cipher forger(header.connection, {}, header.counter + 1'000'000);
              protocol::Buffer message;
              protocol::Buffer datagram;
              encode(protocol::ToServer(protocol::Goodbye{}), message);
              forger.seal(message.bytes(), datagram);
              world.inject(ann.address, {datagram.bytes().begin(), datagram.bytes().end()});
              encode(protocol::ToClient(protocol::Goodbye{Cause::kicked}), message);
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
    world.inject(
        stranger,
        datagram_of(protocol::Hello{.exchange_key = {static_cast<std::uint8_t>(millisecond)}}));
    RawClient(world, stranger).ask(protocol::SetReady{});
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
  for (int count = 0; count < 100; ++count) stranger.ask(protocol::SetReady{});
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
  other_version[0] = 1;

  int stranger = 1000;
  for (const Datagram& whole :
       {datagram_of(protocol::Hello{}), datagram_of(protocol::StatusQuery{}), other_version}) {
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
  const auto greet = [&](const Address& from, const protocol::Token& cookie) {
    const auto answers = test::exchange(
        world, from,
        datagram_of(protocol::Hello{.exchange_key = own.public_key(), .cookie = cookie}));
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
  client.ask(protocol::Login{.name = "Eve"});
  client.ask(protocol::Join{.ready = true});
  const Address victim = address_of_host(2);
  std::size_t sent = 0;
  std::size_t received = 0;
  world.tap_to_client = [&](const Address& to, const Datagram& bytes) {
    received += to == victim ? bytes.size() : 0;
  };
  for (std::uint32_t count = 0; count < 50; ++count) {
    for (const Datagram& spoofed :
         {client.seal(protocol::PathProof{count}), client.seal(protocol::Input{})}) {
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
  for (const protocol::Request& request : protocol::request_samples()) {
    if (std::holds_alternative<protocol::Login>(request)) continue;
    EXPECT_EQ(client.send(protocol::encode(request)), not_allowed) << request.index();
  }
}

TEST(Requests, OneThatCannotBeReadIsRefusedAndNotIgnored) {
  World world;
  RawClient client(world, address_of_host(1));
  client.ask(protocol::Login{.name = "Eve"});
  EXPECT_EQ(client.send({1, 2, 3}), not_allowed);
}

TEST(Requests, OverTheirRateWaitAndAreNotLost) {
  World world;
  const Peer& ann = world.join({.name = "Ann"});
  for (int room = 1; room <= 20; ++room) ann->join({std::to_string(room)});
  world.run_for(1s);
  EXPECT_EQ(world.server().clients().at(0).room, "11");
  world.run_for(5s);
  EXPECT_EQ(ann.room().info.name, "20");
}

void enter(RawServer& server, const Datagram& game, int revision) {
  server.send(protocol::Welcome{.you = 1});
  server.send(protocol::RoomGame{.game = game, .rules_revision = revision});
  server.send(protocol::RoomInfo{.stage = protocol::Stage::playing, .players = {{.person = 1}}});
  server.send(protocol::Reply{});
}

// How far ahead of its newest snapshot a seated client draws, after two seconds of them.
int ticks_ahead_under(int revision) {
  const Maze& maze = *builtin_maze("arcade");
  const Rules& rules = rules_for(RuleSet::arcade);
  RawServer server(player("Ann"));
  enter(server, protocol::encode_game({}, &maze), revision);
  GameState state = new_game(rules, maze, {});
  std::vector<std::uint8_t> bytes;
  for (; state.tick < 120; advance(rules, maze, state, {})) {
    protocol::encode_state(maze, state, bytes);
    server.say(protocol::Snapshot{.seat = 0, .state = bytes});
    server.pass(protocol::duration_of_ticks(1));
  }
  return static_cast<int>(server.session.frame()->state.tick - state.tick);
}

TEST(OtherServers, UnderAnotherRulesRevisionAClientInterpolates) {
  const int ours = rules_for(RuleSet::arcade).revision;
  EXPECT_GT(ticks_ahead_under(ours), 0);
  EXPECT_LT(ticks_ahead_under(ours + 1), 0);
}

TEST(OtherServers, WhatCannotBeReadOrPlayedEndsTheSessionWithASentence) {
  RawServer without_a_maze(player("Ann"));
  enter(without_a_maze, protocol::encode_game({}, nullptr), 1);
  RawServer of_a_later_mode(player("Ann"));
  enter(of_a_later_mode, protocol::encode_game({.mode = Mode{99}}, builtin_maze("arcade").get()),
        1);
  RawServer garbled(player("Ann"));
  garbled.send(Datagram{1, 2, 3});
  for (const RawServer* server : {&without_a_maze, &of_a_later_mode, &garbled}) {
    EXPECT_EQ(server->session.view().ending.kind, client::Ending::Kind::unreadable);
    EXPECT_FALSE(server->session.view().ending.sentence.empty());
  }
}

TEST(OtherVersions, TheServerNamesItsPageAndLogsWhichSideNeedsUpgrading) {
  World world;
  world.server().set_ports(19800, 8080);
  Datagram hello = datagram_of(protocol::Hello{});
  hello[0] = 1;
  for (int repeat = 0; repeat < 4; ++repeat) {
    const protocol::Buffer expected = protocol::version_datagram(8080);
    EXPECT_TRUE(std::ranges::equal(test::exchange(world, address_of_host(1), hello).at(0),
                                   expected.bytes()));
  }
  EXPECT_EQ(world.log, std::vector<std::string>{
                           "a program at 10.0.0.1:40000 speaks protocol version 1 and this server "
                           "speaks version 2, so that program needs upgrading"});
}

TEST(Log, ANameCannotPassForTheRestOfItsLine) {
  World world;
  world.join(player("x\" left; \"y"));
  EXPECT_TRUE(world.log.at(0).starts_with(R"("x\" left; \"y" connected)")) << world.log.at(0);
}

}  // namespace
}  // namespace pacman::test
