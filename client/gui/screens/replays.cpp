#include "client/gui/screens/replays.hpp"

#include <array>
#include <bit>
#include <ctime>

#include <pacman/input_error.hpp>
#include <pacman/view.hpp>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/replay.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t most_listed = 500;
constexpr int headers_a_frame = 16;

std::string date_text(const std::optional<std::tm>& time) {
  if (!time) return "Some time";
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%d %b %H:%M", &*time)};
}

std::string outcome_of(Storage& storage, const StoredReplay& file) {
  try {
    const protocol::Replay replay = storage.load_replay(file);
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
           " · " + clock_text(match_ticks(last)) + (replay.complete() ? "\n" : " · incomplete\n") +
           players;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

ReplaysScreen::ReplaysScreen(Context& context)
    : MenuScreen(context), files_(context.platform().storage.list_replays(most_listed)) {}

void ReplaysScreen::update() {
  const Platform& platform = context_.platform();
  for (int read = 0; read < headers_a_frame && entries_.size() < files_.size(); ++read) {
    Entry& entry = entries_.emplace_back(Entry{files_[entries_.size()]});
    try {
      const protocol::ReplayHeader header = platform.storage.load_replay_header(entry.file);
      entry.when = date_text(platform.calendar.local_time(header.start_time));
      entry.game = describe_game(header.setup.mode, header.rule_set,
                                 protocol::printable(header.maze_name, protocol::max_name_length),
                                 std::has_single_bit(header.setup.people));
    } catch (const InputError&) {
      entry.when = protocol::printable(entry.file.name);
      entry.game = "damaged";
    }
  }
  MenuScreen::update();
  const auto focus = static_cast<std::size_t>(menu_.focused() - menu_.items().data());
  if (focus < entries_.size() && entries_[focus].outcome.empty()) {
    entries_[focus].outcome = outcome_of(platform.storage, entries_[focus].file);
    MenuScreen::update();
  }
}

std::vector<Item> ReplaysScreen::items() {
  std::vector<Item> rows;
  for (const Entry& entry : entries_) {
    rows.push_back(button(entry.when, [this, file = entry.file] { open_replay(context_, file); })
                       .with_id(entry.file.id)
                       .with_value(entry.game)
                       .with_help(entry.outcome));
  }
  if (rows.empty()) rows.push_back(note("Play a game, and it will be here."));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
