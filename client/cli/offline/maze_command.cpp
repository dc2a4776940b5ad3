#include "client/cli/offline/maze_command.hpp"

#include <limits>
#include <memory>
#include <optional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/flags/game_settings.hpp"
#include "app/log/log.hpp"
#include "client/cli/offline/output.hpp"

namespace pacman::cli {
namespace {

struct MazeFlags {
  std::optional<std::string> file;
  std::optional<std::uint64_t> seed;
  bool json = false;
};

std::string count_of(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::shared_ptr<const Maze> load_or_list_mistakes(const std::string& file) {
  std::error_code unreachable;
  if (protocol::is_builtin_maze(file) ||
      !(app::is_link(file) || std::filesystem::exists(file, unreachable)))
    return app::load_game({.maze_name = file}).maze;
  const app::MazeText maze = app::read_maze(file);
  const std::vector<MazeMistake> mistakes = app::mistakes_of(file, maze);
  for (const MazeMistake& mistake : mistakes) {
    const std::string line = fmt::format("{}: line {}, column {}: {}", app::name_for_messages(file),
                                         mistake.line, mistake.column, mistake.cause.english());
    if (&mistake == &mistakes.back()) throw InputError(line);
    app::log_error(line);
  }
  return app::parse_maze_of(file, maze);
}

void run_maze_command(const MazeFlags& flags) {
  if (!flags.file && !flags.seed) throw InputError("name a maze file, or give --generate a seed");
  if (flags.file == "") throw InputError("the file's name is empty");
  const auto maze =
      flags.file ? load_or_list_mistakes(*flags.file) : generate_maze(flags.seed.value_or(0));
  const int energizers = maze->energizer_count();
  const int dots = maze->dot_count() - energizers;
  const std::string warning = maze->warning().english();

  if (flags.json) {
    nlohmann::ordered_json report{{"width", maze->width()},
                                  {"height", maze->height()},
                                  {"dots", dots},
                                  {"energizers", energizers},
                                  {"warnings", nlohmann::json::array()}};
    if (!warning.empty()) report["warnings"].push_back(warning);
    if (flags.seed) report["picture"] = maze->text();
    print_line(report.dump());
  } else if (flags.seed) {
    print_line(std::string_view(maze->text()).substr(0, maze->text().size() - 1));
  } else {
    print_line(fmt::format("A playable maze of {} x {} tiles, with {} and {}.", maze->width(),
                           maze->height(), count_of(dots, "dot"),
                           count_of(energizers, "energizer")));
  }
  flush_output();
  if (!flags.json && !warning.empty()) app::log_warning("Warning: " + warning);
}

}  // namespace

void add_maze_command(CLI::App& program) {
  const auto flags = std::make_shared<MazeFlags>();
  CLI::App& command = app::add_command(program, "maze", "Check a maze, or generate one",
                                       [flags] { run_maze_command(*flags); });
  const auto take_seed = [flags](const std::string& text) {
    flags->seed = app::parse_number(text, 0, std::numeric_limits<std::uint64_t>::max());
  };
  const auto take_day = [flags](const std::string& text) {
    flags->seed = protocol::daily_game(app::parse_day(text)).seed;
  };
  CLI::Option* file =
      app::add_value(command, "file", "FILE", "A maze file or link, or a built-in maze's name",
                     [flags](const std::string& path) { flags->file = path; });
  CLI::Option* generate =
      app::add_value(command, "--generate", "SEED",
                     "Print the maze that --maze random has with that seed", take_seed);
  CLI::Option* daily =
      app::add_value(command, "--daily", "YYYY-MM-DD", "Print that day's maze", take_day);
  app::allow_alone(daily, "today");
  app::exclude(file, generate);
  app::exclude(file, daily);
  app::exclude(generate, daily);
  app::add_switch(command, "--json", "Print JSON", flags->json);
}

}  // namespace pacman::cli
