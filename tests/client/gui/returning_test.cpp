// Lone games that count: on a server, in tables, and as replays.

#include <gmock/gmock.h>

#include "client/gui/screens/sharing.hpp"
#include "tests/client/gui/lone_player.hpp"

namespace pacman::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

using Returning = LonePlayer;

TEST_F(Returning, ALoneGameIsPlayedOnThePagesServerAndItsScoreCanBeWatched) {
  const protocol::Link server = start_server();
  open_page(ann, server);
  look(ann, "title");
  ann.pick("play");
  look(ann, "play");
  play_for(ann, "coop", 15s);
  EXPECT_THAT(ann.machine.archive.scores()->entries(), IsEmpty());
  const protocol::HighScore score = party.archive().scores()->listed().at(0);

  open_page(ann, server);
  ann.pick("high_scores");
  party.run_for(1s);
  EXPECT_THAT(look(ann, "scores"),
              AllOf(HasSubstr("You are 1st"), HasSubstr(std::to_string(score.score))));
  set_time(now() + a_day);
  ann.set("period", "today");
  party.run_for(1s);
  EXPECT_THAT(ann.drawn_text(), HasSubstr("No scores yet"));

  bob.paste_link(to_string(protocol::Link{.server = server.server, .score = score.id}));
  reach(bob, "replay");
  bob.press("P");
  bob.pick("race");
  reach(bob, "game");
  EXPECT_EQ(bob.scene().pacer.value().name.english(), "Ann");
}

TEST_F(Returning, ALoneGameOnAServerOutlastsLeavingAReloadAndARestart) {
  const protocol::Link server = start_server();
  open_page(ann, server);
  ann.steer_by(BotKind::greedy);
  ann.pick("play");
  ann.pick("coop");
  reach(ann, "game");
  const auto leave = [&] {
    ann.press("Escape");
    ann.pick("leave");
  };
  const std::vector<std::function<void()>> breaks{[&] { leave(); }, [&] { ann.app().suspend(); },
                                                  [&] {
                                                    leave();
                                                    party.run_for(2s);
                                                    party.stop_server_for_restart();
                                                    start_server();
                                                  }};
  for (const auto& interrupt : breaks) {
    party.run_for(6s);
    const std::uint32_t before = best_score(*ann.session().confirmed);
    interrupt();
    open_page(ann, server);
    party.run_for(5s);
    ann.pick("continue");
    reach(ann, "game");
    EXPECT_GE(best_score(*ann.session().confirmed), std::max(before, 10U));
    EXPECT_TRUE(ann.room().info.is_lone);
  }
  party.run_for(5s);
  const std::uint32_t score = best_score(*ann.session().confirmed);
  end_game(ann);
  EXPECT_THAT(
      party.archive().scores()->listed(),
      testing::ElementsAre(testing::Field(&protocol::HighScore::score, testing::Ge(score))));
  open_page(ann, server);
  party.run_frame();
  EXPECT_THAT(ann.rows(), testing::Not(Contains("continue")));
}

TEST_F(Returning, LookingAtTheTablesAfterAReloadLeavesTheGameWaiting) {
  const protocol::Link server = start_server();
  open_page(ann, server);
  ann.pick("play");
  ann.pick("race");
  reach(ann, "game");
  party.run_for(5s);
  const std::uint32_t tick = ann.session().confirmed->tick;
  ann.app().suspend();
  open_page(ann, server);
  ann.pick("high_scores");
  party.run_for(30s);
  ann.press("Escape");
  ann.pick("continue");
  reach(ann, "game");
  EXPECT_NEAR(ann.session().confirmed->tick, tick, 120);
}

TEST_F(Returning, ContinueSaysSoIfTheServerHasNoGame) {
  const protocol::Link server = start_server();
  ann.machine.shelved.kept["notes/game-on-server"] = to_string(server);
  ann.restart();
  ann.pick("continue");
  party.run_for(1s);
  EXPECT_THAT(ann.drawn_text(), HasSubstr("no longer kept"));
  EXPECT_EQ(ann.rows().at(0), "play");
}

TEST_F(Returning, WithTheServerGoneTheGameIsPlayedHereAndSaysSo) {
  open_page(ann, start_server());
  party.kill_server();
  ann.pick("play");
  ann.pick("coop");
  reach(ann, "game");
  EXPECT_NE(ann.visit().local_server(), nullptr);
  EXPECT_THAT(ann.drawn_text(), HasSubstr("cannot be reached"));
}

TEST_F(Returning, TheFrontDoorLeadsToALoneGameAndBackAndOn) {
  ann.join(start_server().server);
  ann.pick("play_alone");
  ann.steer_by(BotKind::greedy);
  ann.pick("coop");
  reach(ann, "game");
  party.run_for(10s);
  ann.press("Escape");
  ann.pick("leave");
  reach(ann, "rooms");
  ann.pick("continue");
  reach(ann, "game");
  EXPECT_GT(best_score(*ann.session().confirmed), 100U);
}

TEST_F(Returning, AReplayIsSavedOpenedPinnedAndDeleted) {
  ann.pick("play");
  play_for(ann, "coop", 10s);
  ann.press("Escape");
  ann.pick("replays");
  ann.press("Enter");
  ann.press("P");
  ann.pick("save");
  ann.pick("pin");
  ann.press("Escape");
  ann.press("Escape");
  party.run_for(5s);
  EXPECT_THAT(look(ann, "replays"), HasSubstr("★"));
  EXPECT_THAT(ann.rows(),
              testing::ElementsAre("open", testing::StartsWith("replay pinned/"), "back"));

  bob.machine.folder.files = ann.machine.folder.files;
  bob.pick("replays");
  bob.pick("open");
  look(bob, "file");
  bob.pick("entry pacman-coop-2027-01-01.pacreplay");
  EXPECT_EQ(bob.screen(), "replay");

  ann.pick(ann.rows().at(1));
  ann.press("P");
  ann.pick("delete");
  ann.pick("yes");
  party.run_frame();
  EXPECT_THAT(ann.rows(), testing::ElementsAre("open", "back"));
}

TEST_F(Returning, ACutLinkSaysSo) {
  ann.paste_link("https://pac.example/#replay=1AAAAAAAAAAAAAAAAAAA");
  EXPECT_THAT(ann.drawn_text(), HasSubstr("cut short"));
}

TEST_F(Returning, AnIntermissionHoldsTheGameAndChangesNoTick) {
  const auto tiny =
      parse_maze("#########\n#       #\n# ##-## #\n# #GGG# #\n# ##### #\n#  .P   #\n#########\n");
  ann.app().context().navigator().play({{.maze_name = "tiny", .seed = 1}, tiny});
  for (const int level : {3, 6, 10}) {
    reach(ann, "intermission");
    const GameState held = *ann.session().confirmed;
    EXPECT_EQ(held.level, level);
    for (int second = 2; second < 7; ++second) {
      party.run_for(900ms);
      look(ann, "intermission" + std::to_string(level) + "-" + std::to_string(second));
    }
    EXPECT_EQ(*ann.session().confirmed, held);
    if (level == 3) ann.press("Enter");
    party.run_for(level == 3 ? 0s : 2s);
    ASSERT_EQ(ann.screen(), "game");
  }
  end_game(ann);
  const protocol::Replay replay = ann.machine.archive.replay(0);
  GameState plain = replay.first_state();
  while (plain.tick + 1 < replay.last_state().tick && plain.level < 10)
    advance(replay.rules(), *tiny, plain, {});
  EXPECT_EQ(plain, replay.state_at(plain.tick));
}

}  // namespace
}  // namespace pacman::test
