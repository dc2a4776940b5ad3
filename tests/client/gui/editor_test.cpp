// Drawing, keeping and sending mazes.

#include <gmock/gmock.h>

#include "client/gui/collection/kept_mazes.hpp"
#include "client/gui/screens/editor.hpp"
#include "client/gui/screens/sharing.hpp"
#include "client/gui/touch/gestures.hpp"
#include "tests/client/gui/lone_player.hpp"

namespace pacman::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Editor : public LonePlayer {
 protected:
  Editor() {
    ann.pick("play");
    ann.pick("mazes");
    ann.pick("new");
    look(ann, "new-maze");
    ann.pick("draw");
  }

  std::string kept_row(int y) {
    party.run_frame();
    return ann.machine.shelved.kept.at("mazes/my maze.txt").substr(std::size_t{20} * y, 19);
  }
  void drag(Tile from, Tile to) {
    using Phase = gui::Touch::Phase;
    ann.drawn_text();
    const gui::DraftPlace place =
        dynamic_cast<gui::EditorScreen&>(ann.app().screen()).place().value();
    gui::Gestures gestures;
    for (const auto& [phase, tile] :
         {std::pair(Phase::began, from), {Phase::moved, to}, {Phase::ended, to}}) {
      const gui::Vec at = place.area_of(tile).centre();
      for (const gui::Event& event :
           gestures.follow({phase, 1, at}, {40, false, ann.app().screen().is_held_at(at)}))
        ann.app().handle_event(event);
    }
  }
};

TEST(MazeDraft, AnEmptyOneOfAnySizeCanBePlayed) {
  for (int width = 11; width <= max_maze_side; ++width) {
    for (const int height : {11, 12, 63, 64})
      EXPECT_NO_THROW(parse_maze(gui::MazeDraft::empty(width, height).text()));
  }
}

TEST(KeptMazes, AnyNameIsAPlainFileAndNoMazeReplacesAnother) {
  MemoryShelf shelf;
  EXPECT_EQ(gui::keep_maze(shelf, "../a\\b:c", "1"), "___a_b_c.txt");
  EXPECT_EQ(gui::keep_maze(shelf, "Con", "1"), "Con_.txt");
  EXPECT_EQ(gui::keep_maze(shelf, "den", "1"), "den.txt");
  EXPECT_EQ(gui::keep_maze(shelf, "DEN", "2"), "DEN 2.txt");
  EXPECT_EQ(gui::keep_maze(shelf, "den", "1"), "den.txt");
}

TEST_F(Editor, AFingerDrawsInMirrorAndEachStrokeIsKeptAndCanBeUndone) {
  drag({2, 2}, {6, 2});
  EXPECT_EQ(kept_row(2), "# #####     ##### #");
  ann.press("Z");
  EXPECT_EQ(kept_row(2), "#                 #");
  ann.press("Y");
  EXPECT_EQ(kept_row(2), "# #####     ##### #");
  look(ann, "editor");
}

TEST_F(Editor, KeysDrawWhileEnterIsHeld) {
  ann.press("2");
  ann.app().handle_event(gui::event::KeyDown{"Enter"});
  ann.press("Right");
  ann.app().handle_event(gui::event::KeyUp{"Enter"});
  ann.press("Right");
  EXPECT_EQ(kept_row(1), "#..             ..#");
}

TEST_F(Editor, EveryMistakeIsMarkedOnItsTile) {
  ann.press("2");
  drag({1, 1}, {1, 2});
  ann.press("1");
  drag({2, 1}, {2, 3});
  drag({1, 3}, {1, 3});
  EXPECT_THAT(look(ann, "editor-mistakes"), HasSubstr("4 mistakes"));
  party.run_frame();
  std::vector<Tile> tiles;
  const gui::MazeDraft draft(ann.machine.shelved.kept.at("mazes/my maze.txt"));
  for (const auto& mistake : draft.mistakes()) tiles.push_back(mistake.tile);
  EXPECT_THAT(tiles, testing::ElementsAre(Tile{1, 1}, Tile{17, 1}, Tile{1, 2}, Tile{17, 2}));
}

TEST_F(Editor, AMazeTravelsByLinkIsChosenForARoomAndIsKeptByAGuest) {
  drag({2, 2}, {6, 2});
  ann.press("P");
  ann.pick("try");
  EXPECT_EQ(ann.screen(), "practice");
  ann.press("Escape");
  ann.pick("leave");
  ann.press("Escape");
  look(ann, "maze");
  ann.pick("copy");
  const std::string drawn = ann.machine.shelved.kept.at("mazes/my maze.txt");
  ann.press("Escape");
  party.run_for(5s);
  look(ann, "mazes");

  bob.paste_link(ann.machine.clipboard);
  bob.pick("keep");
  bob.pick("rename");
  bob.type("den");
  bob.press("Enter");
  EXPECT_THAT(bob.machine.shelved.kept,
              testing::ElementsAre(testing::Pair("mazes/den.txt", drawn)));

  bob.restart();
  bob.pick("host");
  bob.set("maze", "den");
  bob.pick("start");
  teacher.join({to_string(bob.machine.ip())});
  teacher.pick("more");
  teacher.pick("keep_maze");
  EXPECT_THAT(teacher.machine.shelved.kept, Contains(testing::Pair("mazes/den.txt", drawn)));
}

TEST_F(Editor, WithAFullDiskItSaysSoAndTheDrawingCanStillBeSent) {
  ann.machine.shelved.is_full = true;
  drag({2, 2}, {6, 2});
  party.run_frame();
  EXPECT_THAT(ann.drawn_text(), HasSubstr("No space"));
  ann.press("Escape");
  ann.pick("save");
  EXPECT_THAT(ann.machine.folder.files.at("my maze.txt"), HasSubstr("# #####     ##### #"));
}

}  // namespace
}  // namespace pacman::test
