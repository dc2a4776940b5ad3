#include "app/files/game_files.hpp"

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "protocol/crypto.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::app {
namespace {

template <typename Parse>
auto naming_the_file(const std::string& file, Parse parse) {
  try {
    return parse();
  } catch (const protocol::UnknownRules& error) {
    throw protocol::UnknownRules(tr("{file}: {cause}", name_for_messages(file), error.sentence()));
  } catch (const InputError& error) {
    throw InputError(tr("{file}: {cause}", name_for_messages(file), error.sentence()));
  }
}

template <typename Shared>
Shared held_by(const std::string& link, const char* otherwise) {
  auto shared = protocol::parse_shared_link(link).value();
  if (!std::holds_alternative<Shared>(shared)) throw InputError(otherwise);
  return std::get<Shared>(std::move(shared));
}

}  // namespace

bool is_link(const std::string& file) {
  std::error_code too_long;
  return protocol::holds_shared_link(file) && !std::filesystem::exists(file, too_long);
}

std::string name_for_messages(const std::string& file) { return is_link(file) ? "the link" : file; }

MazeText read_maze(const std::string& file) {
  if (!is_link(file))
    return {std::filesystem::path(file).filename().string(), read_file(file, max_maze_bytes)};
  auto maze = held_by<protocol::SharedMaze>(file, "that link holds a replay, and not a maze");
  return {maze.name + ".txt", std::move(maze.picture)};
}

std::shared_ptr<const Maze> parse_maze_of(const std::string& file, const MazeText& maze) {
  return naming_the_file(file, [&] { return parse_maze(maze.text); });
}

std::vector<MazeMistake> mistakes_of(const std::string& file, const MazeText& maze) {
  return naming_the_file(file, [&] { return mistakes_in_maze(maze.text); });
}

std::vector<ScriptedTurn> load_script(const std::filesystem::path& file) {
  const std::string text = read_file(file, max_script_bytes);
  return naming_the_file(file.string(), [&] { return parse_script(text); });
}

std::vector<std::uint8_t> read_replay(const std::string& file) {
  if (is_link(file))
    return held_by<protocol::SharedReplay>(file, "that link holds a maze, and not a replay").file;
  const std::string bytes = read_file(file, protocol::max_replay_bytes);
  return {bytes.begin(), bytes.end()};
}

protocol::RoundReplay load_replay(const std::string& file) {
  const std::vector<std::uint8_t> bytes = read_replay(file);
  return naming_the_file(file, [&] { return protocol::RoundReplay(bytes); });
}

}  // namespace pacman::app
