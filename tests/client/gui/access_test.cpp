// Languages, larger text, stereo, the cross and a slower game.

#include <gmock/gmock.h>

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/practice.hpp"
#include "client/gui/touch/gestures.hpp"
#include "tests/client/gui/classroom.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

using Access = Classroom;

TEST(Language, IsTheFirstOfTheSystemsThatWeHave) {
  EXPECT_EQ(gui::preferred_language("nl-BE:pt_BR.UTF-8:en").code, "pt");
  EXPECT_EQ(gui::preferred_language("ZH-Hans").code, "zh");
  EXPECT_EQ(gui::preferred_language("en-GB:de").code, "en");
  EXPECT_EQ(gui::preferred_language("C").code, "en");
}

TEST_F(Access, TheChosenLanguageIsKeptAndAFlagOverridesItForOneRun) {
  ann.restart({.system_languages = "de_AT"});
  EXPECT_THAT(ann.drawn_text(), HasSubstr("Spielen"));
  ann.pick("settings");
  ann.set("language", "Español");
  ann.restart({.language = "fr", .system_languages = "de_AT"});
  EXPECT_THAT(ann.drawn_text(), HasSubstr("Jouer"));
  ann.restart({.system_languages = "de_AT"});
  EXPECT_THAT(ann.drawn_text(), HasSubstr("Jugar"));
}

TEST_F(Access, InArabicARowsLabelIsOnTheRightAndASliderFillsLeftwards) {
  ann.restart({.language = "ar"});
  ann.pick("settings");
  ann.go_to("volume");
  const std::string label = ann.app().context().translate(tr("Keys"));
  const auto lines = ann.drawn_lines();
  EXPECT_GT(
      std::ranges::find(lines, label, [](const auto& line) { return line.first; })->second.right(),
      400);
  ann.press("Left");
  EXPECT_EQ(ann.app().context().settings().volume, 90);
  ann.click("keys");
  EXPECT_EQ(ann.screen(), "keys");
}

TEST_F(Access, TextIsAsLargeOnItsSideAndDoublesOnRequest) {
  const auto unit = [this](gui::Vec size, int percent) {
    canvas.begin(size, {.percent = percent});
    return canvas.unit();
  };
  canvas.set_pixel_ratio(3);
  EXPECT_EQ(unit({2532, 1170}, 100), unit({1170, 2532}, 100));
  canvas.set_pixel_ratio(1);
  for (const gui::Vec size : {gui::Vec{360, 560}, {844, 390}, {1920, 1080}})
    EXPECT_EQ(unit(size, 200), 2 * unit(size, 100));
}

TEST_F(Access, JapaneseBreaksAnywhereButBeforeAFullStop) {
  canvas.begin({200, 240});
  EXPECT_THAT(gui::wrap_text(canvas, std::string("あ いうえ。お"), {.max_width = 5 * 13}),
              testing::ElementsAre("あ いう", "え。お"));
}

TEST(Stereo, TheSirenComesFromTheSideOfANearGhost) {
  const auto loudness = [](int pixels_right) {
    GameState state = new_game(rules_for(RuleSet::arcade), *builtin_maze("arcade"), {});
    state.ghosts[blinky].position = moved(state.pacmen[0].position, Direction::right, pixels_right);
    gui::Mixer mixer;
    mixer.set_drone({gui::Drone::Kind::siren}, gui::pan_for(state, 0));
    std::vector<std::int16_t> samples(gui::sample_rate);
    mixer.render(samples);
    std::array<double, 2> sums{};
    for (std::size_t at = 0; at < samples.size(); ++at) sums[at % 2] += std::abs(samples[at]);
    return sums[1] / sums[0];
  };
  EXPECT_GT(loudness(24), 5);
  EXPECT_LT(loudness(-24), 0.2);
  EXPECT_EQ(loudness(100), 1);
}

TEST_F(Access, TheCrossSteersOnEitherSideAndSwipesDoNot) {
  gui::Settings& settings = ann.app().context().settings();
  settings.cross = true;
  ann.pick("play");
  ann.pick("coop");
  wait_for("game");
  ann.app().context().set_finger_size(40);
  const auto touch = [&](gui::Vec from, gui::Vec to) {
    gui::Gestures gestures;
    using Phase = gui::Touch::Phase;
    for (const gui::Touch& each :
         {gui::Touch{Phase::began, 1, from}, {Phase::moved, 1, to}, {Phase::ended, 1, to}}) {
      for (const gui::Event& event :
           gestures.follow(each, {40, true, false, ann.app().cross({640, 480})}))
        ann.app().handle_event(event);
    }
    party.run_for(200ms);
    return ann.scene().state().seats[0].turn;
  };
  EXPECT_EQ(touch({320, 200}, {320, 100}), Direction::left);
  EXPECT_EQ(touch({560, 316}, {560, 316}), Direction::up);
  settings.cross_on_the_left = true;
  EXPECT_EQ(touch({125, 360}, {125, 360}), Direction::right);
  look(ann, "cross");
}

TEST_F(Access, ASlowedGameIsPracticeAtThatSpeed) {
  ann.pick("settings");
  ann.pick("access");
  ann.set("speed", "50%");
  ann.restart();
  ann.pick("play");
  ann.pick("royale");
  const gui::PracticeRun& run = dynamic_cast<gui::PracticeScreen&>(ann.app().screen()).run();
  ann.press("Up");
  party.run_for(2s);
  EXPECT_EQ(run.state().mode, Mode::royale);
  EXPECT_NEAR(run.state().tick - run.first_tick(), 60, 3);
}

}  // namespace
}  // namespace pacman::test
