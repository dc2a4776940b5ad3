#include "client/gui/replay_files.hpp"

#include <algorithm>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"

namespace pacman::gui {
namespace {

namespace fs = std::filesystem;

// Other rooms on our server may have ended their games at about the same time.
constexpr std::size_t newest_few = 4;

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

std::optional<fs::path> find_replay_of(const fs::path& data_folder, const GameState& state) {
  for (const fs::path& file : list_replays(data_folder, newest_few)) {
    try {
      const protocol::Replay replay = app::load_replay(file);
      const GameState& last = replay.last_state();
      if (replay.complete() && last.seed == state.seed && last.seats == state.seats) return file;
    } catch (const InputError&) {
      continue;  // It has only just been begun.
    }
  }
  return std::nullopt;
}

}  // namespace pacman::gui
