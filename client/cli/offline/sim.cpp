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
#include "protocol/game/round_file.hpp"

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

  void add(const SeriesGame& game, int maze, const Inputs& inputs, const GameState& state) {
    people_ = game.people;
    is_round_ = game.mazes > 1;
    if (writers_.empty() && is_round_) file_.append(protocol::begin_round_file());
    if (maze < std::ssize(writers_)) {
      writers_[maze].record(inputs, state);
    } else {
      writers_.emplace_back(protocol::ReplayHeader{.rule_set = game.plan.rule_set,
                                                   .maze = game.plan.maze,
                                                   .maze_name = game.plan.maze_name,
                                                   .setup = game.setup,
                                                   .start_time = start_time_},
                            state);
    }
    flush(maze);
  }

  void finish() {
    for (int maze = 0; maze < std::ssize(writers_); ++maze) {
      writers_[maze].finish();
      flush(maze);
    }
  }

 private:
  void flush(int maze) {
    const std::vector<std::uint8_t> bytes = writers_[maze].take_bytes();
    if (!is_round_) return file_.append(bytes);
    std::vector<std::uint8_t> part;
    protocol::append_to_round(part, maze, maze < people_ ? Entry::person : Entry::bot, bytes);
    file_.append(part);
  }

  GrowingFile file_;
  std::int64_t start_time_ = std::time(nullptr);
  std::vector<protocol::ReplayWriter> writers_;
  bool is_round_ = false;
  int people_ = 0;
};

Series series_for(const SimFlags& flags, const protocol::GamePlan& plan) {
  const int most = most_players(plan.mode);
  if (flags.series.players > most)
    throw InputError(fmt::format("{} takes at most {} players", name_of(plan.mode), most));
  if (has_own_mazes(plan.mode) && flags.series.players + plan.options.bots > most)
    throw InputError(fmt::format("--players and --bots can be at most {} in all", most));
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

std::string ranking_json(const PlayedGame& played) {
  std::string list;
  for (const auto [seat, score] : played.ranking)
    list += fmt::format(R"({}{{"seat":{},"score":{}}})", list.empty() ? "" : ",", seat, score);
  return list.empty() ? "" : R"(,"ranking":[)" + list + "]";
}

std::string game_line(const PlayedGame& played, bool json) {
  const std::optional<int>& victor = played.winner;
  if (json) {
    return fmt::format(
        R"({{"seed":{},"score":{},"winner":{},"level":{},"ticks":{},"hash":"{:016x}"{}}})",
        played.seed, played.score, victor ? std::to_string(*victor) : "null", played.level,
        played.ticks, played.hash, ranking_json(played));
  }
  return fmt::format("seed {}: {} points, level {}, {} ticks{}{}", played.seed, played.score,
                     played.level, played.ticks,
                     victor ? fmt::format(", seat {} wins", *victor) : "",
                     played.is_over ? "" : ", unfinished");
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
    totals.ticks += played.ticks;
    totals.playing_ticks += played.playing_ticks;
    totals.points += played.score;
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
    observer.on_state = [&](const SeriesGame& game, int maze, const Inputs& inputs,
                            const GameState& state) {
      if (recording) recording->add(game, maze, inputs, state);
      if (flags.trace && maze == 0) print_line(trace_line(state));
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
  app::add_number(sim, "--players", "Seats taken (default: 1)", series.players, 1, max_players);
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
