// Friends playing together, from the title screen on, with nothing but keys.

#include <gmock/gmock.h>

#include "client/gui/screens/invite.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"
#include "tests/client/gui/simulator/left_ear.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;

class Evening : public testing::Test {
 protected:
  void ann_hosts_and_bob_joins() {
    ann.pick("start");
    ann.wait_for_screen("lobby");
    bob.pick("join");
    bob.pick("found 10.0.0.1:19800");
    bob.wait_for_screen("lobby");
  }

  void start() {
    ann.pick("start");
    ann.wait_for_screen("game");
    bob.wait_for_screen("game");
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
  Player& bob = party.add_player("Bob");
};

TEST_F(Evening, GoesFromTheTitleThroughAMatchToItsResultsAndARematch) {
  party.network.conditions = {60ms, 10ms, 0.03};
  ann.pick("host");
  ann.pick("mode");
  ann_hosts_and_bob_joins();
  EXPECT_EQ(gui::invitation_of(ann.visit()).value().link.server.host, "10.0.0.1");
  EXPECT_EQ(bob.room().game.mode, Mode::versus);

  ann.steer_by(BotKind::greedy);
  bob.steer_by(BotKind::greedy);
  start();
  party.run_for(1s);
  EXPECT_EQ(ann.scene().own_seats, 0b01);
  EXPECT_EQ(bob.scene().own_seats, 0b10);
  EXPECT_THAT(bob.scene().names, testing::ElementsAre("Ann", "Bob", "", "", ""));

  ann.wait_for_screen("results");
  bob.wait_for_screen("results");
  party.run_for(1s);
  const protocol::Results results = ann.room().results;
  const protocol::Replay replay = ann.machine.archive.replay(0);
  EXPECT_EQ(bob.room().results, results);
  ASSERT_TRUE(results.winner);
  EXPECT_EQ(results.winner, winner(replay.last_state()));
  for (const protocol::Standing& standing : results.standings)
    EXPECT_EQ(standing.score, replay.last_state().seats.at(standing.seat).score);
  EXPECT_GT(bob.session().figures.turns_on_time, 20U);

  const Player* loser = results.winner == 0 ? &bob : &ann;
  ASSERT_GT(results.standings.at(1).high_score_rank, 0);
  EXPECT_THAT(loser->summary(), testing::Not(testing::HasSubstr("high scores")));

  ann.pick("watch_the_replay");
  ann.wait_for_screen("replay");
  ann.press("Escape");
  start();
  EXPECT_NE(bob.room().info.game_id, results.game_id);

  ann.restart();
  bob.wait_for_screen("failure");
  EXPECT_EQ(bob.visit().failure().english(), "The host has left.");
}

TEST_F(Evening, TheMenuPausesNothingWhileAnotherPlays) {
  ann.pick("host");
  ann_hosts_and_bob_joins();
  start();
  ann.press("Escape");
  party.run_for(2s);
  EXPECT_EQ(ann.screen(), "pause");
  EXPECT_GT(bob.scene().state().tick, 60U);
}

TEST_F(Evening, GoesOnWhenEverybodysMachineHasSlept) {
  ann.pick("host");
  ann_hosts_and_bob_joins();
  start();
  party.run_for(5s);
  const std::uint32_t game = bob.room().info.game_id;
  const std::uint32_t tick = bob.session().confirmed->tick;

  party.network.pass(70s);
  party.run_for(3s);
  for (const Player* player : {&ann, &bob}) {
    ASSERT_EQ(player->screen(), "game");
    EXPECT_EQ(player->session().status, client::Status::connected);
    EXPECT_EQ(player->room().info.game_id, game);
    EXPECT_GT(player->session().confirmed->tick, tick + 60);
  }
  EXPECT_EQ(bob.room().seat, 1);
}

// Whether a stretch from the middle of the tune, well after any menu's click, was played.
bool heard_the_opening_tune(Player& player) {
  gui::Mixer mixer;
  mixer.set_volume(player.app().context().settings().volume);
  mixer.play(gui::Effect::opening);
  std::vector<std::int16_t> tune(gui::sample_rate * 3 / 2);
  test::render_left(mixer, tune);
  const std::vector<std::int16_t> heard = player.recording.value();
  return std::search(heard.begin(), heard.end(), tune.begin() + gui::sample_rate / 2, tune.end()) !=
         heard.end();
}

TEST_F(Evening, PlayingAloneOpensWithTheTune) {
  ann.recording.emplace();
  party.run_for(2s);
  ASSERT_FALSE(heard_the_opening_tune(ann));
  ann.pick("play");
  ann.pick("coop");
  party.run_for(3s);
  EXPECT_TRUE(heard_the_opening_tune(ann));
}

TEST_F(Evening, EveryGameOpensWithTheTuneForHostAndGuest) {
  party.network.conditions = {150ms};
  ann.pick("host");
  ann_hosts_and_bob_joins();
  for (const char* game : {"first", "rematch"}) {
    ann.recording.emplace();
    bob.recording.emplace();
    start();
    party.run_for(2s);
    EXPECT_TRUE(heard_the_opening_tune(ann)) << game;
    EXPECT_TRUE(heard_the_opening_tune(bob)) << game;
    ann.recording.reset();
    bob.recording.reset();
    bob.wait_for_screen("results");
  }
}

}  // namespace
}  // namespace pacman::test
