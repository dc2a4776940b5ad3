// What a lone player waits for: a table of high scores, and a game that is wound back.

#include <benchmark/benchmark.h>

#include <pacman/bots.hpp>

#include "client/gui/practice/practice_run.hpp"
#include "protocol/score_book.hpp"

namespace pacman {
namespace {

constexpr std::uint32_t people = 100'000;

std::vector<protocol::ScoreEntry> one_large_table() {
  std::vector<protocol::ScoreEntry> entries(people);
  for (std::uint32_t each = 1; each <= people; ++each)
    entries[each - 1].score = {
        .name = "P" + std::to_string(each), .score = 2 * people - each, .id = each, .person = each};
  return entries;
}

void table_with_the_last_place(benchmark::State& timing) {
  const protocol::ScoreBook book(one_large_table());
  while (timing.KeepRunning()) benchmark::DoNotOptimize(book.table({}, 0, people));
}
BENCHMARK(table_with_the_last_place)->Unit(benchmark::kMillisecond);

// The storage's own thread does this for each batch of new scores.
void book_made_anew(benchmark::State& timing) {
  const protocol::ScoreBook book(one_large_table());
  while (timing.KeepRunning())
    benchmark::DoNotOptimize(protocol::ScoreBook(book.entries()).surplus(0));
}
BENCHMARK(book_made_anew)->Unit(benchmark::kMillisecond);

void rewinding_in_an_hour(benchmark::State& timing) {
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  GameState start = new_game(rules, *maze, {});
  start.seats[0].lives = 255;
  gui::PracticeRun run(rules, maze, start, 0);
  Bot bot(BotKind::survivor, 1);
  while (run.state().tick < 60 * ticks_per_minute && !is_finished(run.state())) {
    run.steer(bot.choose(rules, *maze, run.state(), 0));
    run.step();
  }
  timing.counters["minutes"] = static_cast<double>(run.state().tick) / ticks_per_minute;
  for (std::uint32_t tick = 0; timing.KeepRunning(); tick += 7919)
    benchmark::DoNotOptimize(run.state_at(tick % run.state().tick));
}
BENCHMARK(rewinding_in_an_hour)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace pacman

BENCHMARK_MAIN();
