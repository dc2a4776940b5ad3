#include "client/gui/screens/replays.hpp"

#include <bit>
#include <ctime>

#include <pacman/input_error.hpp>
#include <pacman/view.hpp>

#include "client/gui/collection/pinned_replays.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/sharing.hpp"
#include "protocol/daily.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t most_listed = 500;
constexpr int headers_a_frame = 16;

Sentence date_text(const std::optional<std::tm>& time) {
  if (!time) return tr("Some time");
  const auto padded = [](int number) { return std::to_string(100 + number).substr(1); };
  return tr("{day} {hour}:{minute}", day_text(*time), padded(time->tm_hour), padded(time->tm_min));
}

Sentence details_of(const std::function<std::string()>& read, const std::string& name) {
  try {
    const protocol::RoundReplay round(protocol::bytes_of(read()));
    const protocol::Replay& replay = round.games()[protocol::seat_of_player(round, name).game];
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
  } catch (const std::runtime_error& error) {
    return cause_of(error);
  }
}

}  // namespace

void ReplaysScreen::list() {
  entries_.clear();
  unread_.clear();
  context_.attempt([this] {
    for (const std::string& pin : pinned_replays(context_.shelf()))
      unread_.push_back({.file = {.name = pin}, .pin = pin});
  });
  for (const StoredReplay& file : context_.platform().storage.list_replays(most_listed))
    unread_.push_back({.file = file});
}

std::string ReplaysScreen::read(const Entry& entry, std::size_t most) const {
  if (!entry.pin.empty()) return context_.shelf().get(entry.pin).value_or("");
  return context_.platform().storage.read_replay(entry.file.id, most);
}

void ReplaysScreen::read_next() {
  Entry entry = std::move(unread_.front());
  unread_.pop_front();
  try {
    const protocol::ReplayHeader header = protocol::read_replay_header(
        protocol::bytes_of(read(entry, protocol::replay_header_bytes)));
    entry.identity = {header.start_time, header.setup};
    const auto pinned = std::ranges::find_if(entries_, [&](const Entry& other) {
      return entry.pin.empty() && !other.pin.empty() && other.identity == entry.identity &&
             other.pin == key_for_pin(read(entry, protocol::max_replay_bytes));
    });
    if (pinned != entries_.end()) {
      pinned->file = entry.file;
      return;
    }
    entry.when = date_text(context_.platform().calendar.local_time(header.start_time));
    if (!entry.pin.empty()) entry.when = Sentence::join(" ", {std::string("★"), entry.when});
    const protocol::GameChoice game{header.rule_set,   header.setup.mode,  header.maze_name,
                                    header.setup.seed, header.setup.level, header.setup.options};
    entry.game =
        protocol::daily_of(game)
            ? tr("daily")
            : describe_game(mode_label(header.setup.mode, std::has_single_bit(header.setup.people)),
                            header.rule_set,
                            protocol::printable(header.maze_name, protocol::max_name_length));
  } catch (const std::runtime_error&) {
    entry.when = protocol::printable(entry.file.name);
    entry.game = tr("damaged");
  }
  entries_.push_back(std::move(entry));
}

void ReplaysScreen::update() {
  if (std::exchange(is_stale_, false)) list();
  for (int count = 0; count < headers_a_frame && !unread_.empty(); ++count) read_next();
  const bool is_first = menu_.items().empty();
  MenuScreen::update();
  if (is_first && !entries_.empty()) menu_.focus_on(entries_[0].row_id());
  const auto focused = std::ranges::find(entries_, menu_.focused_id(), &Entry::row_id);
  if (focused != entries_.end() && focused->details.empty()) {
    focused->details = details_of([&] { return read(*focused, protocol::max_replay_bytes); },
                                  context_.player_name());
    MenuScreen::update();
  }
}

std::vector<Item> ReplaysScreen::items() {
  std::vector<Item> rows;
  rows.reserve(entries_.size());
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const auto watch = [this, index] {
      const Entry& chosen = entries_.at(index);
      context_.attempt(
          [&] { open_replay(context_, read(chosen, protocol::max_replay_bytes), chosen.file.id); });
      is_stale_ = true;
    };
    const Entry& entry = entries_[index];
    rows.push_back(
        button(entry.row_id(), entry.when, watch).with_value(entry.game).with_help(entry.details));
  }
  if (rows.empty()) rows.push_back(note(tr("Play a game, and it will be here.")));
  Item open = open_row(context_);
  open.activate = [this, act = open.activate] {
    act();
    is_stale_ = true;
  };
  rows.insert(rows.begin(), open);
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
