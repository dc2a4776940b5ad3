#include "client/core/party.hpp"

#include <gmock/gmock.h>

#include <deque>

#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

// A window whose people all reach the world's server by a round trip of 150 ms. It remembers
// another key for that server.
class Sofa {
 public:
  Sofa(World& world, const client::SessionOptions& leader)
      : world_(world), party([this] { return dial(); }, leader) {
    world.tap_to_client = [this](const Address& to, const Datagram& bytes) {
      if (to.ip == home_.ip) down_[to.port].push_back({world_.now() + one_way, to.port, bytes});
    };
  }

  void run_for(Duration span) {
    for (const Time end = world_.now() + span; world_.now() < end; world_.run_for(8ms)) {
      for (; !up_.empty() && up_.front().due <= world_.now(); up_.pop_front())
        world_.inject({home_.ip, up_.front().port}, up_.front().bytes);
      party.update(world_.now());
    }
  }

  std::string next_notice() { return party.take_notice().value_or(Sentence()).english(); }

 private:
  static constexpr Duration one_way = 75ms;

  struct Travelling {
    Time due;
    std::uint16_t port = 0;
    Datagram bytes;
  };

  struct Socket : client::Transport {
    Socket(Sofa& its_sofa, std::uint16_t its_port) : sofa(its_sofa), port(its_port) {}
    const std::vector<Address>* addresses() override { return &sofa.world_.dialled; }
    void send(const Address& /*to*/, protocol::Bytes bytes) override {
      sofa.up_.push_back({sofa.world_.now() + one_way, port, {bytes.begin(), bytes.end()}});
    }
    void drain(const Receiver& receive) override {
      auto& queue = sofa.down_[port];
      for (; !queue.empty() && queue.front().due <= sofa.world_.now(); queue.pop_front())
        receive(sofa.world_.server_address, queue.front().bytes);
    }

    Sofa& sofa;
    std::uint16_t port;
  };

  struct ChangedKey : client::Keyring {
    explicit ChangedKey(int& its_count) : count(its_count) {}
    std::optional<std::string> known_fingerprint() override { return "another"; }
    void remember_fingerprint(const std::string& /*fingerprint*/) override { ++count; }
    int& count;
  };

  client::Endpoint dial() {
    return {"server", std::make_unique<Socket>(*this, ++home_.port),
            std::make_shared<ChangedKey>(keys_remembered)};
  }

  World& world_;
  Address home_ = address_of_host(200);
  std::deque<Travelling> up_;
  std::map<std::uint16_t, std::deque<Travelling>> down_;

 public:
  int keys_remembered = 0;
  client::Party party;
};

TEST(Party, FollowsItsLeaderFromRoomToRoomAndIsReadyTogether) {
  World world;
  Sofa sofa(world, {.name = "Ann", .room = {{"den", false, {}, true, true}}});
  sofa.party.add("Bob");
  sofa.run_for(3s);
  EXPECT_EQ(sofa.party.seat(1), 1);
  EXPECT_TRUE(sofa.party.room_of(1)->is_unlisted());

  sofa.party.leader().join({});
  sofa.run_for(2s);
  sofa.party.request(protocol::SetReady{});
  sofa.run_for(2s);
  ASSERT_EQ(world.server().rooms().size(), 2U);
  EXPECT_EQ(world.server().rooms()[0].players, 0);
  EXPECT_EQ(world.server().rooms()[1].players, 2);
  EXPECT_EQ(world.server().rooms()[1].stage, protocol::Stage::playing);

  sofa.party.remove(1);
  sofa.run_for(1s);
  EXPECT_EQ(world.server().client_count(), 1);
}

TEST(Party, EachPersonsTurnShowsBeforeTheServerCouldPassItOn) {
  World world;
  Sofa sofa(world, {.name = "Ann", .room = {{"den", false, {}, true}}});
  sofa.party.add("Bob");
  sofa.run_for(3s);
  sofa.party.request(protocol::StartGame{});
  sofa.run_for(3s);
  client::Session& shown = sofa.party.shown();
  const std::uint64_t corrections = shown.view().figures.corrections;
  for (const Direction turn : {Direction::up, Direction::right, Direction::down, Direction::left}) {
    sofa.party.press(1, turn);
    sofa.run_for(100ms);
    EXPECT_EQ(shown.frame()->state.seats[1].turn, turn);
    sofa.run_for(700ms);
  }
  EXPECT_EQ(shown.view().figures.corrections, corrections);
}

TEST(Party, AChangedKeyIsNotTrustedJustBecauseASecondPersonPlays) {
  World world;
  Sofa sofa(world, {.name = "Ann", .room = client::RoomRequest{}});
  sofa.party.add("Bob");
  sofa.run_for(3s);
  ASSERT_EQ(sofa.party.seat(1), 1);
  EXPECT_EQ(sofa.keys_remembered, 0);
}

TEST(Party, NeverShowsARoomThatItsLeaderHasLeft) {
  World world;
  Sofa sofa(world, {.name = "Ann", .room = client::RoomRequest{}});
  sofa.party.add("Bob");
  sofa.run_for(3s);
  ASSERT_EQ(sofa.party.seat(1), 1);
  sofa.party.leader().join({"den", /*spectate=*/true});
  for (int frame = 0; frame < 100; ++frame) {
    const client::RoomView* shown = sofa.party.shown().view().room;
    ASSERT_TRUE(shown == nullptr || shown->info.name == "den");
    sofa.run_for(8ms);
  }
  EXPECT_EQ(sofa.party.seat(1), 0);
}

TEST(Party, LeavesNobodyBehindWhoMayNotFollow) {
  World world;
  Peer& owner = world.join(player("Zed", {.name = "den", .own = true}));
  Sofa sofa(world, {.name = "Ann", .room = {{"den"}}});
  sofa.party.add("Bob");
  sofa.run_for(3s);
  owner->request(protocol::Kick{.person = sofa.party.room_of(1)->you, .ban = true});
  sofa.run_for(1s);
  sofa.party.leader().join({});
  sofa.party.add("Cat");
  sofa.run_for(3s);
  ASSERT_EQ(sofa.party.seat(2), 1);
  sofa.party.leader().join({"den"});
  sofa.run_for(3s);
  EXPECT_TRUE(sofa.party.is_out(2));
  EXPECT_EQ(world.server().client_count(), 2);
}

TEST(Party, SaysWhenOneOfItIsTurnedAwayAndPlaysOn) {
  server::Config config = server_config();
  config.max_per_address = 2;
  World world(config);
  Sofa sofa(world, {.name = "Ann", .room = client::RoomRequest{}});
  sofa.party.add("Bob");
  sofa.party.add("Cat");
  sofa.run_for(3s);
  EXPECT_THAT(sofa.next_notice(), testing::HasSubstr("impostor"));
  EXPECT_THAT(sofa.next_notice(), testing::StartsWith("Cat: "));
  EXPECT_EQ(sofa.next_notice(), "");
  EXPECT_TRUE(sofa.party.is_out(2));

  sofa.party.request(protocol::WantSeat{.wanted = false});
  sofa.run_for(1s);
  EXPECT_EQ(sofa.party.shown().room(), sofa.party.room_of(1));
}

}  // namespace
}  // namespace pacman::test
