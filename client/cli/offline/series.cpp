#include "client/cli/offline/series.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "client/cli/offline/playthrough.hpp"

namespace pacman::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto progress_period = std::chrono::milliseconds(250);
/// Ticks between looks at the clock and at the other threads.
constexpr std::uint32_t stretch = 4096;

class Runner {
 public:
  Runner(const Series& series, const SeriesObserver& observer)
      : series_(series), observer_(observer) {}

  void run() {
    const auto threads =
        observer_.on_state ? 1 : std::min<std::uint64_t>(series_.threads, series_.games);
    {
      std::vector<std::jthread> helpers;
      while (helpers.size() + 1 < threads) helpers.emplace_back([this] { work(); });
      work();
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    try {
      for (auto game = next_game_++; game < series_.games && !failed_; game = next_game_++)
        play(game);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  void play(std::uint64_t number) {
    const SeriesGame game(series_, number);
    Playthrough playthrough(series_, game, observer_.on_state);
    for (bool ended = false; !ended && !failed_;) {
      const std::uint32_t from = playthrough.tick();
      playthrough.play_until(from + std::min(stretch, series_.max_ticks - from));
      ended = playthrough.is_finished() || playthrough.tick() == series_.max_ticks;

      const std::scoped_lock lock(mutex_);
      if (ended) report(number, playthrough.result());
      note_progress(playthrough.tick() - from);
    }
  }

  void report(std::uint64_t game, const PlayedGame& played) {
    waiting_.emplace(game, played);
    while (!waiting_.empty() && waiting_.begin()->first == reported_) {
      observer_.on_played(waiting_.extract(reported_++).mapped());
    }
  }

  void note_progress(std::uint32_t ticks) {
    ticks_ += ticks;
    if (!observer_.on_progress || Clock::now() < progress_due_) return;
    progress_due_ = Clock::now() + progress_period;
    observer_.on_progress(reported_, ticks_);
  }

  const Series& series_;
  const SeriesObserver& observer_;
  std::atomic<std::uint64_t> next_game_ = 0;
  std::atomic<bool> failed_ = false;

  std::mutex mutex_;  ///< Guards the observer and all below.
  std::map<std::uint64_t, PlayedGame> waiting_;
  std::uint64_t reported_ = 0;
  std::uint64_t ticks_ = 0;
  Clock::time_point progress_due_ = Clock::now() + progress_period;
  std::exception_ptr failure_;
};

}  // namespace

SeriesGame::SeriesGame(const Series& series, std::uint64_t number)
    : plan(protocol::with_seed(series.plan, series.plan.seed.value_or(0) + number)),
      setup{plan.mode, plan.seed.value_or(0), plan.level, 1, plan.options},
      people(series.players) {
  if (has_own_mazes(plan.mode)) {
    mazes = people + bot_count(plan.mode, plan.options, people);
  } else {
    setup.people = static_cast<std::uint8_t>((1U << people) - 1);
  }
}

void play_series(const Series& series, const SeriesObserver& observer) {
  Runner(series, observer).run();
}

}  // namespace pacman::cli
