#include "client/cli/offline/link_command.hpp"

#include <memory>

#include "app/files/files.hpp"
#include "app/files/game_files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/log/log.hpp"
#include "client/cli/offline/output.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::cli {
namespace {

bool holds_replay(const std::string& file) {
  if (app::is_link(file))
    return std::holds_alternative<protocol::SharedReplay>(
        protocol::parse_shared_link(file).value());
  if (protocol::is_builtin_maze(file)) return false;
  const std::string start = app::read_start(file, 8);
  return file.ends_with(protocol::replay_extension) ||
         protocol::is_replay_file(protocol::bytes_of(start));
}

std::string link_for(const std::string& file) {
  if (file.empty()) throw InputError("the file's name is empty");
  if (!holds_replay(file)) {
    const protocol::GamePlan plan = app::load_game({.maze_name = file});
    return protocol::link_to(protocol::SharedMaze{plan.maze_name, plan.maze->text()});
  }
  const protocol::RoundReplay replay = app::load_replay(file);
  if (replay.damaged() || replay.first_mismatch())
    throw InputError(app::name_for_messages(file) + " is damaged; verify says where");
  if (const std::optional link = protocol::link_to(replay)) return *link;
  throw InputError(app::name_for_messages(file) + " is too long for a link; send the file");
}

}  // namespace

void add_link_command(CLI::App& program) {
  struct Flags {
    std::string file;
    std::string page;
  };
  const auto flags = std::make_shared<Flags>();
  CLI::App& command =
      app::add_command(program, "link", "Print a link that holds a replay or a maze", [flags] {
        const std::string link =
            flags->page.substr(0, flags->page.find('#')) + link_for(flags->file);
        print_line(link);
        flush_output();
        if (link.size() > protocol::longest_link_for_chat)
          app::log_warning(
              "Warning: this is too long for some chat programs; send the file instead.");
      });
  app::require(app::add_text(command, "file", "FILE", "A replay or a maze", flags->file));
  app::add_text(command, "--page", "URL", "The page that is to open it", flags->page);
}

}  // namespace pacman::cli
