// How a game among several looks and sounds at one window.

#include <gtest/gtest.h>

#include <set>

#include <pacman/step.hpp>

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/view/actors.hpp"
#include "client/gui/view/celebration.hpp"
#include "client/gui/view/figures.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/view/veil.hpp"
#include "tests/client/gui/simulator/box_typesetter.hpp"
#include "tests/client/gui/simulator/left_ear.hpp"

namespace pacman::gui {
namespace {

constexpr Placement place{{}, 16};

class MatchView : public testing::Test {
 protected:
  using Shapes = std::vector<std::tuple<float, float, float, float, int>>;

  // At its first tick of play, with seat 0 at the window.
  void begin(const GameSetup& setup) {
    state = new_game(*scene.rules, *scene.maze, setup);
    advance_for(*scene.rules, *scene.maze, state, {}, UINT32_MAX);
    follow_state();
    scene.own_seats = 1;
  }
  void follow_state() {
    scene.frame = client::blend(*scene.maze, GameState(state), GameState(state), 0);
  }

  // Blinky is at the window, and Pac-Man at his start is out of its sight.
  void begin_hide_and_seek() {
    begin({.mode = Mode::versus, .people = 0b111, .options = {.sight = Sight::nearby}});
    scene.own_seats = 1U << seat_of_ghost(state, blinky).value();
  }

  Shapes shapes() const {
    Shapes all;
    for (const auto& [at, colour, texel] : canvas.vertices()) {
      all.emplace_back(at.x, at.y, texel.x, texel.y, colour.r << 16 | colour.g << 8 | colour.b);
    }
    return all;
  }
  Shapes picture(Vec size = {640, 480}) {
    canvas.begin(size);
    view.present(scene, nullptr);
    view.draw(canvas, canvas.bounds(), {.targets = true});
    return shapes();
  }
  std::size_t vertices_of_tags() {
    canvas.begin({640, 480});
    draw_name_tags(canvas, scene, place, usual_palette);
    return canvas.vertices().size();
  }

  // Whether the last picture has those glyphs one after another, in either face.
  bool shows(const std::string& text) {
    const auto drawn_texels = [&] {
      std::vector<Vec> texels;
      for (const Vertex& each : canvas.vertices()) texels.push_back(each.texel);
      return texels;
    };
    const std::vector<Vec> drawn = drawn_texels();
    const bool found = std::ranges::any_of(std::array{Face::text, Face::display}, [&](Face face) {
      canvas.begin(canvas.size());
      draw_text(canvas, text, {}, {.face = face});
      const std::vector<Vec> glyphs = drawn_texels();
      return std::search(drawn.begin(), drawn.end(), glyphs.begin(), glyphs.end()) != drawn.end();
    });
    picture(canvas.size());
    return found;
  }

  test::BoxTypesetter typesetter;
  Canvas canvas{typesetter};
  GameView view;
  Scene scene{&rules_for(RuleSet::arcade), builtin_maze("arcade")};
  GameState& state = scene.frame.state;
};

TEST_F(MatchView, NothingThatAGhostCannotSeeChangesItsPicture) {
  for (const Phase phase : {Phase::playing, Phase::frozen}) {
    begin_hide_and_seek();
    state.phase = phase;
    state.wave = 1;
    state.events.eaten_ghost = clyde;
    state.events.ghost_place = state.pacmen[0].position;
    scene.phrases[seat_of_pacman(state, 0).value()] = std::string("Over here!");
    const Shapes before = picture();

    state.pacmen[0].position = state.events.ghost_place = centre_of({1, 29});
    state.dots[29] = 0;
    follow_state();
    EXPECT_TRUE(picture() == before);
    state.options.sight = Sight::all;
    EXPECT_FALSE(picture() == before);
  }
}

TEST_F(MatchView, AGhostSeesPacmanOnceHeIsNear) {
  begin_hide_and_seek();
  EXPECT_EQ(Figures(scene, place).pacmen[0].value().opacity, 0);
  state.pacmen[0].position = moved(state.ghosts[blinky].position, Direction::left, 20);
  follow_state();
  EXPECT_EQ(Figures(scene, place).pacmen[0].value().opacity, 1);
}

TEST_F(MatchView, AWindowWithPacmanAtItOrWithNoSeatSeesEverything) {
  begin_hide_and_seek();
  EXPECT_EQ(Veil(scene).depth(), 1);
  scene.own_seats.set(seat_of_pacman(state, 0).value());
  EXPECT_EQ(Veil(scene).depth(), 0);
  scene.own_seats.reset();
  EXPECT_EQ(Veil(scene).depth(), 0);
}

TEST_F(MatchView, GhostsAtOneWindowShareWhatTheySee) {
  begin_hide_and_seek();
  state.ghosts[pinky].position = moved(state.pacmen[0].position, Direction::left, 20);
  follow_state();
  EXPECT_EQ(Veil(scene).clarity(state.pacmen[0].position), 0);
  scene.own_seats.set(seat_of_ghost(state, pinky).value());
  EXPECT_EQ(Veil(scene).clarity(state.pacmen[0].position), 1);
}

TEST_F(MatchView, AGhostHearsPacmanEatOnlyWhereItCouldSeeHim) {
  const auto sound = [&](int mouthfuls) {
    Mixer mixer;
    GameView listener;
    Scene next = scene;
    listener.present(next, &mixer);
    next.frame.state.events.dots = next.frame.state.events.fruits =
        static_cast<std::uint8_t>(mouthfuls);
    listener.present(next, &mixer);
    std::vector<std::int16_t> samples(1000);
    test::render_left(mixer, samples);
    return samples;
  };
  begin_hide_and_seek();
  EXPECT_EQ(sound(1), sound(0));
  scene.frame.pacmen[0] = scene.frame.ghosts[blinky];
  EXPECT_NE(sound(1), sound(0));
}

TEST_F(MatchView, APersonKeepsTheirColourAsAGhostAndNoBotSharesIt) {
  begin({.mode = Mode::versus, .people = 0b11, .options = {.bots = 3}});
  scene.colours = {3, 4, 3};  // The last was left by somebody whose seat a bot took.
  std::set<int> distinct;
  for (int seat = 0; seat < max_seats; ++seat) {
    const Colour colour = seat_colour(scene, seat, usual_palette);
    distinct.insert(colour.r << 16 | colour.g << 8 | colour.b);
  }
  EXPECT_EQ(std::ssize(distinct), max_seats);
  for (const Role role : {Role::pacman, Role::inky}) {
    state.seats[0].role = role;
    EXPECT_EQ(seat_colour(scene, 0, usual_palette), person_colour(usual_palette, 3));
  }
}

TEST_F(MatchView, NoTwoInAMatchHaveLikeColoursWhateverTheRoomDealt) {
  begin({.mode = Mode::versus, .people = 0b11111});
  scene.colours = {1, 5, 7, 9, 2};
  std::vector<Colour> colours;
  colours.reserve(max_seats);
  for (int seat = 0; seat < max_seats; ++seat)
    colours.push_back(seat_colour(scene, seat, usual_palette));
  EXPECT_TRUE(std::is_permutation(colours.begin(), colours.end(), usual_palette.people.begin()));
  EXPECT_EQ(colours[0], usual_palette.people[1]);
  EXPECT_EQ(colours[4], usual_palette.people[2]);
}

TEST_F(MatchView, ReadyDoesNotCoverAPacmanWhoStartsUnderTheHouse) {
  scene.maze = parse_maze(R"(#############
#o.........o#
#.#.#####.#.#
#...........#
#.#.##-##.#.#
#.#.#GGG#.#.#
#.#.#####.#.#
#.....F.....#
#.#.#.#.#.#.#
#.....P.....#
#.###.#.###.#
#o.........o#
#############
)");
  const Vec start = place.at(scene.maze->start(0));
  int lines = 0;
  canvas.begin({640, 480});
  canvas.on_text = [&](const DrawnText& drawn) {
    ++lines;
    EXPECT_FALSE(overlap(drawn.area, Rect{start.x, start.y, 0, 0}.inset(-8))) << drawn.text;
  };
  draw_banner(canvas, {tr("Ready!"), ink::accent, tr("You are Pac-Man")}, *scene.maze, place,
              canvas.size().x);
  EXPECT_EQ(lines, 2);
}

TEST_F(MatchView, InRoyaleThoseWhoCanBeEatenAreBlue) {
  const auto blue_vertices = [&] {
    canvas.begin({640, 480});
    draw_actors(canvas, scene, place, {});
    return std::ranges::count(canvas.vertices(), light(usual_palette.frightened, 0.45F),
                              &Vertex::colour);
  };
  begin({.mode = Mode::royale});
  EXPECT_EQ(blue_vertices(), 0);
  state.pacmen[0].state = PacmanState::powered;
  const auto of_three = blue_vertices();
  state.pacmen[1].state = PacmanState::powered;
  EXPECT_GT(of_three, 0);
  EXPECT_EQ(3 * blue_vertices(), 2 * of_three);
}

TEST_F(MatchView, EveryScoreAndWhoIsOutShowAtAnySize) {
  begin({.mode = Mode::royale, .options = {.rounds = max_rounds_to_win}});
  picture();
  EXPECT_FALSE(shows("out"));
  state.pacmen[2] = {};
  for (int seat = 0; seat < max_pacmen; ++seat) state.seats[seat].score = 98'710 + 10 * seat;
  for (const Vec size : {Vec{200, 240}, {390, 844}, {844, 390}, {640, 640}, {1920, 1080}}) {
    picture(size);
    for (const char* text : {"98710", "98720", "98730", "98740", "out"}) {
      EXPECT_TRUE(shows(text)) << text << " at " << size.x;
    }
  }
}

TEST_F(MatchView, NamesShowOnlyWhileNobodyMoves) {
  begin({.people = 0b11});
  scene.own_seats.reset();
  EXPECT_EQ(vertices_of_tags(), 0U);
  state.phase = Phase::ready;
  state.phase_left = duration::ready;
  EXPECT_GT(vertices_of_tags(), 0U);
}

TEST_F(MatchView, APhraseShowsWhetherOrNotItsSpeakerCanBeSeen) {
  begin_hide_and_seek();
  for (const int seat : {0, 1, 2}) {
    scene.phrases = {};
    scene.phrases[seat] = std::string("Nice!");
    picture();
    EXPECT_TRUE(shows("Nice!")) << seat;
  }
}

TEST_F(MatchView, TwoPlayersWhoPassAreNeverDrawnOnOneSpot) {
  begin({.people = 0b11});
  for (const Direction way : all_directions) {
    for (int gap = 0; gap < 12; ++gap) {
      scene.frame.pacmen[1] = client::point_of(moved(state.pacmen[0].position, way, gap));
      const Figures figures(scene, place);
      EXPECT_GT(length(figures.pacmen[0]->centre - figures.pacmen[1]->centre),
                2.5F * place.scale());
    }
  }
}

TEST_F(MatchView, TheConfettiKeepsToItsAreaAndEnds) {
  constexpr Rect area{100, 50, 300, 200};
  for (const double seconds : {0.5, 2.0, 4.0, celebration_seconds}) {
    canvas.begin({640, 480});
    draw_celebration(canvas, area, ink::good, seconds, {});
    EXPECT_EQ(canvas.vertices().empty(), seconds == celebration_seconds);
    for (const Vertex& each : canvas.vertices()) ASSERT_TRUE(area.contains(each.position));
  }
}

TEST(GameTitle, IsSoloOnlyForOneWhoPlaysCoopAlone) {
  EXPECT_EQ(mode_label(Mode::coop, true).english(), "solo");
  EXPECT_EQ(mode_label(Mode::coop, false).english(), "coop");
  EXPECT_EQ(mode_label(Mode::royale, true).english(), "royale");
}

}  // namespace
}  // namespace pacman::gui
