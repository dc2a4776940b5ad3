#include <vector>

#include <benchmark/benchmark.h>

#include <pacman/bots.hpp>
#include <pacman/step.hpp>

#include "protocol/game/state_codec.hpp"

namespace pacman {
namespace {

/// One life of live play: where it starts, and each tick's inputs.
struct Life {
  GameState start;
  std::vector<Inputs> inputs;
};

/// Enough of them that the processor cannot learn their branches by heart.
std::vector<Life> random_lives(const Rules& rules, const Maze& maze) {
  std::vector<Life> lives;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    GameState state = new_game(rules, maze, {.seed = seed});
    advance_for(rules, maze, state, {}, UINT32_MAX);
    Life& life = lives.emplace_back(Life{state});
    Bot bot(BotKind::random, seed);
    while (state.phase == Phase::playing) {
      life.inputs.push_back({.seats = {{{bot.choose(rules, maze, state, 0)}}}});
      advance(rules, maze, state, life.inputs.back());
    }
  }
  return lives;
}

template <typename Tick>
void time_ticks(benchmark::State& timer, RuleSet set, Tick tick) {
  const Rules& rules = rules_for(set);
  const auto maze = builtin_maze(default_maze_name(set));
  const auto lives = random_lives(rules, *maze);
  for (std::size_t next = 0; timer.KeepRunningBatch(std::ssize(lives[next].inputs));
       next = (next + 1) % lives.size()) {
    GameState state = lives[next].start;
    for (const Inputs& inputs : lives[next].inputs) tick(rules, *maze, state, inputs);
    benchmark::DoNotOptimize(state);
  }
}

void step_a_copy(benchmark::State& timer, RuleSet set) {
  time_ticks(timer, set,
             [](const Rules& rules, const Maze& maze, GameState& state, const Inputs& inputs) {
               state = step(rules, maze, state, inputs);
             });
}
BENCHMARK_CAPTURE(step_a_copy, arcade, RuleSet::arcade);
BENCHMARK_CAPTURE(step_a_copy, casual, RuleSet::casual);

void advance_in_place(benchmark::State& timer, RuleSet set) { time_ticks(timer, set, advance); }
BENCHMARK_CAPTURE(advance_in_place, arcade, RuleSet::arcade);
BENCHMARK_CAPTURE(advance_in_place, casual, RuleSet::casual);

class Snapshot : public benchmark::Fixture {
 protected:
  const Rules& rules = rules_for(RuleSet::arcade);
  const std::shared_ptr<const Maze> maze = builtin_maze("arcade");
  const GameState four_players = new_game(rules, *maze, {.people = 0b1111});
  std::vector<std::uint8_t> bytes;
};

BENCHMARK_F(Snapshot, encode)(benchmark::State& timer) {
  for ([[maybe_unused]] auto turn : timer) protocol::encode_state(*maze, four_players, bytes);
  timer.counters["bytes"] = static_cast<double>(bytes.size());
}

BENCHMARK_F(Snapshot, decode)(benchmark::State& timer) {
  protocol::encode_state(*maze, four_players, bytes);
  for ([[maybe_unused]] auto turn : timer)
    benchmark::DoNotOptimize(protocol::decode_state(*maze, bytes));
}

}  // namespace
}  // namespace pacman

BENCHMARK_MAIN();
