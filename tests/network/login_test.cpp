// Finding a server, trusting its key, and being let in.

#include <gtest/gtest.h>

#include "tests/network/simulator/endings.hpp"
#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

using client::Status;
using protocol::Cause;
using Kind = client::Ending::Kind;

client::SessionOptions with_password(const std::string& password) {
  client::SessionOptions options = player("Ann");
  options.password = password;
  return options;
}

server::Config guarded() {
  server::Config config = server_config();
  config.password = "open sesame";
  return config;
}

TEST(Dialling, NoAnswerEndsInASentence) {
  World world;
  world.server_frozen = true;
  Peer& ann = world.add(player("Ann"));
  ASSERT_TRUE(wait_for_end(world, ann, 6s));
  EXPECT_EQ(ann->view().ending.kind, Kind::no_answer);
  EXPECT_NE(ann.ending().find("10.0.0.0:19800"), std::string::npos);
}

TEST(Dialling, EveryAddressOfANameIsTried) {
  World world;
  world.dialled = {address_of_host(700), address_of_host(701), world.server_address};
  EXPECT_TRUE(world.join(player("Ann")).is_in_room());
}

TEST(Dialling, AnotherVersionIsNamedUnlessTheRealServerAnswersToo) {
  const Datagram version_nine{9, 0, 'P', 'A', 'C', 'M', 'A', 'N'};
  World world;
  Peer& ann = world.add(player("Ann"));
  ann.inbox.push_back(version_nine);
  Peer& bob = world.add(player("Bob"));
  bob.inbox.push_back(version_nine);
  bob.cut_off = true;
  world.run_for(2s);
  EXPECT_EQ(ann->view().status, Status::connected);
  EXPECT_EQ(bob->view().ending.kind, Kind::other_version);
  EXPECT_NE(bob.ending().find("version 9"), std::string::npos);
}

TEST(Password, GuardsTheServerAndIsNeverSeenOnTheWire) {
  World world(guarded());
  world.tap_to_server = [](const Address&, const Datagram& bytes) {
    EXPECT_EQ(std::string(bytes.begin(), bytes.end()).find("sesame"), std::string::npos);
  };
  EXPECT_EQ(world.join(player("Ann"))->view().ending.cause, Cause::password_needed);
  EXPECT_EQ(world.join(with_password("open sesam"))->view().ending.cause, Cause::wrong_password);
  EXPECT_TRUE(world.join(with_password("open sesame")).is_in_room());
}

TEST(Password, GuessesFromOneAddressAreSlowedWhetherRightOrWrong) {
  World world(guarded());
  const auto guess = [&](const std::string& password) {
    static std::uint16_t port = 1000;
    Peer& guesser = world.add(with_password(password));
    guesser.address = address_of_host(500, ++port);
    world.run_for(150ms);
    return guesser.is_in_room() ? std::optional<Cause>() : guesser->view().ending.cause;
  };
  for (int attempt = 0; attempt < 5; ++attempt) EXPECT_EQ(guess("no"), Cause::wrong_password);
  EXPECT_EQ(guess("open sesame"), Cause::too_many_guesses);
  EXPECT_TRUE(world.join(with_password("open sesame")).is_in_room());
  world.run_for(2s);
  EXPECT_EQ(guess("open sesame"), std::nullopt);
}

TEST(ServerKey, IsRememberedOnFirstUseAndCanBePinned) {
  World world;
  EXPECT_EQ(world.join(player("Ann")).keyring->fingerprint, world.server().fingerprint());
  client::SessionOptions pinned = player("Bob");
  pinned.server_key = std::string(32, '0');
  EXPECT_EQ(world.join(pinned)->view().ending.kind, Kind::wrong_key);
  pinned.server_key = world.server().fingerprint();
  EXPECT_TRUE(world.join(pinned).is_in_room());
}

TEST(ServerKey, AChangedOneGetsNoPasswordUntilTheUserAgrees) {
  const std::string old_key(32, 'a');
  World world(guarded());
  client::SessionOptions options = with_password("open sesame");
  Peer& wary = world.add(options);
  wary.keyring->fingerprint = old_key;
  ASSERT_TRUE(wait_for_end(world, wary));
  world.run_for(1s);
  EXPECT_EQ(wary->view().ending.kind, Kind::key_changed);
  EXPECT_EQ(wary.keyring->fingerprint, old_key);
  EXPECT_TRUE(world.log.empty());

  options.server_key = wary->view().fingerprint;
  Peer& agreed = world.add(options);
  agreed.keyring->fingerprint = old_key;
  world.run_for(1s);
  EXPECT_TRUE(agreed.is_in_room());
  EXPECT_EQ(agreed.keyring->fingerprint, world.server().fingerprint());
}

TEST(ServerKey, WithNoPasswordAChangeIsAWarningAndIsNotRemembered) {
  World world;
  Peer& ann = world.add(player("Ann"));
  ann.keyring->fingerprint = std::string(32, 'a');
  world.run_for(1s);
  EXPECT_TRUE(ann.is_in_room());
  EXPECT_NE(ann.take_notice().value_or("").find("impostor"), std::string::npos);
  EXPECT_EQ(ann.keyring->fingerprint, std::string(32, 'a'));
}

TEST(ServerKey, ThatALinkNamesDoesNotReplaceAKnownOne) {
  World world(guarded());
  client::SessionOptions options = player("Ann");
  options.password = guarded().password;
  options.server_key = world.server().fingerprint();
  options.key_is_from_link = true;
  Peer& ann = world.add(options);
  ann.keyring->fingerprint = std::string(32, 'a');
  world.run_for(1s);
  EXPECT_EQ(ann->view().ending.kind, client::Ending::Kind::key_changed);
  EXPECT_EQ(ann.keyring->fingerprint, std::string(32, 'a'));
}

TEST(ServerKey, AnImpostorMetWhileReconnectingGetsNoPassword) {
  World world(guarded());
  Peer& ann = world.join(with_password("open sesame"));
  server::Config impostor = guarded();
  impostor.key_seed = {9};
  world.restart_server(impostor);
  ASSERT_TRUE(wait_for_end(world, ann));
  EXPECT_EQ(ann->view().ending.kind, Kind::key_changed);
}

TEST(Limits, ManyShareAnAddressUpToTheLimitAndThosePlayingNoticeNothing) {
  server::Config config = server_config();
  config.max_per_address = 3;
  World world(config);
  std::vector<Peer*> household;
  for (std::uint16_t port = 1; port <= 4; ++port) {
    household.push_back(&world.add(player("Kid")));
    household.back()->address = address_of_host(500, port);
    world.run_for(200ms);
  }
  EXPECT_EQ((*household[3])->view().ending.cause, Cause::address_full);
  EXPECT_EQ(world.server().census().players, 3);
  EXPECT_TRUE(world.join(player("Neighbour")).is_in_room());
}

}  // namespace
}  // namespace pacman::test
