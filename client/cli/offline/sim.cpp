#include "client/cli/offline/sim.hpp"

#include <chrono>
#include <ctime>
#include <optional>
#include <random>

#include <fmt/format.h>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/files/files.hpp"
#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/cli/offline/output.hpp"
#include "client/cli/offline/series.hpp"
#include "client/cli/offline/trace.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::cli {
namespace {

constexpr std::uint64_t max_games = 1'000'000'000'000;
constexpr unsigned max_threads = 1024;

struct SimFlags {
  protocol::GameChoice game;
  Series series;
  std::optional<std::string> inputs;
  std::optional<std::string> record;
  bool trace = false;
  bool json = false;
};

/// Writes one game's replay as it is played.
class Recording {
 public:
  explicit Recording(const std::string& path) : file_(path) {}

  void add(const SeriesGame& game, const Inputs& inputs, const GameState& state) {
    if (writer_) {
      writer_->record(inputs, state);
    } else {
      writer_.emplace(protocol::ReplayHeader{.rule_set = game.plan.rule_set,
                                             .maze = game.plan.maze,
                                             .maze_name = game.plan.maze_name,
                                             .setup = game.setup,
                                             .start_time = std::time(nullptr)},
                      state);
    }
    file_.append(writer_->take_bytes());
  }

  void finish() {
    writer_->finish();
    file_.append(writer_->take_bytes());
  }

 private:
  GrowingFile file_;
  std::optional<protocol::ReplayWriter> writer_;
};

Series series_for(const SimFlags& flags, const protocol::GamePlan& plan) {
  if (flags.series.players > seat_count(plan.mode)) {
    throw InputError(
        fmt::format("{} takes at most {} players", name_of(plan.mode), seat_count(plan.mode)));
  }
  if (flags.record && flags.series.games > 1) {
    throw InputError("--record holds one game, so --games must be 1");
  }
  Series series = flags.series;
  series.plan = plan;
  // A fresh seed has 32 bits, which any reader of JSON holds exactly.
  if (!plan.seed) series.plan.seed = std::random_device()();
  if (flags.inputs) series.script = app::load_script(*flags.inputs);
  return series;
}

std::string game_line(const PlayedGame& played, bool json) {
  const GameState& state = played.state;
  const auto victor = winner(state);
  if (json) {
    return fmt::format(R"({{"seed":{},"score":{},"winner":{},"level":{},"ticks":{},"hash":"{}"}})",
                       played.seed, best_score(state), victor ? std::to_string(*victor) : "null",
                       state.level, state.tick, hash_text(state));
  }
  return fmt::format("seed {}: {} points, level {}, {} ticks{}{}", played.seed, best_score(state),
                     state.level, state.tick, victor ? fmt::format(", seat {} wins", *victor) : "",
                     state.phase == Phase::over ? "" : ", unfinished");
}

struct Totals {
  std::uint64_t games = 0;
  std::uint64_t ticks = 0;
  std::uint64_t playing_ticks = 0;
  std::uint64_t points = 0;
};

std::string totals_line(const Totals& totals, double seconds, bool json) {
  if (json) {
    return fmt::format(R"({{"games":{},"total_ticks":{},"playing_ticks":{},"seconds":{:.6f}}})",
                       totals.games, totals.ticks, totals.playing_ticks, seconds);
  }
  return fmt::format(
      "{} game{}, mean score {}, {} ticks in {:.3f} s ({:.0f} ticks of play a second)",
      totals.games, totals.games == 1 ? "" : "s", totals.points / totals.games, totals.ticks,
      seconds, static_cast<double>(totals.playing_ticks) / seconds);
}

void simulate(const SimFlags& flags) {
  const protocol::GamePlan plan = app::load_game(flags.game);
  const Series series = series_for(flags, plan);
  const bool json = flags.json || flags.trace;
  std::optional<Recording> recording;
  if (flags.record) {
    const bool maze_is_file = !protocol::is_builtin_maze(flags.game.maze_name);
    app::require_separate_output(
        *flags.record, {maze_is_file ? flags.game.maze_name : "", flags.inputs.value_or("")});
    recording.emplace(*flags.record);
  }
  if (!plan.maze->warning().empty()) app::log_warning("Warning: " + plan.maze->warning().english());

  ProgressLine progress;
  Totals totals;
  SeriesObserver observer;
  observer.on_played = [&](const PlayedGame& played) {
    if (recording) recording->finish();
    ++totals.games;
    totals.ticks += played.state.tick;
    totals.playing_ticks += played.playing_ticks;
    totals.points += best_score(played.state);
    progress.clear();
    print_line(game_line(played, json));
  };
  observer.on_progress = [&](std::uint64_t games, std::uint64_t ticks) {
    flush_output();
    if (!flags.trace)
      progress.show(fmt::format("{} of {} games, {} ticks. Ctrl-C stops; --ticks N sets a limit",
                                games, series.games, ticks));
  };
  if (flags.trace || recording) {
    observer.on_state = [&](const SeriesGame& game, const Inputs& inputs, const GameState& state) {
      if (recording) recording->add(game, inputs, state);
      if (flags.trace) print_line(trace_line(state));
    };
  }

  const auto start = std::chrono::steady_clock::now();
  play_series(series, observer);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  progress.clear();
  print_line(totals_line(totals, seconds.count(), json));
  flush_output();
}

}  // namespace

void add_sim_command(CLI::App& program) {
  const auto flags = std::make_shared<SimFlags>();
  Series& series = flags->series;
  CLI::App& sim = app::add_command(program, "sim", "Play games offline, at full speed",
                                   [flags] { simulate(*flags); });
  app::add_game_flags(sim, flags->game);
  app::add_number(sim, "--players", "Seats taken (default: 1)", series.players, 1, max_seats);
  app::exclude(
      app::add_bot_flag(sim, "Who plays them (default: idle)",
                        [&series](BotKind kind) { series.bot = kind; }),
      app::add_value(sim, "--inputs", "FILE", "Turns for seat 0, in lines such as \"300 up\"",
                     [flags](const std::string& path) { flags->inputs = path; }));
  app::add_number(sim, "--games", "How many; game i has seed + i (default: 1)", series.games, 1,
                  max_games);
  app::add_number(sim, "--threads", "Games played at once (default: 1)", series.threads, 1,
                  max_threads);
  app::add_number(sim, "--ticks", "Stop each game at this tick", series.max_ticks, 0,
                  series.max_ticks);
  app::add_switch(sim, "--trace", "Print every state, as JSON", flags->trace);
  app::add_value(sim, "--record", "FILE", "Save the game as a replay",
                 [flags](const std::string& path) { flags->record = path; });
  app::add_switch(sim, "--json", "Print JSON, an object a line", flags->json);
}

}  // namespace pacman::cli
