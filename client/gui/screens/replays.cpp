#include "client/gui/screens/replays.hpp"

#include <array>
#include <ctime>

#include <pacman/input_error.hpp>

#include "app/files/game_files.hpp"
#include "client/gui/app.hpp"
#include "client/gui/replay_files.hpp"
#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/replay.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t most_listed = 500;
constexpr int headers_a_frame = 16;

std::string local_time(std::time_t time) {
  std::tm fields{};
  std::array<char, 64> text{};
  if (localtime_r(&time, &fields) == nullptr) return "Some time";
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %H:%M", &fields)};
}

std::string outcome_of(const std::filesystem::path& file) {
  try {
    const protocol::Replay replay = app::load_replay(file);
    const GameState& last = replay.last_state();
    // Leaving clears a seat, so a game that was abandoned has its players a tick before its end.
    const std::uint32_t before = last.tick - std::min(last.tick, 1U);
    std::string players;
    for (const std::string& name : replay.names_at(before)) {
      if (name.empty()) continue;
      players +=
          (players.empty() ? "" : ", ") + protocol::printable(name, protocol::max_name_length);
    }
    return std::to_string(replay.score()) + " points · level " + std::to_string(last.level) +
           " · " + clock_text(last.tick) + (replay.complete() ? "\n" : " · incomplete\n") + players;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

ReplaysScreen::ReplaysScreen(App& app)
    : MenuScreen(app), files_(list_replays(app.options().data_folder, most_listed)) {}

void ReplaysScreen::update() {
  for (int read = 0; read < headers_a_frame && entries_.size() < files_.size(); ++read) {
    Entry& entry = entries_.emplace_back(Entry{files_[entries_.size()]});
    try {
      const protocol::ReplayHeader header = app::load_replay_header(entry.file);
      entry.when = local_time(header.start_time);
      entry.game = describe_game(header.setup.mode, header.rule_set,
                                 protocol::printable(header.maze_name, protocol::max_name_length));
    } catch (const InputError&) {
      entry.when = protocol::printable(entry.file.stem().string());
      entry.game = "damaged";
    }
  }
  MenuScreen::update();
  const auto focus = static_cast<std::size_t>(menu_.focused() - menu_.items().data());
  if (focus < entries_.size() && entries_[focus].outcome.empty()) {
    entries_[focus].outcome = outcome_of(entries_[focus].file);
    MenuScreen::update();
  }
}

std::vector<Item> ReplaysScreen::items() {
  std::vector<Item> rows;
  for (const Entry& entry : entries_) {
    rows.push_back(button(entry.when, [this, file = entry.file] { open_replay(app_, file); })
                       .with_id(entry.file.string())
                       .with_value(entry.game)
                       .with_help(entry.outcome));
  }
  if (rows.empty()) rows.push_back(note("Play a game, and it will be here."));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
