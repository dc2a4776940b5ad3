#include "app/files/game_files.hpp"

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "protocol/crypto.hpp"

namespace pacman::app {
namespace {

template <typename Parse>
auto naming_the_file(const std::filesystem::path& file, Parse parse) {
  try {
    return parse();
  } catch (const protocol::UnknownRules& error) {
    throw protocol::UnknownRules(tr("{file}: {cause}", file.string(), error.sentence()));
  } catch (const InputError& error) {
    throw InputError(tr("{file}: {cause}", file.string(), error.sentence()));
  }
}

}  // namespace

std::shared_ptr<const Maze> load_maze(const std::filesystem::path& file) {
  const std::string text = read_file(file, max_maze_bytes);
  return naming_the_file(file, [&] { return parse_maze(text); });
}

std::vector<ScriptedTurn> load_script(const std::filesystem::path& file) {
  const std::string text = read_file(file, max_script_bytes);
  return naming_the_file(file, [&] { return parse_script(text); });
}

protocol::RoundReplay load_replay(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, protocol::max_replay_bytes);
  return naming_the_file(file, [&] { return protocol::RoundReplay(protocol::bytes_of(bytes)); });
}

protocol::ReplayHeader load_replay_header(const std::filesystem::path& file) {
  const std::string start = read_start(file, protocol::replay_header_bytes);
  return naming_the_file(file,
                         [&] { return protocol::read_replay_header(protocol::bytes_of(start)); });
}

}  // namespace pacman::app
