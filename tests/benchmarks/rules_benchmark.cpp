#include <vector>

#include <benchmark/benchmark.h>

#include <pacman/bots.hpp>
#include <pacman/step.hpp>

#include "protocol/game/replay.hpp"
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

BENCHMARK_F(Snapshot, hash)(benchmark::State& timer) {
  for ([[maybe_unused]] auto turn : timer) benchmark::DoNotOptimize(hash_of(four_players));
}

constexpr std::uint32_t three_hours = 3 * 3600 * ticks_per_second;

/// Seat 0 leaves and joins again on its last life, while seat 1 is away to keep the game open.
std::vector<std::uint8_t> three_hour_replay(int bots) {
  const protocol::ReplayHeader header{
      .maze = builtin_maze("arcade"),
      .maze_name = "arcade",
      .setup = {.people = 0b11, .options = {.bots = bots, .skill = Skill::hard}}};
  const Rules& rules = rules_for(header.rule_set);
  GameState state = new_game(rules, *header.maze, header.setup);
  protocol::ReplayWriter writer(header, state);
  Bot player(BotKind::greedy, 1);
  while (state.tick < three_hours) {
    Inputs inputs;
    const Seat& seat = state.seats[0];
    inputs.seats[0].turn = player.choose(rules, *header.maze, state, 0);
    if (seat.lives == 1) inputs.seats[0].change = SeatChange::leave;
    if (seat.occupant != Occupant::person) inputs.seats[0].change = SeatChange::join;
    if (state.tick == 0) inputs.seats[1].change = SeatChange::away;
    // A bot that is out gets new lives when somebody takes its seat and leaves again.
    for (int other = 2; other < 2 + bots; ++other) {
      if (state.seats[other].lives == 0) inputs.seats[other].change = SeatChange::join;
      if (state.seats[other].occupant == Occupant::person)
        inputs.seats[other].change = SeatChange::leave;
    }
    advance(rules, *header.maze, state, inputs);
    writer.record(inputs, state);
  }
  writer.finish();
  return writer.take_bytes();
}

/// The seek is to the tick before a stored state, which is the furthest from any.
void open_and_seek(benchmark::State& timer) {
  const auto bytes = three_hour_replay(static_cast<int>(timer.range(0)));
  for ([[maybe_unused]] auto turn : timer) {
    const protocol::Replay replay(bytes);
    if (timer.range(1) != 0) benchmark::DoNotOptimize(replay.state_at(three_hours / 2 - 1));
  }
  timer.counters["bytes a minute"] = static_cast<double>(bytes.size()) / 180;
}
BENCHMARK(open_and_seek)
    ->ArgNames({"bots", "seek"})
    ->ArgsProduct({{0, 2}, {0, 1}})
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace pacman

BENCHMARK_MAIN();
