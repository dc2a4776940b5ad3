// Maze files and inputs files, as people really save them.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>
#include <pacman/script.hpp>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

const std::string small =
    "#########\n"
    "#o..P...#\n"
    "#.##-##.#\n"
    " .#GGG#. \n"
    "#.#####.#\n"
    "#.......#\n"
    "#########\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

template <typename Parse>
std::string refusal(Parse parse, const std::string& text) {
  try {
    parse(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

/// A house at the top of a square room with that many dots.
std::string room(int width, int height, int dots) {
  std::vector<std::string> rows(height, '#' + std::string(width - 2, ' ') + '#');
  rows[0].replace(1, 3, "#G#");
  rows[1].replace(1, 3, "#-#");
  rows[2][2] = 'P';
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  for (auto at = text.size(); at > 0 && dots > 0; --at) {
    if (text[at - 1] == ' ' && dots-- > 0) text[at - 1] = '.';
  }
  return text;
}

TEST(MazeFile, LoadsAlikeHoweverItWasSaved) {
  for (const std::string& variant :
       {replaced(small, "\n", "\r\n"), replaced(small, "\n", "\r"), "\xEF\xBB\xBF" + small,
        "\n  \n" + small + "\n \n", replaced(small, "\n", "   \n"), replaced(small, " \n", "\n"),
        "  " + replaced(small, "\n", "\n  "), replaced(small, "o", "O"),
        small.substr(0, small.size() - 1),
        "; caf\xC3\xA9\t!\n" + replaced(small, "#\n#.#####", "#\n; note\n#.#####")}) {
    EXPECT_EQ(parse_maze(variant)->text(), small) << variant;
  }
}

TEST(MazeFile, IsRefusedWithTheLineTheColumnAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: the file holds no maze"},
      {"; only\n\n", "line 1, column 1: the file holds no maze"},
      {replaced(small, "o", "x"), "line 2, column 2: 'x' is not a mark"},
      {"; c\n\n" + replaced(small, "o", "\x1B"), "line 4, column 2: control character 27"},
      {replaced(small, "o", "\xC2\xB7"), "line 2, column 2: a character that is not plain ASCII"},
      {replaced(small, "o", "\t"), "line 2, column 2: a tab"},
      {"\xFF\xFE#", "line 1, column 1: the file is in UTF-16"},
      {replaced(small, "P", "."), "line 1, column 1: the maze has no start"},
      {replaced(small, "o", "P"), "line 2, column 5: one 'P' too many"},
      {replaced(small, ".P.", "PPP"), "line 2, column 6: one 'P' too many"},
      {replaced(small, ".P.", "#P#"), "line 2, column 5: the start is walled in"},
      {replaced(small, "GGG", "###"), "line 1, column 1: the maze has no ghost house"},
      {replaced(small, "-", "#"), "line 4, column 4: the house has no door"},
      {replaced(small, "GGG", "G#G"), "line 4, column 5: the house must be one rectangle"},
      {replaced(small, "##-", "-#-"), "line 3, column 5: one '-' too many; the house has one door"},
      {replaced(small, "##-", "-##"), "line 3, column 3: the door needs"},
      {replaced(small, "G#.", "G.."), "line 4, column 6: the house is open"},
      {replaced(small, "#.......#", "#.##.##.#"), "line 6, column 5: this dot cannot be reached"},
      {replaced(small, "#.......#", "#.##2##.#"), "line 6, column 5: this '2' cannot be reached"},
      {replaced(small, ". \n", ".#\n"), "line 4, column 1: this edge is open"},
      {replaced(small, "#\n#.##-", "#\n\n#.##-"), "line 3, column 1: a blank line"},
      {replaced(replaced(small, ".", " "), "o", " "), "line 1, column 1: the maze has no dots"},
      {room(65, 5, 1), "line 1, column 65: more than 64 columns"},
      {room(6, 65, 1), "line 65, column 1: more than 64 rows"},
      {room(64, 64, 2049), "line 64, column 63: more than 2048 dots"},
      {small + std::string(max_maze_bytes, '\n'),
       "line 1, column 1: the file is larger than 64 KiB"},
  };
  for (const auto& [text, start] : cases) {
    EXPECT_EQ(refusal(parse_maze, text).substr(0, start.size()), start);
  }
}

std::string with_house(const std::string& top, const std::string& inside) {
  return "###########\n#o.......o#\n#." + top + ".#\n#." + inside +
         ".#\n#.#######.#\n#....P....#\n###########\n";
}

// The text is what a server sends, so it has to be the drawing that release 1 reads.
TEST(MazeFile, TakesOtherDrawingsOfTheHouseAsThePlainOne) {
  const std::string plain = with_house("###-###", "#GGGGG#");
  for (const std::string& drawing :
       {with_house("##---##", "#GGGGG#"), with_house("-------", "#GGGGG#"),
        with_house("###-###", "# G G #"), with_house("###-###", "#G    #"),
        with_house("#-----#", "#GG GG#")}) {
    EXPECT_EQ(parse_maze(drawing)->text(), plain) << drawing;
  }
  EXPECT_EQ(parse_maze(with_house("#----##", "#GGGGG#"))->text(), with_house("##--###", "#GGGGG#"));
}

TEST(MazeFile, LeavesAloneAHouseThatAlwaysLoaded) {
  const std::string one_bed = with_house("###-###", "#  G  #");
  EXPECT_EQ(parse_maze(one_bed)->text(), one_bed);
}

TEST(MazeFile, MayHaveASideDoorTwoHigh) {
  const auto maze = parse_maze(
      "#########\n#o..P..o#\n#.###.#.#\n#.#GG-..#\n#.#GG-..#\n#.####..#\n#.......#\n#########\n");
  EXPECT_EQ(maze->house().outward, right);
  EXPECT_EQ(maze->house().exit, centre_of({6, 3}));
}

TEST(MazeFile, MayHaveARowOfSpacesOutsideItsWallsOrAsACorridor) {
  for (const std::string gap : {"         \n", "\n"}) {
    const auto maze = parse_maze(small + gap + "   ###\n");
    EXPECT_EQ(maze->height(), 9);
    EXPECT_EQ(maze->terrain({4, 7}), Terrain::pocket);
    EXPECT_EQ(parse_maze(maze->text())->text(), maze->text());
  }
  const auto maze = parse_maze(replaced(small, "#.......#", "         "));
  EXPECT_TRUE(maze->is_corridor({-1, 5}));
  EXPECT_EQ(maze->text().find("         \n"), std::string::npos);
}

TEST(MazeFile, WarnsOfAnOpeningAtTheTopOrBottom) {
  const std::string open_top = "##.######" + small.substr(9);
  EXPECT_EQ(parse_maze(small)->warning().english(), "");
  EXPECT_EQ(parse_maze(open_top)->warning().english(),
            "The maze is open at the top (column 3), but only rows wrap round, so the way "
            "ends there.");
  EXPECT_EQ(parse_maze(replaced(small, "#########", "## ######"))->warning().english(),
            "The maze is open at the top and bottom (column 3), but only rows wrap round, "
            "so the way ends there.");
}

TEST(MazeFile, MayReachEveryLimitAtOnce) {
  std::string text = room(64, 64, 2048);
  text.resize(max_maze_bytes, '\n');
  EXPECT_EQ(Game(RuleSet::arcade, {}, parse_maze(text)).dots_left, 2048);
}

TEST(MazeFile, MayHaveEmptyPocketsEvenAtTheEdge) {
  const auto maze = parse_maze(small + "   ###\n");
  EXPECT_EQ(maze->terrain({0, 7}), Terrain::pocket);
  EXPECT_EQ(maze->terrain({-1, 7}), Terrain::wall);
  EXPECT_EQ(maze->terrain({-1, 3}), Terrain::corridor);
}

TEST(MazeFile, GivesEveryPlaceFromItsPicture) {
  const auto maze = parse_maze(replaced(small, "#.......#", "#.22.F..#"));
  EXPECT_EQ(maze->start(0), centre_of({4, 1}));
  EXPECT_EQ(maze->start(1), (Pixel{23, 44}));
  EXPECT_EQ(maze->start(2), maze->start(0));
  EXPECT_EQ(maze->fruit_place(), centre_of({5, 5}));
  EXPECT_EQ(parse_maze(small)->fruit_place(), maze->start(0));
  EXPECT_EQ(maze->house().exit, centre_of({4, 1}));
  EXPECT_EQ(maze->house().beds[pinky], centre_of({4, 3}));
  EXPECT_EQ(maze->house().beds[inky], centre_of({3, 3}));
  EXPECT_EQ(maze->house().beds[clyde], centre_of({5, 3}));
}

TEST(MazeFile, ScalesDotThresholdsWithItsDots) {
  Game game(RuleSet::arcade, {}, parse_maze(room(40, 20, 488)));
  game.put_pacman(Tile{38, 1}, right);
  game.leave_dots(488 - 138);
  game.eat_dots(1);
  EXPECT_FALSE(fruit_on_board(game.rules, game));
  game.eat_dots(1);
  EXPECT_TRUE(fruit_on_board(game.rules, game));
  for (int dots = 0; dots < 244; ++dots) EXPECT_EQ(builtin_maze("arcade")->scaled(dots), dots);
}

TEST(BuiltinMazes, AreFoundByNameAndNeverByPath) {
  EXPECT_EQ(builtin_maze_names().size(), 4U);
  for (const auto name : builtin_maze_names()) EXPECT_EQ(builtin_maze(name)->energizer_count(), 4);
  EXPECT_EQ(builtin_maze("mazes/arcade.txt"), nullptr);
}

TEST(InputsFile, ReadsAlikeHoweverItWasTyped) {
  const std::vector<ScriptedTurn> turns{{0, left}, {300, up}, {4294967295, down}};
  for (const char* text :
       {"0 left\n300 up\n4294967295 down\n",
        "\xEF\xBB\xBF# route\r\n\r\n0\tLEFT\r\n  0300  Up ; now\r\n4294967295 down",
        "4294967295 down\r300 up#again\r0 left\r300 up\r"}) {
    EXPECT_EQ(parse_script(text), turns) << text;
  }
  EXPECT_TRUE(parse_script("").empty());
}

TEST(InputsFile, IsRefusedWithTheLineTheColumnAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 up\n\n2 north", "line 3, column 3: expected up, down, left or right"},
      {"2 none", "line 1, column 3: expected up"},
      {"2", "line 1, column 2: expected up"},
      {"up 2", "line 1, column 1: found 'u' in the tick"},
      {"-2 up", "line 1, column 1: found '-' in the tick"},
      {"1,200 up", "line 1, column 2: found ',' in the tick"},
      {"4294967296 up", "line 1, column 1: the tick is larger"},
      {"1 up 2 down", "line 1, column 6: a line holds one turn"},
      {"5 up\n5 down", "line 2, column 1: tick 5 already has a different turn"},
      {std::string(max_script_bytes + 1, '\n'), "line 1, column 1: the file is larger"},
  };
  for (const auto& [text, start] : cases) {
    EXPECT_EQ(refusal(parse_script, text).substr(0, start.size()), start);
  }
}

TEST(Names, ParseBackInEitherCase) {
  EXPECT_EQ(parse_mode(name_of(Mode::royale)), Mode::royale);
  EXPECT_EQ(parse_rule_set("Casual"), RuleSet::casual);
  EXPECT_EQ(parse_bot("SEARCH"), BotKind::search);
  EXPECT_EQ(parse_bot("searching"), std::nullopt);
}

}  // namespace
}  // namespace pacman::test
