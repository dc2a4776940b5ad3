#include "client/gui/replay_files.hpp"

#include <algorithm>
#include <fstream>

#include <pacman/input_error.hpp>

#include "app/files.hpp"

namespace pacman::gui {
namespace {

namespace fs = std::filesystem;

// Other rooms on our server may have ended their games at about the same time.
constexpr std::size_t newest_few = 4;

template <typename Parse>
auto parse_file(const fs::path& file, const std::string& bytes, Parse parse) {
  try {
    return parse({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  } catch (const InputError& error) {
    throw InputError(file.string() + ": " + error.what());
  }
}

}  // namespace

std::vector<fs::path> list_replays(const fs::path& data_folder, std::size_t most) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  // The server may delete old replays at any moment, so no error here is worth reporting.
  std::error_code error;
  fs::recursive_directory_iterator entry(data_folder / "replays",
                                         fs::directory_options::skip_permission_denied, error);
  for (; entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().extension() == protocol::replay_extension && entry->is_regular_file(error)) {
      found.emplace_back(entry->last_write_time(error), entry->path());
    }
  }
  std::sort(found.begin(), found.end(), std::greater());
  std::vector<fs::path> files;
  for (std::size_t i = 0; i < std::min(most, found.size()); ++i) files.push_back(found[i].second);
  return files;
}

protocol::Replay load_replay(const fs::path& file) {
  return parse_file(file, app::read_file(file, protocol::max_replay_bytes),
                    [](std::span<const std::uint8_t> bytes) { return protocol::Replay(bytes); });
}

protocol::ReplayHeader load_replay_header(const fs::path& file) {
  std::string start(protocol::replay_header_bytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  start.resize(stream.read(start.data(), std::ssize(start)).gcount());
  return parse_file(file, start, protocol::read_replay_header);
}

std::optional<fs::path> find_replay_of(const fs::path& data_folder, const GameState& state) {
  for (const fs::path& file : list_replays(data_folder, newest_few)) {
    try {
      const protocol::Replay replay = load_replay(file);
      const GameState& last = replay.last_state();
      if (replay.complete() && last.seed == state.seed && last.seats == state.seats) return file;
    } catch (const InputError&) {
      continue;  // It has only just been begun.
    }
  }
  return std::nullopt;
}

}  // namespace pacman::gui
