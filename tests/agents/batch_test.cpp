#include <pacman/agents/batch.hpp>

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>

#include "tests/agents/playing.hpp"
#include "thread_pool.hpp"

namespace pacman::agents::testing {
namespace {

TEST(Batch, EqualsEnvironmentsSteppedOneByOneOnAnyNumberOfThreads) {
  constexpr int size = 13;
  const Options options{.max_episode_steps = 20};
  for (const int threads : {1, 2, 5, 40}) {
    Batch batch(options, {.size = size, .threads = threads, .auto_reset = AutoReset::same_step}, 7);
    std::vector<Environment> singles;
    singles.reserve(size);
    for (int index = 0; index < size; ++index) singles.emplace_back(options, 7 + index);
    const std::size_t bytes = singles.front().observer().bytes();
    std::vector<std::byte> seen(size * bytes);
    std::vector<std::byte> expected(size * bytes);
    std::vector<Direction> actions(size);
    batch.reset(seen);

    for (int step = 0; step < 50; ++step) {
      for (int index = 0; index < size; ++index) actions[index] = all_directions[step * index % 4];
      batch.step(actions, seen);
      for (int index = 0; index < size; ++index) {
        ASSERT_EQ(batch.outcomes()[index].reward, singles[index].step(actions[index]).reward);
        if (singles[index].episode().over) singles[index].reset();
        singles[index].observe(0, std::span(expected).subspan(index * bytes, bytes));
      }
      ASSERT_EQ(seen, expected);
    }
  }
}

TEST(Batch, RefusesBuffersOfTheWrongSizeBeforeAnyGameMoves) {
  Batch batch({}, {.size = 2});
  const Environment& first = batch.environments().front();
  std::vector<std::byte> room(2 * first.observer().bytes());
  batch.reset(room);
  const std::vector actions(3, Direction::up);
  const std::span short_room = std::span(room).subspan(1);
  EXPECT_THROW(batch.step(actions, room), InputError);
  EXPECT_THROW(batch.step(std::span(actions).first(2), short_room), InputError);
  EXPECT_THROW(batch.step(std::span(actions).first(2), room, short_room), InputError);
  EXPECT_EQ(first.episode().steps, 0);
}

TEST(ThreadPool, RunsEachItemOnceARoundAndCarriesOnAfterAJobThrows) {
  ThreadPool pool(4, 101);
  EXPECT_THROW(pool.run([](std::size_t, std::size_t) { throw InputError("no"); }), InputError);
  std::vector<int> runs(101);
  for (int round = 1; round <= 200; ++round) {
    pool.run([&](std::size_t item, std::size_t end) {
      while (item < end) ++runs[item++];
    });
    ASSERT_EQ(runs, std::vector(101, round));
  }
}

}  // namespace
}  // namespace pacman::agents::testing
