// The first run, the title, and the games that it offers to somebody alone.

#include <gmock/gmock.h>

#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/results.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Title : public testing::Test {
 protected:
  void play(const std::string& mode) {
    ann.pick("play");
    ann.pick(mode);
    ann.wait_for_screen("game");
    party.run_for(1s);
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
};

TEST_F(Title, TheFirstRunAsksForANameAndLaterOnesDoNot) {
  Player& newcomer = party.add_player("");
  ASSERT_EQ(newcomer.screen(), "name");
  newcomer.type("\u200B");
  newcomer.press("Enter");
  ASSERT_EQ(newcomer.screen(), "name");
  newcomer.app().handle_event(gui::event::FieldEdited{" Zoë "});
  newcomer.press("Enter");
  newcomer.restart();
  EXPECT_EQ(newcomer.screen(), "title");
  EXPECT_EQ(newcomer.app().context().player_name(), "Zoë");
}

TEST_F(Title, ALinkWaitsForANameAndThenLeadsToTheLobby) {
  party.start_server();
  Player& newcomer = party.add_player("");
  newcomer.press("Escape");
  newcomer.app().context().navigator().follow(protocol::parse_link("http://10.0.0.200:19800/"));
  newcomer.wait_for_screen("name");
  newcomer.type("Cy");
  newcomer.press("Enter");
  party.run_for(1s);
  EXPECT_EQ(newcomer.screen(), "lobby");
  EXPECT_EQ(newcomer.room().info.players.at(0).name, "Cy");
}

TEST_F(Title, OffersOnlyWhatThePlatformCanDo) {
  ann.machine.can = {.host_others = false, .other_servers = false, .quit = false};
  ann.restart();
  EXPECT_THAT(ann.rows(),
              ElementsAre("play", "daily", "replays", "high_scores", "how_to_play", "settings"));
  ann.restart({.link = protocol::Link{party.start_server().address()}});
  ann.pick("join");
  ann.wait_for_screen("lobby");
}

TEST_F(Title, VersusAndRoyaleAloneHaveBotsAndOpenNoPort) {
  for (const char* mode : {"versus", "royale"}) {
    ann.restart();
    play(mode);
    const auto& seats = ann.scene().state().seats;
    EXPECT_GE(std::count_if(seats.begin(), seats.end(),
                            [](const Seat& seat) { return seat.occupant == Occupant::bot; }),
              2);
    EXPECT_EQ(party.network.open_sockets(), 0U);
  }
  ann.restart();
  ann.pick("play");
  EXPECT_EQ(ann.focus(), "royale");
}

TEST_F(Title, TheBotsThatALonePlayerIsGivenAreNotRemembered) {
  play("versus");
  ann.press("Escape");
  for (const char* id : {"end_the_game", "yes", "change_game", "rules", "done"}) ann.pick(id);
  EXPECT_EQ(ann.app().context().settings().game.rules, RuleSet::casual);
  EXPECT_EQ(ann.app().context().settings().game.options().bots, usual_bots);
}

TEST_F(Title, ARoundThatOnlyBotsAreLeftInCanBeSkipped) {
  play("royale");
  party.wait_for(
      "the offer", [&] { return ann.focus() == "Skip the round"; }, 3min);
  const int round = ann.scene().state().round;
  ann.press("Enter");
  party.wait_for(
      "the next round", [&] { return ann.scene().state().round > round; }, 5s);
}

TEST_F(Title, ASoloGameIsNotCalledCoopAndItsScoreHasADate) {
  play("coop");
  ann.wait_for_screen("results");
  party.run_for(1s);
  EXPECT_THAT(ann.summary(), HasSubstr("You made the high scores: no. 1"));
  EXPECT_THAT(ann.summary(), Not(HasSubstr("coop")));
  ann.pick("leave");
  ann.press("Escape");
  ann.pick("high_scores");
  ann.go_to("1");
  EXPECT_THAT(ann.summary(), HasSubstr("solo · arcade rules"));
  EXPECT_THAT(ann.drawn_text(), HasSubstr(" · 1 Jan"));
  EXPECT_EQ(ann.machine.hosted_server(), nullptr);
  ann.press("Escape");
  EXPECT_EQ(ann.screen(), "title");
}

TEST_F(Title, SoloTeamsAndProgramsHaveTablesOfTheirOwn) {
  for (const auto& [name, players, bot] :
       {std::tuple("Solo", 1, false), std::tuple("Team", 4, false), std::tuple("Program", 1, true)})
    ann.machine.archive.submit_score(
        0, {.name = name, .score = 10, .maze_name = "arcade", .players = players, .bot = bot}, {});
  ann.machine.archive.commit();
  ann.pick("high_scores");
  for (const auto& [table, row] :
       {std::pair("solo · arcade rules", "1.  Solo"), std::pair("coop · arcade rules", "1.  Team"),
        std::pair("solo · arcade rules · played by programs", "1.  Program")}) {
    EXPECT_THAT(ann.summary(), testing::EndsWith(table));
    EXPECT_THAT(ann.rows(), ElementsAre("table", "period", "1", "back"));
    EXPECT_THAT(ann.drawn_text(), HasSubstr(row));
    ann.press("Right");
  }
}

TEST_F(Title, ARandomRoomOpensTheTableThatItsScoreWentTo) {
  ann.app().context().settings().game.maze = "random";
  play("coop");
  ann.wait_for_screen("results");
  party.run_for(1s);
  ASSERT_THAT(ann.summary(), HasSubstr("You made the high scores"));
  ann.pick("more");
  ann.pick("high_scores");
  party.run_for(1s);
  EXPECT_THAT(ann.drawn_text(), HasSubstr("1.  Ann"));
}

TEST_F(Title, VersusAgainstBotsAsOfferedCounts) {
  play("versus");
  EXPECT_TRUE(ann.room().ranked);
}

TEST_F(Title, ReplaysGiveALoserTheirOwnScoreAndBotsCountFromOne) {
  ann.app().context().settings().game.options_by_mode[1].target = 1000;
  play("versus");
  ann.wait_for_screen("results");
  party.run_for(1s);
  ASSERT_NE(ann.room().results.winner, 0);
  EXPECT_THAT(ann.drawn_text(),
              testing::AllOf(HasSubstr("Bot 1"), HasSubstr("Bot 2"), Not(HasSubstr("Bot 3"))));
  const std::string score = std::to_string(ann.scene().state().seats[0].score);
  ann.restart();
  ann.pick("replays");
  EXPECT_THAT(ann.drawn_text(),
              testing::AllOf(HasSubstr("A bot won"), HasSubstr("Ann: " + score + " points")));
}

TEST_F(Title, HowToPlayHasAPageForEachMode) {
  ann.pick("how_to_play");
  std::vector<std::string> topics;
  for (; topics.size() < 6; ann.press("Right"))
    topics.push_back(ann.app().screen().value().english());
  EXPECT_THAT(topics, testing::IsSupersetOf({"Steering", "Coop", "Versus", "Royale"}));
}

TEST_F(Title, JoinPutsTheFocusOnAGameThatItFoundButTypingStillGoesToTheField) {
  party.start_server();
  ann.pick("join");
  party.run_for(1s);
  ASSERT_EQ(ann.focus(), "found 10.0.0.200:19800");
  ann.act({{.command = gui::Command::down, .key = "S", .text = "s"}});
  party.run_for(1s);
  ASSERT_TRUE(ann.app().screen().typing());
  EXPECT_EQ(ann.app().screen().field()->text, "s");
}

TEST_F(Title, ThePickerPreviewsEveryMazeARandomOneToo) {
  gui::GamePreferences chosen;
  gui::GamePicker picker(ann.app().context(), chosen);
  BoxTypesetter typesetter;
  gui::Canvas canvas(typesetter);
  std::map<std::string, std::vector<gui::Colour>> previews;
  for (std::size_t i = 0; i <= builtin_maze_names().size(); ++i) {
    canvas.begin({640, 480});
    picker.draw_preview(canvas, {0, 0, 200, 140});
    const std::vector<gui::Colour>& pixels = canvas.batches().at(0).picture->pixels;
    for (const auto& [name, earlier] : previews) EXPECT_TRUE(pixels != earlier) << name;
    previews[picker.plan().maze_name] = pixels;
    picker.main_rows().at(2).step(1);
  }
  EXPECT_TRUE(previews.contains("random"));
}

TEST(Results, SayWhoCaughtOrAteWhomWithThePeopleFirst) {
  const Catch::Actor ann{0, Role::pacman};
  const Catch::Actor bob{1, Role::blinky};
  const Catch::Actor bot{2, Role::pacman};
  const Catch::Actor pinky{no_seat, Role::pinky};
  const auto caught = [](Catch::Actor catcher, Catch::Actor victim, int count) {
    return protocol::CatchCount{{}, catcher.seat, catcher.role, victim.seat, victim.role, count};
  };
  const protocol::Results results{
      .standings = {{.seat = 0, .name = "Ann"}, {.seat = 1, .name = "Bob"}, {.seat = 2}},
      .catches = {caught(pinky, bot, 9), caught(pinky, ann, 4), caught(bob, ann, 3),
                  caught(ann, bob, 1)}};
  std::vector<std::string> lines;
  for (const Sentence& line : gui::describe_catches(results, 3)) lines.push_back(line.english());
  EXPECT_THAT(lines, ElementsAre("Bob caught Ann ×3", "Ann ate Bob", "Pinky caught Ann ×4"));
}

}  // namespace
}  // namespace pacman::test
