#include "client/cli/offline/commands.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/cli/offline/output.hpp"
#include "client/cli/offline/sim.hpp"

namespace pacman::cli {
namespace {

void check_maze(const std::string& path, bool json) {
  const auto maze = app::load_game({.maze_name = path}).maze;
  const int energizers = maze->energizer_count();
  const int dots = maze->dot_count() - energizers;
  print_line(json ? fmt::format(R"({{"width":{},"height":{},"dots":{},"energizers":{}}})",
                                maze->width(), maze->height(), dots, energizers)
                  : fmt::format("A playable maze of {} x {} tiles, with {} dots and {} energizers.",
                                maze->width(), maze->height(), dots, energizers));
}

void verify(const std::string& path, bool json) {
  const protocol::Replay replay = app::load_replay(path);
  const GameState& last = replay.last_state();
  const auto mismatch = replay.first_mismatch();
  const int revision = replay.header().revision;
  if (mismatch && revision == rules_revision) {
    throw std::runtime_error(
        fmt::format("{}: the state recorded at tick {} does not follow from the turns before it",
                    path, *mismatch));
  }

  print_line(json ? fmt::format(R"({{"ticks":{},"score":{},"complete":{},"exact":{}}})", last.tick,
                                replay.score(), replay.complete(), !mismatch)
                  : fmt::format("{} ticks, {} points; the replay is {}.", last.tick, replay.score(),
                                replay.complete() ? "complete" : "incomplete"));
  flush_output();
  if (mismatch) {
    app::log_warning(
        fmt::format("{} was made under rules revision {}, not {}, so its states from tick {} on "
                    "are taken on trust",
                    path, revision, rules_revision, *mismatch));
  }
  if (replay.damaged()) {
    throw std::runtime_error(fmt::format("{} is damaged after tick {}", path, last.tick));
  }
}

void add_file_command(CLI::App& program, const std::string& name, const std::string& help,
                      const std::string& file_help, void (*run)(const std::string&, bool)) {
  struct Flags {
    std::string path;
    bool json = false;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command = app::add_command(program, name, help, [flags, run] {
    if (flags->path.empty()) throw InputError("the file's name is empty");
    run(flags->path, flags->json);
    flush_output();
  });
  app::require(app::add_text(command, "file", "FILE", file_help, flags->path));
  app::add_switch(command, "--json", "Print JSON", flags->json);
}

}  // namespace

void add_offline_commands(CLI::App& program) {
  add_sim_command(program);
  add_file_command(program, "verify", "Play a replay again, and check that it holds",
                   "A .pacreplay file", verify);
  add_file_command(program, "maze", "Check a maze", "A maze file, or a built-in maze's name",
                   check_maze);
}

}  // namespace pacman::cli
