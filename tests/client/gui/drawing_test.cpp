#include <gtest/gtest.h>

#include <cctype>
#include <map>
#include <random>
#include <set>

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/glyphs.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/view/layout.hpp"
#include "tests/client/gui/recording.hpp"
#include "tests/client/gui/sight.hpp"
#include "tests/client/gui/simulator/box_typesetter.hpp"

namespace pacman::gui {
namespace {

constexpr std::array<Vec, 9> window_sizes{{{640, 480},
                                           {1920, 1080},
                                           {400, 900},
                                           {390, 844},
                                           {844, 390},
                                           {200, 240},
                                           {777, 701},
                                           {2560, 600},
                                           {3840, 2160}}};

std::vector<Mode> all_modes() {
  std::vector<Mode> modes(mode_table.size());
  for (std::size_t i = 0; i < modes.size(); ++i) modes[i] = static_cast<Mode>(i);
  return modes;
}

class Drawing : public testing::Test {
 protected:
  void SetUp() override { canvas.begin({640, 480}); }

  // What was drawn, in a form that can be compared.
  std::vector<std::tuple<float, float, int>> shapes(bool with_colour = true) const {
    std::vector<std::tuple<float, float, int>> all;
    for (const Vertex& vertex : canvas.vertices()) {
      const Colour colour = with_colour ? vertex.colour : Colour{};
      all.emplace_back(vertex.position.x, vertex.position.y,
                       colour.r << 16 | colour.g << 8 | colour.b);
    }
    return all;
  }

  test::BoxTypesetter typesetter;
  Canvas canvas{typesetter};
};

TEST(Font, EveryGlyphIsARectangleOfItsOwn) {
  for (const auto glyphs : {text_glyphs(), display_glyphs(), tiny_glyphs()}) {
    std::set<std::string_view> seen;
    for (const GlyphArt& glyph : glyphs) {
      const std::size_t pitch = std::min(glyph.rows.find(' '), glyph.rows.size()) + 1;
      EXPECT_TRUE(seen.insert(glyph.rows).second) << glyph.rows;
      EXPECT_EQ((glyph.rows.size() + 1) % pitch, 0U) << glyph.rows;
      EXPECT_LE((glyph.rows.size() + 1) / pitch, std::size_t{glyph_height}) << glyph.rows;
      for (std::size_t i = 0; i < glyph.rows.size(); ++i) {
        EXPECT_EQ(glyph.rows[i] == ' ', i % pitch == pitch - 1) << glyph.rows;
      }
    }
  }
}

using Ink = std::set<std::pair<int, int>>;

Ink ink_of(std::string_view rows, int shift = 0) {
  const auto pitch = static_cast<int>(rows.find(' ')) + 1;
  Ink ink;
  for (int i = 0; i < std::ssize(rows); ++i) {
    if (rows[i] == '#') ink.emplace(i % pitch + shift, i / pitch);
  }
  return ink;
}

// How many pixels differ when one glyph is laid over the other where it fits best.
int pixels_apart(std::string_view one, std::string_view other) {
  int least = std::numeric_limits<int>::max();
  for (int shift = -3; shift <= 3; ++shift) {
    Ink either = ink_of(one);
    for (const auto& pixel : ink_of(other, shift)) {
      if (either.erase(pixel) == 0) either.insert(pixel);
    }
    least = std::min(least, static_cast<int>(either.size()));
  }
  return least;
}

std::string_view rows_of(std::span<const GlyphArt> face, char letter) {
  return std::find_if(face.begin(), face.end(),
                      [letter](const GlyphArt& glyph) {
                        return glyph.code == static_cast<char32_t>(letter);
                      })
      ->rows;
}

TEST(Font, NoTwoLettersOrDigitsAreAlike) {
  for (const auto face : {text_glyphs(), display_glyphs()}) {
    std::string seen;
    for (const GlyphArt& glyph : face) {
      const auto letter = static_cast<char>(glyph.code);
      if (glyph.code > 'z' || std::isalnum(letter) == 0) continue;
      for (const char other : seen) {
        EXPECT_GE(pixels_apart(glyph.rows, rows_of(face, other)), 3) << letter << other;
      }
      seen += letter;
    }
  }
}

TEST(Font, PairsThatAreOftenMisreadDifferInMoreThanACorner) {
  for (const auto face : {text_glyphs(), display_glyphs()}) {
    for (const char* pair : {"UV", "VY", "5S", "8B", "DO", "D0", "6G", "AR", "BR", "4H"}) {
      EXPECT_GE(pixels_apart(rows_of(face, pair[0]), rows_of(face, pair[1])), 7) << pair;
    }
  }
}

TEST(Font, NHasADiagonalAndZeroASlash) {
  for (const auto face : {text_glyphs(), display_glyphs()}) {
    for (const char letter : {'N', '0'}) {
      const std::string_view rows = rows_of(face, letter);
      EXPECT_TRUE(ink_of(rows).contains({static_cast<int>(rows.find(' ')) / 2, cap_height / 2}))
          << rows;
    }
  }
}

TEST_F(Drawing, EveryDigitIsAsWideAsTheNextSoThatAScoreHoldsStill) {
  for (const Face face : {Face::text, Face::display}) {
    for (int digit = 1; digit <= 9; ++digit) {
      EXPECT_EQ(text_width(canvas, std::to_string(digit), {.face = face}),
                text_width(canvas, std::string("0"), {.face = face}));
    }
  }
}

TEST_F(Drawing, AllOfAsciiIsInThePixelFontAndLandsOnWholePixels) {
  std::string ascii;
  for (char letter = ' '; letter <= '~'; ++letter) ascii += letter;
  draw_text(canvas, ascii, {10.3F, 7.7F}, {.align = Align::centre, .scale = 2.6F});
  EXPECT_EQ(canvas.vertices().size(), 6 * ascii.size());
  for (const Vertex& vertex : canvas.vertices())
    ASSERT_EQ(vertex.position, rounded(vertex.position));
}

TEST_F(Drawing, OtherScriptsAreLeftToTheTypesetterAsOnePicture) {
  EXPECT_EQ(draw_text(canvas, std::string("Ωμέγα"), {}), typesetter.width("Ωμέγα", 18));
  EXPECT_EQ(canvas.vertices().size(), 6U);
}

TEST_F(Drawing, OtherScriptsAreNeverSetTooSmallToRead) {
  EXPECT_GE(text_width(canvas, std::string("龍"), {.scale = 1}), 13);
}

TEST(Text, AnEmojiKeepsItsOwnColoursWhateverTheNamesColour) {
  struct EmojiTypesetter : test::BoxTypesetter {
    Picture set_emoji(std::string_view utf8, int size) override { return set(utf8, size); }
  } typesetter;
  Canvas canvas(typesetter);
  canvas.begin({640, 480});
  draw_text(canvas, std::string("💙"), {}, {rgb(0xffff00)});
  EXPECT_EQ(canvas.vertices().front().colour, rgb(0xffff00));
  EXPECT_EQ(canvas.vertices().back().colour, rgb(0xffffff));
}

TEST_F(Drawing, ALineIsNeverCutInsideAGrapheme) {
  for (const std::string whole : {"e\u0301\u0323", "कि", "🇧🇷", "👍🏽", "👩\u200d🚀"}) {
    EXPECT_EQ(wrap_text(canvas, whole + whole, {.max_width = 1}), std::vector({whole, whole}));
  }
}

TEST_F(Drawing, TextNeverPassesItsWidth) {
  for (const std::string text : {"A rather long sentence, with spaces", "WWWWWWWWWWWWWWWWWWWWWWWW",
                                 "Ωμέγα Ωμέγα Ωμέγα Ωμέγα", "\xff\xfe broken \xc3 bytes in it"}) {
    EXPECT_LE(text_width(canvas, text, {.max_width = 90}), 90) << text;
    std::string whole;
    for (const std::string& line : wrap_text(canvas, text, {.max_width = 90})) {
      EXPECT_LE(text_width(canvas, line), 90) << line;
      whole += line;
    }
    std::string original = text;
    std::erase(original, ' ');
    std::erase(whole, ' ');
    EXPECT_EQ(whole, original);
  }
}

TEST_F(Drawing, MeasuringTextLeavesTheAtlasAlone) {
  const unsigned revision = canvas.atlas().picture()->revision;
  EXPECT_GT(wrap_text(canvas, std::string("Ωμέγα Ωμέγα Ωμέγα Ωμέγα"), {.max_width = 90}).size(),
            1U);
  EXPECT_EQ(canvas.atlas().picture()->revision, revision);
}

TEST(Atlas, GrowsBetweenFramesWhenItIsFull) {
  Atlas atlas;
  const auto wide = [] { return Picture(600, 10); };
  EXPECT_EQ(atlas.find("wide", wide).width, 0);
  atlas.recycle();
  EXPECT_EQ(atlas.find("wide", wide).width, 600);
}

TEST(Walls, ABlockHasOneOutlineAndARingTwo) {
  EXPECT_EQ(trace_walls({1, 1, {true}}).size(), 1U);
  EXPECT_EQ(trace_walls({3, 3, {true, true, true, true, false, true, true, true, true}}).size(),
            2U);
  EXPECT_EQ(trace_walls({2, 2, {true, false, false, true}}).size(), 2U);
}

TEST(Walls, InAnyMazeTheyLightEveryWallsEdgeAndLeaveCorridorsDark) {
  constexpr int tile = 16;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 40; ++round) {
    WallGrid grid{9, 7, {}};
    for (int i = 0; i < 63; ++i) grid.walls.push_back(random() % 100 < 25U + round);
    NeonWalls walls(grid, tile);
    const Picture& picture = *walls.picture({rgb(0xff), rgb(0xff)});
    const auto blue = [&](int x, int y, int right, int down) {
      return picture.at(walls.margin() + x * tile + right, walls.margin() + y * tile + down).b;
    };
    for (int y = 0; y < grid.height; ++y) {
      for (int x = 0; x < grid.width; ++x) {
        if (!grid.wall(x, y)) {
          ASSERT_LT(std::max(blue(x, y, 8, 8), blue(x, y, 0, 0)), 40) << round;
        } else if (!grid.wall(x, y - 1)) {
          int brightest = 0;
          for (int down = 4; down < 12; ++down)
            brightest = std::max<int>(brightest, blue(x, y, 8, down));
          ASSERT_GT(brightest, 200) << round;
        }
      }
    }
  }
}

TEST(Layout, NothingOverlapsOrLeavesTheWindow) {
  for (const Vec size : window_sizes) {
    test::BoxTypesetter typesetter;
    Canvas canvas{typesetter};
    canvas.begin(size);
    const CompactScale compact_scale(canvas);
    for (const std::string_view name : builtin_maze_names()) {
      for (const int cards : {0, 1, 2, 3, 4, 5}) {
        const Maze& maze = *builtin_maze(name);
        const GameLayout layout = lay_out_game(canvas.bounds(), canvas.unit(), maze, cards);
        std::vector<Rect> parts = layout.cards;
        ASSERT_EQ(std::ssize(parts), cards);
        parts.insert(parts.end(), {layout.top, layout.bottom, layout.maze.bounds(maze)});
        SCOPED_TRACE(testing::Message() << name << ' ' << size.x << ' ' << cards);
        for (auto part = parts.begin(); part != parts.end(); ++part) {
          EXPECT_TRUE(part->x >= 0 && part->y >= 0 && part->right() <= size.x &&
                      part->bottom() <= size.y);
          EXPECT_TRUE(
              std::none_of(parts.begin(), part, [&](Rect other) { return overlap(*part, other); }));
        }
      }
    }
  }
}

TEST_F(Drawing, EveryMomentOfEveryModeTakesAFewDrawCallsAndOnlyFiniteNumbers) {
  for (const Mode mode : all_modes()) {
    for (const std::string_view maze : builtin_maze_names()) {
      const protocol::Replay replay(record_game({mode, 1, 1, 0b1111}, std::string(maze), 3000));
      GameView view;
      for (std::uint32_t tick = 0; tick <= replay.last_state().tick; tick += 47) {
        canvas.begin({640, 480});
        view.present(scene_at(replay, tick), nullptr);
        view.draw(canvas, canvas.bounds(), {&colour_blind_palette, false, true});
        ASSERT_LE(canvas.batches().size(), 2U);
        ASSERT_TRUE(std::all_of(
            canvas.vertices().begin(), canvas.vertices().end(),
            [](const Vertex& each) { return std::isfinite(each.position.x + each.position.y); }));
      }
    }
  }
}

TEST_F(Drawing, WallsArePaintedOnceForASize) {
  const protocol::Replay replay(record_game({}, "arcade", 600));
  GameView view;
  const auto walls_at = [&](std::uint32_t tick, Vec size) {
    canvas.begin(size);
    view.present(scene_at(replay, tick), nullptr);
    view.draw(canvas, canvas.bounds(), {});
    return canvas.batches().front().picture;
  };
  const auto first = walls_at(300, {640, 480});
  EXPECT_EQ(walls_at(500, {640, 480}), first);
  EXPECT_GT(walls_at(500, {1280, 960})->width, first->width);
}

TEST_F(Drawing, WithLessFlashingAClearedMazeStaysAsItIs) {
  Scene scene = scene_at(protocol::Replay(record_game({}, "arcade", 1)), 0);
  scene.frame.state.phase = Phase::cleared;
  for (const bool reduced : {false, true}) {
    Board board;
    std::set<std::shared_ptr<const Picture>> pictures;
    for (std::uint16_t left = duration::cleared; left > 0; --left) {
      scene.frame.state.phase_left = left;
      canvas.begin({640, 480});
      board.draw(canvas, scene, {}, {.reduced_flashing = reduced});
      pictures.insert(canvas.batches().empty() ? nullptr : canvas.batches().front().picture);
    }
    EXPECT_EQ(pictures.size(), reduced ? 1U : 3U);
  }
}

TEST_F(Drawing, ForTheColourBlindGhostsDifferInShape) {
  std::set<decltype(shapes())> outlines;
  for (int who = 0; who < ghost_count; ++who) {
    canvas.begin({640, 480});
    draw_ghost(Pen(canvas, {}, 2), colour_blind_palette, {.who = who});
    outlines.insert(shapes(false));
  }
  EXPECT_EQ(outlines.size(), 4U);
}

// The walls' tubes as they are painted, from the top of a maze to its bottom, in every theme.
std::vector<Colour> tube_colours(const Palette& palette) {
  constexpr int tile = 32;
  constexpr int rows = 9;
  NeonWalls walls({1, rows, std::vector<bool>(rows, true)}, tile);
  std::vector<Colour> tubes;
  for (const NeonColours theme : palette.walls) {
    const Picture& picture = *walls.picture(theme);
    for (int y = 2 * tile; y < rows * tile; y += tile) {
      const Colour* row = &picture.pixels[static_cast<std::size_t>(y) * picture.width];
      tubes.push_back(*std::max_element(row, row + picture.width, [](Colour a, Colour b) {
        return a.r + a.g + a.b < b.r + b.g + b.b;
      }));
    }
  }
  return tubes;
}

// The first so many people, and the ghosts or not.
void expect_all_distinct(const Palette& palette, const test::Sight& sight, int people,
                         bool ghosts) {
  // A difference of about 2 can just be seen side by side.
  constexpr double at_a_glance = 14;
  std::vector<Colour> others = tube_colours(palette);
  others.push_back(ink::night);
  std::vector<Colour> actors{palette.frightened};
  for (int index = 0; index < people; ++index) actors.push_back(person_colour(palette, index));
  if (ghosts) actors.insert(actors.end(), palette.ghosts.begin(), palette.ghosts.end());
  for (const Colour actor : actors) {
    for (const Colour other : others) {
      EXPECT_GE(test::difference(actor, other, sight), at_a_glance)
          << sight.name << testing::PrintToString(actor) << testing::PrintToString(other);
    }
    others.push_back(actor);
  }
}

TEST(Palette, TheUsualColoursAreAllDistinctToUsualSight) {
  expect_all_distinct(usual_palette, test::usual_sight, person_colours, true);
}

TEST(Palette, ToEverySightTheColourBlindPeopleDifferAndTheFirstFourFromTheGhostsToo) {
  for (const test::Sight& sight :
       {test::usual_sight, test::protanopia, test::deuteranopia, test::tritanopia}) {
    expect_all_distinct(colour_blind_palette, sight, person_colours, false);
    expect_all_distinct(colour_blind_palette, sight, max_pacmen, true);
  }
}

TEST_F(Drawing, TheEightFruitsAllDiffer) {
  std::set<decltype(shapes())> fruits;
  for (int kind = 0; kind < fruit_kinds; ++kind) {
    canvas.begin({640, 480});
    draw_fruit(Pen(canvas, {}, 2), kind);
    fruits.insert(shapes());
  }
  EXPECT_EQ(fruits.size(), 8U);
}

TEST_F(Drawing, AmongOthersARingMarksYourOwnActorWhicheverItIs) {
  const Placement place{{}, 16};
  for (const Mode mode : all_modes()) {
    if (has_own_mazes(mode)) continue;
    Scene scene = scene_at(protocol::Replay(record_game({mode, 1, 1, 0b111}, "arcade", 400)), 330);
    for (int seat = 0; seat < 3; ++seat) {
      scene.own_seats = 1U << seat;
      const std::optional ghost = ghost_of_seat(scene.state(), seat);
      const Vec actor =
          place.at(ghost ? scene.frame.ghosts[*ghost]
                         : scene.frame.pacmen[pacman_of_seat(scene.state(), seat).value()]);
      canvas.begin({640, 480});
      draw_name_tags(canvas, scene, place, usual_palette);
      const auto on_ring = [&](const Vertex& each) {
        return std::abs(length(each.position - actor) - 8.3F * place.scale()) < 1;
      };
      EXPECT_GT(std::count_if(canvas.vertices().begin(), canvas.vertices().end(), on_ring), 200);
    }
  }
}

}  // namespace
}  // namespace pacman::gui
