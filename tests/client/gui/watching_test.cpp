// What a spectator can do at the real screens.

#include "client/gui/screens/replay.hpp"
#include "client/gui/view/veil.hpp"
#include "tests/client/gui/classroom.hpp"
#include "tests/client/gui/recording.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

class Watching : public Classroom {
 protected:
  void watch(const protocol::GameChoice& game, int players, protocol::Duration after = 20s) {
    party.start_public_server({.default_game = {game}});
    add_pupils(players, BotKind::greedy, "10.0.0.200");
    party.run_for(after);
    ann.paste_link("10.0.0.200/#room=main&watch");
    wait_for("game");
  }
  const gui::Scene& replayed() const {
    return *dynamic_cast<gui::ReplayScreen&>(ann.app().screen()).scene();
  }
};

TEST_F(Watching, FollowsEachPlayerOfARaceAndPicksOneFromTheViewOfAll) {
  watch({.mode = Mode::race}, 24);
  std::set<int> matches;
  for (int press = 0; press < 5; ++press) {
    ann.press("Down");
    party.run_for(700ms);
    matches.insert(ann.room().shown_match);
  }
  EXPECT_EQ(matches.size(), 5U);
  EXPECT_THAT(look(ann, "watch-race"), HasSubstr("Next player"));

  ann.press("V");
  wait_for("replay");
  EXPECT_THAT(look(ann, "watch-all"), HasSubstr("Zoe1"));
  ann.drawn_text();
  ann.tap({20, 30});
  wait_for("game");
  EXPECT_EQ(ann.room().shown_match, 0);
}

TEST_F(Watching, RewindsAndPausesALiveGameAndJumpsBackToThePresent) {
  watch({.mode = Mode::royale}, 3, 40s);
  ann.press("Left");
  wait_for("replay");
  ann.press("Space");
  const std::uint32_t tick = replayed().state().tick;
  EXPECT_NEAR(ann.scene().state().tick - tick, 330, 60);
  party.run_for(5s);
  EXPECT_EQ(replayed().state().tick, tick);
  EXPECT_THAT(look(ann, "rewound"), HasSubstr("Live"));
  ann.press("End");
  EXPECT_EQ(ann.screen(), "game");
}

TEST_F(Watching, AReplayIsNotTakenAwayByTheEndOfItsGameOrTheStartOfTheNext) {
  watch({.mode = Mode::race, .options = {.minutes = 1}}, 2, 50s);
  const std::uint32_t game = ann.room().info.game_id;
  ann.press("Left");
  wait_for("replay");
  ann.press("Home");
  party.run_for(30s);
  EXPECT_NE(ann.room().info.game_id, game);
  EXPECT_NEAR(replayed().state().tick, 30 * ticks_per_second, 2);
}

TEST_F(Watching, InHideAndSeekShowsOnlyWhatTheGhostsSeeAlsoWhenRewound) {
  watch({.mode = Mode::versus, .options = {.sight = pacman::Sight::nearby}}, 2, 5s);
  const auto is_hidden = [](const gui::Scene& scene) {
    return gui::Veil(scene).clarity(scene.frame.pacmen[0]) == 0;
  };
  for (int player = 0; player < 3; ++player, ann.press("Down"))
    party.wait_for("him to be hidden", [&] { return is_hidden(ann.scene()); });
  ann.press("Left");
  wait_for("replay");
  party.wait_for("him to be hidden", [&] { return is_hidden(replayed()); });
}

TEST_F(Watching, MovesToTheNextRoomWithOneKey) {
  watch({}, 1, 1s);
  add_pupils(1, BotKind::greedy, "10.0.0.200", {"den"});
  party.run_for(1s);
  ann.press("Right");
  party.run_for(1s);
  EXPECT_EQ(ann.screen(), "game");
  EXPECT_EQ(ann.room().info.name, "den");
}

TEST(Highlights, AreTheGamesDeathsMealsAndLevels) {
  const protocol::Replay game(gui::record_game({.seed = 1}, "arcade", 3 * ticks_per_minute));
  gui::Highlights highlights(game);
  while (highlights.look_on(game, 1000) > 0) continue;
  const auto count = [&](gui::Highlight::Kind kind) {
    return std::ranges::count(highlights.found(), kind, &gui::Highlight::kind);
  };
  EXPECT_EQ(count(gui::Highlight::Kind::death), game.last_state().events.deaths);
  EXPECT_EQ(count(gui::Highlight::Kind::ghost_eaten), game.last_state().events.ghosts);
  EXPECT_EQ(count(gui::Highlight::Kind::level), game.last_state().level - 1);
  EXPECT_GT(highlights.found().size(), 3U);
}

}  // namespace
}  // namespace pacman::test
