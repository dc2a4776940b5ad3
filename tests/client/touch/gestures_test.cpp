#include "client/gui/touch/gestures.hpp"

#include <gmock/gmock.h>

namespace pacman::gui {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Phase = Touch::Phase;

class Fingers : public testing::Test {
 protected:
  void touch(Phase phase, Vec at, int finger = 0) {
    for (const Event& event : gestures_.follow({phase, finger, at}, surface_)) note(event);
  }

  // Touches the first corner, and moves through the others a pixel at a time.
  void drag(const std::vector<Vec>& corners, int finger = 0) {
    touch(Phase::began, corners.front(), finger);
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
      const Vec way = corners[leg] - corners[leg - 1];
      for (int pixel = 1; to_float(pixel) <= length(way); ++pixel) {
        touch(Phase::moved, corners[leg - 1] + normalized(way) * to_float(pixel), finger);
      }
    }
  }

  Gestures::Surface surface_{.finger_size = 40, .steering = true};
  std::vector<std::string> seen_;
  Vec clicked_;
  Vec scrolled_;
  Vec dragged_to_;

 private:
  void note(const Event& event) {
    if (const auto* key = std::get_if<event::KeyDown>(&event)) seen_.push_back("+" + key->place);
    if (const auto* key = std::get_if<event::KeyUp>(&event)) seen_.push_back("-" + key->place);
    if (const auto* wheel = std::get_if<event::Scrolled>(&event)) {
      scrolled_ = scrolled_ + wheel->notches;
    }
    if (const auto* drag = std::get_if<event::Dragged>(&event)) dragged_to_ = drag->at;
    if (const auto* click = std::get_if<event::MouseDown>(&event)) {
      seen_.emplace_back("+click");
      clicked_ = click->at;
    }
    if (std::holds_alternative<event::MouseUp>(event)) seen_.emplace_back("-click");
  }

  Gestures gestures_;
};

TEST_F(Fingers, ATapThatWobblesClicksWhereItLanded) {
  drag({{100, 100}, {106, 104}});
  EXPECT_THAT(seen_, IsEmpty());
  touch(Phase::ended, {106, 104});
  EXPECT_THAT(seen_, ElementsAre("+click", "-click"));
  EXPECT_EQ(clicked_, (Vec{100, 100}));
}

TEST_F(Fingers, ASwipeSteersBeforeTheFingerLifts) {
  drag({{100, 100}, {87, 102}});
  EXPECT_THAT(seen_, ElementsAre("+Left"));
  touch(Phase::ended, {87, 102});
  EXPECT_THAT(seen_, ElementsAre("+Left", "-Left"));
}

TEST_F(Fingers, AFlickWithNoMovesBetweenItsEndsSteers) {
  touch(Phase::began, {100, 100});
  touch(Phase::ended, {104, 160});
  EXPECT_THAT(seen_, ElementsAre("+Down", "-Down"));
}

TEST_F(Fingers, OneStrokeTurnsEveryCornerThatItDraws) {
  drag({{100, 100}, {300, 100}, {300, 70}, {270, 70}, {300, 70}});
  EXPECT_THAT(seen_, ElementsAre("+Right", "-Right", "+Up", "-Up", "+Left", "-Left", "+Right"));
}

TEST_F(Fingers, AnArcThatDriftsPastTheDiagonalKeepsItsWay) {
  drag({{0, 0}, {40, 5}, {80, 40}, {110, 78}});
  EXPECT_THAT(seen_, ElementsAre("+Right"));
}

TEST_F(Fingers, ASecondThumbTakesOverAndTheFirstDoesNotComeBack) {
  drag({{50, 100}, {50, 50}}, 1);
  drag({{300, 100}, {350, 100}}, 2);
  touch(Phase::ended, {350, 100}, 2);
  touch(Phase::ended, {50, 50}, 1);
  EXPECT_THAT(seen_, ElementsAre("+Up", "-Up", "+Right", "-Right"));
}

TEST_F(Fingers, ATouchThatTheSystemTakesAwayNeitherClicksNorStaysHeld) {
  touch(Phase::began, {10, 10});
  touch(Phase::cancelled, {10, 10});
  drag({{100, 100}, {100, 150}});
  touch(Phase::cancelled, {0, 0});
  EXPECT_THAT(seen_, ElementsAre("+Down", "-Down"));
}

TEST_F(Fingers, AListFollowsADragByANotchForEachFingerSizeAndIsNotClicked) {
  surface_.steering = false;
  drag({{100, 300}, {100, 180}});
  touch(Phase::ended, {100, 180});
  EXPECT_NEAR(scrolled_.y, -3, 0.3);
  EXPECT_THAT(seen_, IsEmpty());
}

TEST_F(Fingers, ASidewaysDragStaysOnItsRowAndNeitherScrollsNorClicks) {
  surface_.steering = false;
  drag({{100, 300}, {150, 300}, {200, 380}});
  touch(Phase::ended, {200, 380});
  EXPECT_EQ(dragged_to_, (Vec{200, 300}));
  EXPECT_EQ(scrolled_, Vec{});
  EXPECT_THAT(seen_, IsEmpty());
}

TEST_F(Fingers, ASwipeThatOutlastsTheGameLetsGoAndPicksNothing) {
  drag({{100, 100}, {150, 100}});
  surface_.steering = false;
  touch(Phase::ended, {150, 100});
  EXPECT_THAT(seen_, ElementsAre("+Right", "-Right"));
}

TEST_F(Fingers, OneThatWasNeverSeenToLandIsIgnored) {
  touch(Phase::moved, {500, 500});
  touch(Phase::ended, {500, 500});
  EXPECT_THAT(seen_, IsEmpty());
}

}  // namespace
}  // namespace pacman::gui
