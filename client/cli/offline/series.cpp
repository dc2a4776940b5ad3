#include "client/cli/offline/series.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

namespace pacman::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto progress_period = std::chrono::milliseconds(250);
/// Ticks between looks at the clock and at the other threads.
constexpr std::uint32_t stretch = 4096;

/// One game, and whoever presses its keys.
class Playthrough {
 public:
  Playthrough(const Series& series, const SeriesGame& game)
      : game_(game),
        rules_(rules_for(game.plan.rule_set)),
        maze_(*game.plan.maze),
        script_(series.script),
        played_{game.setup.seed, new_game(rules_, maze_, game.setup)} {
    for (int seat = 0; seat < series.players; ++seat) {
      bots_.emplace_back(series.bot, game.setup.seed * max_seats + seat);
    }
  }

  const PlayedGame& played() const { return played_; }

  /// Runs on between turns, unless someone watches every state.
  void play_until(std::uint32_t tick, const decltype(SeriesObserver::on_state)& watch) {
    GameState& state = played_.state;
    while (state.tick < tick && !is_finished(state)) {
      Inputs inputs;
      std::uint32_t ticks = watch ? 1 : tick - state.tick;
      for (std::size_t seat = 0; seat < bots_.size(); ++seat) {
        inputs.seats[seat].turn = bots_[seat].choose(rules_, maze_, state, static_cast<int>(seat));
        ticks = std::min(ticks, bots_[seat].rest(state));
      }
      if (!script_.empty() && script_.front().tick == state.tick) {
        inputs.seats[0].turn = script_.front().direction;
        script_ = script_.subspan(1);
      }
      if (!script_.empty()) ticks = std::min(ticks, script_.front().tick - state.tick);

      const bool playing = state.phase == Phase::playing;
      ticks = advance_for(rules_, maze_, state, inputs, ticks);
      if (playing) played_.playing_ticks += ticks;
      if (watch) watch(game_, inputs, state);
    }
  }

 private:
  const SeriesGame& game_;
  const Rules& rules_;
  const Maze& maze_;
  std::span<const ScriptedTurn> script_;
  std::vector<Bot> bots_;
  PlayedGame played_;
};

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
    Playthrough playthrough(series_, game);
    const GameState& state = playthrough.played().state;
    if (observer_.on_state) observer_.on_state(game, {}, state);
    for (bool ended = false; !ended && !failed_;) {
      const std::uint32_t from = state.tick;
      const std::uint32_t until = from + std::min(stretch, series_.max_ticks - from);
      playthrough.play_until(until, observer_.on_state);
      ended = is_finished(state) || state.tick == series_.max_ticks;

      const std::scoped_lock lock(mutex_);
      if (ended) report(number, playthrough.played());
      note_progress(state.tick - from);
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
      setup{plan.mode, plan.seed.value_or(0), plan.level,
            static_cast<std::uint8_t>((1U << series.players) - 1), plan.options} {}

void play_series(const Series& series, const SeriesObserver& observer) {
  Runner(series, observer).run();
}

}  // namespace pacman::cli
