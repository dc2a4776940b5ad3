// The daily challenge, with a server and without.

#include <gmock/gmock.h>

#include "client/gui/screens/sharing.hpp"
#include "protocol/daily.hpp"
#include "tests/client/gui/lone_player.hpp"

namespace pacman::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Daily = LonePlayer;

TEST_F(Daily, TravelsByLinkBetweenTwoPeopleWithNoServer) {
  open_page(ann);
  ann.pick("daily");
  EXPECT_THAT(look(ann, "daily-new"), AllOf(HasSubstr("1 Jan"), HasSubstr("Not played yet")));
  ann.steer_by(BotKind::greedy);
  ann.pick("play");
  reach(ann, "results");
  const std::uint32_t score = ann.room().results.standings.at(0).score;
  ann.pick("copy_run");
  EXPECT_THAT(ann.machine.clipboard, AllOf(HasSubstr("daily 2027-01-01: " + std::to_string(score)),
                                           HasSubstr("https://pac.example/#replay=1")));

  bob.machine.settings_text.reset();
  open_page(bob);
  gui::open_link(bob.app().context(), ann.machine.clipboard);
  party.run_for(20s);
  ASSERT_EQ(bob.screen(), "replay");
  EXPECT_THAT(look(bob, "shared-replay"), HasSubstr("Race it"));
  bob.press("P");
  look(bob, "replay-menu");
  bob.pick("race");
  bob.type("Bob");
  bob.press("Enter");
  bob.steer_by(BotKind::survivor);
  party.run_for(20s);
  EXPECT_GT(bob.scene().pacer.value().score, 0U);
  EXPECT_THAT(look(bob, "racing"), AllOf(HasSubstr("Ann"), HasSubstr("/2")));
  reach(bob, "results");
  EXPECT_THAT(look(bob, "raced"), HasSubstr("Ann"));
  bob.pick("copy_run");
  const auto back =
      std::get<protocol::SharedReplay>(protocol::parse_shared_link(bob.machine.clipboard).value());
  EXPECT_EQ(protocol::RoundReplay(back.file).score(), bob.room().results.standings.at(0).score);
}

TEST_F(Daily, OverThreeDaysAndAcrossMidnightNothingIsLostOrMisdated) {
  const protocol::Link server = start_server();
  open_page(ann, server);
  ann.pick("daily");
  play_for(ann, "play", 20s);

  set_time(new_year + 2 * a_day - 10);
  party.stop_server_for_restart();
  open_page(ann, start_server());
  ann.pick("daily");
  party.run_for(1s);
  EXPECT_THAT(ann.summary(),
              AllOf(HasSubstr("2 Jan"), HasSubstr("Not played"), HasSubstr("1 day in a row")));
  play_for(ann, "play", 30s);
  EXPECT_THAT(ann.summary(),
              AllOf(HasSubstr("3 Jan"), HasSubstr("Not played"), HasSubstr("2 days in a row")));
  play_for(ann, "play", 10s);
  EXPECT_THAT(look(ann, "daily"), AllOf(HasSubstr("3 days in a row"), HasSubstr("You are 1st")));

  std::vector<std::string> days;
  for (const protocol::HighScore& score : party.archive().scores()->listed()) {
    days.push_back(score.maze_name);
    EXPECT_THAT(ann.machine.shelved.kept.at("daily/" + score.maze_name + ".json"),
                HasSubstr(std::to_string(score.score)));
  }
  EXPECT_THAT(days, testing::UnorderedElementsAre("2027-01-01", "2027-01-02", "2027-01-03"));

  set_time(new_year + 4 * a_day);
  open_page(ann);
  ann.pick("daily");
  ann.pick("2027-01-04");
  play_for(ann, "play", 10s);
  ann.press("Escape");
  party.run_for(1s);
  EXPECT_THAT(ann.summary(), Not(HasSubstr("in a row")));
}

TEST_F(Daily, OnAServerGoesByItsClockAndRacesItsBest) {
  const protocol::Link server = start_server();
  open_page(bob, server);
  bob.pick("daily");
  play_for(bob, "play", 20s);

  ann.machine.archive.calendar = calendar(3 * a_day);
  open_page(ann, server);
  ann.pick("daily");
  ann.pick("play");
  reach(ann, "game");
  EXPECT_EQ(protocol::daily_of(ann.room().game), protocol::parse_date("2027-01-01"));
  EXPECT_EQ(ann.scene().pacer.value().name.english(), "Bob");
}

TEST_F(Daily, OfAnotherDayReachesNoTableOfAServer) {
  open_page(ann, start_server());
  ann.steer_by(BotKind::greedy);
  for (const std::int64_t days : {-1, 1}) {
    ann.app().context().navigator().play(
        protocol::plan_builtin(protocol::daily_game(protocol::day_at(now() + days * a_day)))
            .value());
    reach(ann, "game");
    party.run_for(10s);
    ASSERT_TRUE(ann.room().info.is_lone);
    end_game(ann);
  }
  EXPECT_THAT(party.archive().scores()->entries(), testing::IsEmpty());
}

}  // namespace
}  // namespace pacman::test
