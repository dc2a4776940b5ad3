#include "client/gui/screens/sharing.hpp"

#include "client/gui/collection/daily_log.hpp"
#include "client/gui/collection/kept_mazes.hpp"
#include "client/gui/screens/file.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/mazes.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/replay.hpp"

#include <pacman/names.hpp>

namespace pacman::gui {
namespace {

// With no page to name, a link still opens in the window, and after the address of any page.
std::string page_address(const Context& context) {
  const protocol::Link* link =
      context.visit() != nullptr ? context.visit()->followed_link() : nullptr;
  if (!context.options().page.empty() || link == nullptr || !link->page)
    return context.options().page;
  const std::string address = to_string(*link);
  return address.substr(0, address.find('#'));
}

void save_file(Context& context, const std::string& name, std::string_view bytes) {
  context.attempt([&] {
    context.toasts().show(tr("Saved as {file}",
                             protocol::printable(context.platform().user_files.save(name, bytes))));
  });
}

std::function<void()> opener_of(Context& context, const UserFile& file) {
  const std::optional shared = protocol::parse_shared_link(file.text);
  const auto* linked = shared ? std::get_if<protocol::SharedReplay>(&*shared) : nullptr;
  if (linked != nullptr || file.name.ends_with(protocol::replay_extension) ||
      protocol::is_replay_file(protocol::bytes_of(file.text))) {
    const std::string bytes =
        linked != nullptr ? std::string(linked->file.begin(), linked->file.end()) : file.text;
    protocol::read_replay_header(protocol::bytes_of(bytes));
    return [&context, bytes] { open_replay(context, bytes); };
  }
  const UserFile maze = maze_in(file);
  // A link's picture is sound, but a file may be anything.
  if (!shared) parse_maze(maze.text);
  return [&context, maze] {
    context.navigator().open<MazeScreen>(OwnMaze{name_of_maze_file(maze.name), maze.text});
  };
}

}  // namespace

void open_link(Context& context, const std::string& pasted) {
  if (!protocol::holds_shared_link(pasted))
    return context.navigator().follow(protocol::parse_link(pasted));
  opener_of(context, {.text = pasted})();
}

UserFile maze_in(const UserFile& file) {
  const std::optional shared = protocol::parse_shared_link(file.text);
  if (!shared) return file;
  const auto* maze = std::get_if<protocol::SharedMaze>(&*shared);
  if (maze == nullptr) throw InputError(tr("That link holds a replay, and not a maze."));
  return {maze->name + ".txt", maze->picture};
}

Item open_row(Context& context) {
  return button("open", tr("Open a file or a link"), [&context] {
    context.navigator().open<FileScreen>(
        tr("Open"), [&context](const UserFile& file) { return opener_of(context, file); });
  });
}

void copy_run(Context& context, const std::string& file, int game) {
  context.attempt([&] {
    const protocol::RoundReplay run(
        protocol::excerpt(protocol::RoundReplay(protocol::bytes_of(file)).games().at(game)));
    std::string message;
    if (const std::optional day = protocol::daily_of(protocol::plan_of(run.header()))) {
      const Sentence result =
          tr_n("Pac-Man daily {date}: {n} point. Race me!",
               "Pac-Man daily {date}: {n} points. Race me!", run.score(), protocol::date_of(*day));
      message = context.translate(result) + '\n';
    }
    const std::optional link = protocol::link_to(run);
    message += page_address(context) + link.value_or("");
    if (link && message.size() <= protocol::longest_link_for_chat)
      return context.send_to_friends(message);
    context.navigator().open<QuestionScreen>(
        Question{tr("Too long for a chat"), tr("Send this game as a file. Replays opens it."),
                 tr("Back"), tr("Save as a file")},
        [&context, file] { save_replay(context, file); });
  });
}

void save_replay(Context& context, const std::string& file) {
  const protocol::ReplayHeader header = protocol::read_replay_header(protocol::bytes_of(file));
  const std::string name = "pacman-" + std::string(name_of(header.setup.mode)) + "-" +
                           protocol::date_of(protocol::day_at(header.start_time));
  save_file(context, name + std::string(protocol::replay_extension), file);
}

void copy_maze(Context& context, const protocol::SharedMaze& maze) {
  const std::string link = page_address(context) + protocol::link_to(maze);
  if (link.size() <= protocol::longest_link_for_chat) return context.send_to_friends(link);
  context.toasts().show(tr("This maze is too large for a chat, so save it as a file."));
}

void save_maze(Context& context, const protocol::SharedMaze& maze) {
  save_file(context, file_for_maze(maze.name), maze.picture);
}

void add_keep_maze_row(Context& context, const protocol::GamePlan& game, std::vector<Item>& rows) {
  if (builtin_maze(game.maze_name) || !game.maze) return;
  rows.push_back(button("keep_maze", tr("Keep this maze"), [&context, game] {
    context.attempt([&] {
      const std::string file = keep_maze(context.shelf(), game.maze_name, game.maze->text());
      context.toasts().show(tr("{name} is now among your mazes.", name_of_maze_file(file)));
    });
  }));
}

}  // namespace pacman::gui
