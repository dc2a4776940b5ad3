// The broadcast view, with no key pressed. PACMAN_ROUNDS sets how many rounds each mode is watched
// for.

#include "client/gui/screens/broadcast.hpp"

#include "tests/client/gui/classroom.hpp"

namespace pacman::test {
namespace {

using Part = gui::Programme::Part;
using testing::HasSubstr;

class Broadcast : public Classroom {
 protected:
  void tune_in(const std::string& fragment) {
    ann.paste_link("10.0.0.200/" + fragment);
    wait_for("broadcast");
  }
  const gui::Programme& programme() const {
    return dynamic_cast<gui::BroadcastScreen&>(ann.app().screen()).programme();
  }
  void wait_for_part(Part part) {
    party.wait_for(
        "the next part", [&] { return programme().part() == part; }, 15min);
  }
};

struct Show {
  const char* name;
  protocol::GameChoice game;
  int players;
};

class Broadcasts : public Broadcast, public testing::WithParamInterface<Show> {};
INSTANTIATE_TEST_SUITE_P(
    , Broadcasts,
    testing::Values(Show{"coop", {.options = {.lives = 1}}, 6},
                    Show{"versus", {.mode = Mode::versus, .options = {.target = 2000}}, 8},
                    Show{"royale", {.mode = Mode::royale, .options = {.rounds = 1}}, 10},
                    Show{"race", {.mode = Mode::race, .options = {.minutes = 1}}, 8},
                    Show{"knockout", {.mode = Mode::knockout, .options = {.bots = 0}}, 6}),
    [](const auto& show) { return show.param.name; });

TEST_P(Broadcasts, HaveTheDecidingMomentOnScreenThenShowItSlowlyAndInvite) {
  prefix = std::string(GetParam().name) + "-";
  party.start_public_server({.default_game = {GetParam().game}});
  add_pupils(GetParam().players, BotKind::easy, "10.0.0.200");
  tune_in("#room=main&tv");
  const char* asked = std::getenv("PACMAN_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 1;
  int seen_live = 0;
  for (int round = 0; round < rounds; ++round) {
    party.wait_for(
        "play", [&] { return programme().part() == Part::round && programme().position() > 500; },
        1min);
    if (round == 0) look(ann, "tv-live");
    std::map<std::uint32_t, int> shown;
    for (; programme().part() == Part::round; party.run_frame())
      shown[static_cast<std::uint32_t>(programme().position())] = programme().game();
    ASSERT_EQ(programme().part(), Part::slow_replay);

    // A race is decided at its finish, in the winner's maze.
    gui::Shot shot = gui::deciding_moment(programme().tape()).value();
    if (GetParam().game.mode == Mode::race)
      shot.tick = programme().tape().game(0).first_state().last_tick;
    seen_live += shown.lower_bound(shot.tick)->second == shot.game ? 1 : 0;
    EXPECT_EQ(programme().game(), shot.game);
    party.run_for(4s);
    EXPECT_THAT(round == 0 ? look(ann, "tv-slow") : ann.drawn_text(), HasSubstr("Slow replay"));
    wait_for_part(Part::interval);
    EXPECT_THAT(round == 0 ? look(ann, "tv-interval") : ann.drawn_text(), HasSubstr("10.0.0.200"));
  }
  RecordProperty("seen_live", seen_live);
  EXPECT_GE(10 * seen_live, 9 * rounds);
}

TEST_F(Broadcast, WithNoRoomFindsAGameStaysUnnoticedAndOutlastsARestart) {
  party.start_public_server();
  tune_in("#tv");
  EXPECT_THAT(look(ann, "tv-empty"), HasSubstr("Waiting for players"));
  add_pupils(2, BotKind::greedy, "10.0.0.200", {.name = "den", .game = {.mode = Mode::race}});
  wait_for_part(Part::round);
  EXPECT_EQ(ann.room().info.name, "den");
  while (const auto line = pupils.front().session.take_chat()) EXPECT_NE(line->name, "Ann");

  party.kill_server();
  party.start_public_server();
  party.run_for(30s);
  const double position = programme().position();
  party.run_for(2s);
  EXPECT_EQ(programme().part(), Part::round);
  EXPECT_NEAR(programme().position() - position, 120, 1);
}

}  // namespace
}  // namespace pacman::test
