#include "client/gui/screens/replays.hpp"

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

Sentence date_text(const std::optional<std::tm>& time) {
  if (!time) return tr("Some time");
  const auto padded = [](int number) { return std::to_string(100 + number).substr(1); };
  return tr("{day} {hour}:{minute}", day_text(*time), padded(time->tm_hour), padded(time->tm_min));
}

Sentence details_of(PlayerStorage& storage, const StoredReplay& file, const std::string& name) {
  try {
    const protocol::RoundReplay round = storage.load_replay(file);
    const protocol::Replay& replay = round.games()[first_game_for(round, name)];
    const GameState& last = replay.last_state();
    // Leaving clears a seat, so a game that was abandoned has its players a tick before its end.
    const std::uint32_t before = last.tick - std::min(last.tick, 1U);
    const auto names = replay.names_at(before);
    const auto seats = replay.state_at(before).seats;
    std::vector<Sentence> players;
    for (int seat = 0; seat < max_seats; ++seat) {
      if (seats[seat].occupant == Occupant::empty || seats[seat].occupant == Occupant::bot)
        continue;
      const Sentence points =
          tr_n("{n} point", "{n} points", std::max(seats[seat].score, last.seats[seat].score));
      players.push_back(Sentence::join(
          ": ", {protocol::printable(names[seat], protocol::max_name_length), points}));
    }
    Sentence line;
    if (const std::optional seat = winner(last)) {
      line = seats[*seat].occupant == Occupant::bot
                 ? tr("A bot won")
                 : tr("{name} won", protocol::printable(names[*seat], protocol::max_name_length));
    }
    add_part(line, tr("level {level}", last.level));
    add_part(line, clock_text(match_ticks(last)));
    if (!round.complete()) add_part(line, tr("incomplete"));
    return Sentence::join("\n", {line, Sentence::join(", ", players)});
  } catch (const InputError& error) {
    return error.sentence();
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
      entry.game = describe_game(
          mode_label(header.setup.mode, std::has_single_bit(header.setup.people)), header.rule_set,
          protocol::printable(header.maze_name, protocol::max_name_length));
    } catch (const InputError&) {
      entry.when = protocol::printable(entry.file.name);
      entry.game = tr("damaged");
    }
  }
  MenuScreen::update();
  const auto focus = static_cast<std::size_t>(menu_.focused() - menu_.items().data());
  if (focus < entries_.size() && entries_[focus].details.empty()) {
    entries_[focus].details =
        details_of(platform.storage, entries_[focus].file, context_.player_name());
    MenuScreen::update();
  }
}

std::vector<Item> ReplaysScreen::items() {
  std::vector<Item> rows;
  rows.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    rows.push_back(button("replay " + entry.file.id, entry.when,
                          [this, file = entry.file] {
                            open_replay(context_, [&] {
                              return context_.platform().storage.load_replay(file);
                            });
                          })

                       .with_value(entry.game)
                       .with_help(entry.details));
  }
  if (rows.empty()) rows.push_back(note(tr("Play a game, and it will be here.")));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
