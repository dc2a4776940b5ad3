// A big room through the real screens.

#include "tests/client/gui/classroom.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

class Classes : public Classroom, public testing::WithParamInterface<int> {
 protected:
  Classes() { prefix = std::to_string(GetParam()) + "-"; }
};
INSTANTIATE_TEST_SUITE_P(, Classes, testing::Values(2, 24, 100), testing::PrintToStringParamName());

TEST_P(Classes, ARaceShowsEachTheirPlaceAndTheProjectorItsLinkThroughout) {
  const std::string count = std::to_string(GetParam());
  open_room({.mode = Mode::race, .options = {.minutes = 1}}, GetParam(), BotKind::easy);
  EXPECT_THAT(look(ann, "race-lobby"), HasSubstr("Ann (you)"));
  EXPECT_THAT(look(teacher, "race-lobby-host"), HasSubstr("10.0.0.1"));
  teacher.pick("start");
  wait_for("game");
  EXPECT_THAT(look(ann, "race-start"), HasSubstr("Swipe to steer"));
  party.run_for(12s);
  EXPECT_THAT(look(ann, "race-game"), HasSubstr("/" + count));
  EXPECT_THAT(look(teacher, "race-game-host"), HasSubstr("10.0.0.1"));
  wait_for("results");
  EXPECT_THAT(look(ann, "race-results"), HasSubstr("in the table"));
  EXPECT_THAT(look(teacher, "race-results-host"), HasSubstr("10.0.0.1"));

  ann.pick("table");
  ann.wait_for_screen("table");
  EXPECT_EQ(ann.focus(), "own");
  EXPECT_THAT(look(ann, "table"), HasSubstr("Ann"));
  ann.press("Escape");
  for (const char* screen : {"people", "chat", "watch_the_replay"}) {
    ann.pick(screen);
    party.run_for(500ms);
    look(ann, screen);
    ann.press("Escape");
  }
  teacher.visit().request(protocol::EndEvening{});
  wait_for("standings");
  EXPECT_THAT(look(ann, "standings"), HasSubstr("Ann"));
}

TEST_P(Classes, AKnockoutShowsWhoAttacksAndHowManyAreLeft) {
  open_room({.mode = Mode::knockout, .options = {.skill = Skill::easy}}, GetParam(),
            BotKind::random);
  teacher.pick("start");
  wait_for("game");
  EXPECT_THAT(look(ann, "knockout-start"), HasSubstr("last one alive"));
  party.wait_for(
      "an attack", [&] { return ann.scene().state().trouble.sent > 0; }, 2min);
  party.run_for(200ms);
  EXPECT_THAT(look(ann, "knockout-attack"),
              testing::AllOf(HasSubstr("Attacker"), HasSubstr("Target"), HasSubstr("LEFT")));
  look(teacher, "knockout-game-host");
  wait_for("results");
  EXPECT_THAT(look(ann, "knockout-results"), HasSubstr("Ann"));
}

TEST_F(Classroom, HeatsLeadToATableAndAFinalThatEverybodyWatches) {
  prefix = "24-";
  open_room({.mode = Mode::royale, .options = {.rounds = 1}}, 24, BotKind::random);
  EXPECT_THAT(look(ann, "heats-lobby"), HasSubstr("6 heats"));
  ann.steer_by(BotKind::idle);
  teacher.pick("start");
  wait_for("game");
  look(ann, "heats-game");
  look(teacher, "heats-game-host");
  wait_for("results");
  EXPECT_THAT(look(ann, "heats-results"), HasSubstr("in the table"));
  EXPECT_THAT(look(teacher, "heats-results-host"), HasSubstr("100 points"));
  teacher.pick("final");
  wait_for("game");
  EXPECT_THAT(look(teacher, "final-host"), HasSubstr("Watching the final"));
  EXPECT_EQ(ann.room().info.players.size(), 4U);
  wait_for("results");
  EXPECT_THAT(look(ann, "final-results"), HasSubstr("The final"));
}

TEST_F(Classroom, WhoeverWaitsIsToldTheirPlaceInLineAndWhoIsNext) {
  open_room({.mode = Mode::royale, .options = {.overflow = Overflow::turns}}, 7, BotKind::idle);
  EXPECT_THAT(look(ann, "turns-lobby"), HasSubstr("You are 3rd in line"));
  EXPECT_THAT(look(teacher, "turns-lobby-host"), HasSubstr("Next: Sam5, Ingrid6, Ann"));
  teacher.pick("start");
  wait_for("game");
  EXPECT_THAT(look(ann, "turns-game"), HasSubstr("You are 3rd in line"));
}

TEST_F(Classroom, OnTheSofaEachHasAMazeOfTheirOwnAndSteersOnlyThat) {
  ann.restart({.people = 3});
  ann.app().context().navigator().play(protocol::plan_builtin({.mode = Mode::knockout}).value());
  wait_for("game");
  party.run_for(4s);
  ann.press("D");
  party.run_for(1s);
  const client::Party& sofa = ann.visit().party();
  ASSERT_EQ(sofa.shown_sessions().size(), 3U);
  for (std::size_t person = 0; person < 3; ++person) {
    EXPECT_EQ(sofa.shown_for(person).view().confirmed->seats[0].turn,
              person == 1 ? Direction::right : Direction::left);
  }
  EXPECT_THAT(look(ann, "sofa"), testing::AllOf(HasSubstr("Ann"), HasSubstr("Player 3")));
}

TEST_F(Classroom, AKnockoutAloneHasSpikesToSeeAndIsContinuedAfterAReload) {
  ann.steer_by(BotKind::hard);
  ann.pick("play");
  ann.pick("knockout");
  wait_for("game");
  party.wait_for(
      "spikes", [&] { return ann.scene().state().trouble.spikes[3].age > 0; }, 3min);
  party.run_for(500ms);
  look(ann, "knockout-spikes");
  const std::uint32_t tick = ann.scene().state().tick;
  ann.reload();
  ann.pick("continue");
  wait_for("game");
  EXPECT_NEAR(ann.scene().state().tick, tick, 60);
  EXPECT_GT(ann.scene().state().trouble.received, 0);
}

}  // namespace
}  // namespace pacman::test
