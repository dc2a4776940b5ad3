// Practice, its rewinding, and the trainer.

#include <gmock/gmock.h>

#include "client/gui/practice/patterns.hpp"
#include "client/gui/screens/practice.hpp"
#include "tests/client/gui/lone_player.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

class Practice : public LonePlayer {
 protected:
  const GameState& state() {
    return dynamic_cast<gui::PracticeScreen&>(ann.app().screen()).run().state();
  }
  void begin(const std::string& row) {
    ann.pick("play");
    ann.pick("practice");
    look(ann, "practice-menu");
    ann.pick(row);
  }
};

TEST(PracticeRun, RewindsToExactlyWhatWas) {
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  gui::PracticeRun run(rules, maze, new_game(rules, *maze, {.seed = 3}), 0);
  Bot bot(BotKind::greedy, 1);
  std::map<std::uint32_t, GameState> seen;
  for (const std::uint32_t back : {1, 59, 60, 61, 500, 7}) {
    for (int tick = 0; tick < 300; ++tick) {
      run.steer(bot.choose(rules, *maze, run.state(), 0));
      run.step();
      seen[run.state().tick] = run.state();
    }
    const std::uint32_t tick = run.state().tick - back;
    run.rewind_to(tick);
    ASSERT_EQ(run.state(), seen.at(tick));
  }
}

// A person presses each turn as soon as the last is made, and not on the published frame.
TEST(Trainer, EachPatternClearsItsLevelForSomebodyWhoPressesEarly) {
  for (const gui::Pattern& pattern : gui::published_patterns()) {
    const gui::Pacer route = gui::play_out(pattern);
    const protocol::Replay& game = route.game();
    ASSERT_EQ(game.last_state().phase, Phase::cleared);
    gui::PracticeRun run(game.rules(), game.header().maze, game.first_state(), 0);
    gui::Trainer trainer(route);
    while (!trainer.is_at_end(run)) {
      const Direction now = game.state_at(run.state().tick).pacmen[0].direction;
      const Direction next = game.state_at(run.state().tick + 1).pacmen[0].direction;
      const Direction soon = game.state_at(run.state().tick + 4).pacmen[0].direction;
      run.steer(next != now || soon == opposite(now) ? next : soon);
      run.step();
      ASSERT_FALSE(trainer.follow(run)) << run.state().tick;
    }
    EXPECT_EQ(run.state().phase, Phase::cleared);
  }
}

TEST_F(Practice, WaitsRewindsSlowsAndRestartsAndReachesNoTable) {
  open_page(ann, start_server());
  begin("start");
  const GameState start = state();
  party.run_for(2s);
  EXPECT_EQ(state(), start);
  look(ann, "practice");
  ann.press("Left");
  party.run_for(4s);
  const std::uint32_t far = state().tick;
  ann.app().handle_event(gui::event::KeyDown{"Backspace"});
  EXPECT_EQ(state().tick, far - 1);
  party.run_for(1s);
  ann.app().handle_event(gui::event::KeyUp{"Backspace"});
  const std::uint32_t rewound = state().tick;
  EXPECT_NEAR(far - rewound, 150, 30);
  ann.press(".");
  ann.press("Enter");
  party.run_for(2s);
  EXPECT_NEAR(state().tick - rewound, 60, 3);
  ann.press("R");
  EXPECT_EQ(state(), start);
  ann.press("Enter");
  party.run_for(2min);
  ASSERT_TRUE(is_finished(state()));
  ann.press("Escape");
  look(ann, "tools");
  ann.pick("leave");
  EXPECT_EQ(ann.screen(), "practice_menu");
  for (MemoryArchive* archive : {&party.archive(), &ann.machine.archive}) {
    EXPECT_TRUE(archive->scores()->entries().empty());
    EXPECT_TRUE(archive->replays.empty());
  }
}

TEST_F(Practice, TheTrainerSaysWhereTheRouteWasLeftUntilThatIsRewound) {
  begin("pattern 1");
  look(ann, "trainer");
  ann.press("Enter");
  party.run_for(3s);
  EXPECT_THAT(look(ann, "trainer-slip"), HasSubstr("The route goes down"));
  ann.press("R");
  EXPECT_EQ(ann.focus(), "Steer to go");
}

TEST_F(Practice, TakingOverGoesOnFromThatMomentAndCountsForNothing) {
  ann.pick("play");
  play_for(ann, "coop", 20s);
  const auto scores = ann.machine.archive.scores();
  ann.press("Escape");
  ann.pick("replays");
  ann.press("Enter");
  party.run_for(12s);
  ann.press("P");
  ann.pick("take_over");
  EXPECT_NEAR(state().tick, 12 * ticks_per_second, 5);
  EXPECT_EQ(state(), ann.machine.archive.replay(0).state_at(state().tick));
  ann.press("Up");
  party.run_for(2min);
  EXPECT_EQ(ann.machine.archive.scores(), scores);
  EXPECT_EQ(ann.machine.archive.replays.size(), 1U);
}

}  // namespace
}  // namespace pacman::test
