// Building a frame: from a state to the triangles that are handed to the graphics card.

#include <benchmark/benchmark.h>

#include "client/gui/app.hpp"
#include "client/gui/watch/overview.hpp"
#include "tests/client/gui/recording.hpp"
#include "tests/client/gui/simulator/box_typesetter.hpp"
#include "tests/client/gui/simulator/simulated_platform.hpp"

namespace pacman::gui {
namespace {

constexpr Vec full_hd{1920, 1080};

void count(benchmark::State& timer, const Canvas& canvas) {
  timer.counters["draw_calls"] = static_cast<double>(canvas.batches().size());
  timer.counters["vertices"] = static_cast<double>(canvas.vertices().size());
}

void game(benchmark::State& timer, Mode mode, std::uint8_t people, bool overlays, Vec size) {
  const protocol::Replay replay(record_game({mode, 1, 1, people}, "arcade", 900));
  std::vector<Scene> scenes;
  for (std::uint32_t tick = 300; tick < 900; ++tick) scenes.push_back(scene_at(replay, tick));
  Graphs graphs;
  for (int i = 0; i < 100; ++i) graphs.record(0.25, client::NetworkFigures{.rtt_ms = 40});

  test::BoxTypesetter typesetter;
  Canvas canvas(typesetter);
  GameView view;
  std::size_t next = 0;
  const auto frame = [&] {
    canvas.begin(size);
    view.present(scenes[next++ % scenes.size()], nullptr);
    view.draw(canvas, canvas.bounds(), {.targets = overlays});
    if (overlays) graphs.draw(canvas);
  };
  frame();
  for ([[maybe_unused]] auto each : timer) frame();
  count(timer, canvas);
}
BENCHMARK_CAPTURE(game, alone, Mode::coop, 0b1, false, full_hd);
BENCHMARK_CAPTURE(game, versus_with_overlays, Mode::versus, 0b11111, true, full_hd);
BENCHMARK_CAPTURE(game, coop_with_overlays_4k, Mode::coop, 0b1111, true, full_hd * 2);

void hundred_mazes(benchmark::State& timer) {
  std::vector<std::uint8_t> file = protocol::begin_round_file();
  const std::vector<std::uint8_t> one = record_game({Mode::race, 1, 1, 1}, "arcade", 900);
  for (int game = 0; game < max_players; ++game)
    protocol::append_to_round(file, game, Entry::person, one);
  const Tape tape(std::make_shared<protocol::RoundReplay>(file));
  test::BoxTypesetter typesetter;
  Canvas canvas(typesetter);
  Overview overview;
  int next = 0;
  for ([[maybe_unused]] auto each : timer) {
    canvas.begin(full_hd);
    overview.present(tape, 300.5 + next++ % 599, false);
    overview.draw(canvas, canvas.bounds(), {});
  }
  count(timer, canvas);
}
BENCHMARK(hundred_mazes);

// With the bot's thinking.
void title(benchmark::State& timer) {
  Mixer mixer;
  test::SimulatedNetwork network(1);
  test::SimulatedPlatform machine(network, {});
  App app(machine.services(), {}, mixer);
  test::BoxTypesetter typesetter;
  Canvas canvas(typesetter);
  app.draw(canvas, full_hd);
  for ([[maybe_unused]] auto each : timer) {
    network.pass(protocol::duration_of_ticks(1));
    app.begin_frame();
    app.end_frame();
    app.draw(canvas, full_hd);
  }
  count(timer, canvas);
}
BENCHMARK(title);

// Done once for a maze and a size of window.
void painting_walls(benchmark::State& timer) {
  const WallGrid grid = wall_grid(*builtin_maze("arcade"));
  for ([[maybe_unused]] auto each : timer) {
    benchmark::DoNotOptimize(NeonWalls(grid, 31).picture(usual_palette.walls[0])->pixels.data());
  }
}
BENCHMARK(painting_walls);

}  // namespace
}  // namespace pacman::gui
