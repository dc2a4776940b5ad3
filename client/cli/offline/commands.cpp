#include "client/cli/offline/commands.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/flags.hpp"
#include "client/cli/offline/link_command.hpp"
#include "client/cli/offline/maze_command.hpp"
#include "client/cli/offline/output.hpp"
#include "client/cli/offline/sim.hpp"

namespace pacman::cli {
namespace {

void verify(const std::string& file, bool json) {
  const protocol::RoundReplay replay = app::load_replay(file);
  const std::string path = app::name_for_messages(file);
  const std::uint32_t ticks = replay.last_tick();
  if (const auto mismatch = replay.first_mismatch()) {
    throw std::runtime_error(
        fmt::format("{}: the state recorded at tick {} does not follow from the turns before it",
                    path, *mismatch));
  }

  print_line(json ? fmt::format(R"({{"ticks":{},"score":{},"complete":{},"exact":true}})", ticks,
                                replay.score(), replay.complete())
                  : fmt::format("{} ticks, {} points; the replay is {}.", ticks, replay.score(),
                                replay.complete() ? "complete" : "incomplete"));
  flush_output();
  if (replay.damaged()) {
    throw std::runtime_error(fmt::format("{} is damaged after tick {}", path, ticks));
  }
}

void add_verify_command(CLI::App& program) {
  struct Flags {
    std::string path;
    bool json = false;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      app::add_command(program, "verify", "Play a replay again, and check that it holds", [flags] {
        if (flags->path.empty()) throw InputError("the file's name is empty");
        verify(flags->path, flags->json);
      });
  app::require(app::add_text(command, "file", "FILE", "A .pacreplay file, or a link that holds one",
                             flags->path));
  app::add_switch(command, "--json", "Print JSON", flags->json);
}

}  // namespace

void add_offline_commands(CLI::App& program) {
  add_sim_command(program);
  add_verify_command(program);
  add_maze_command(program);
  add_link_command(program);
}

}  // namespace pacman::cli
