#include "client/gui/screens/scores.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"

namespace pacman::gui {
namespace {

bool same_table(const protocol::HighScore& a, const protocol::HighScore& b) {
  return a.mode == b.mode && a.rule_set == b.rule_set && a.maze_hash == b.maze_hash &&
         (a.players > 1) == (b.players > 1) && a.bot == b.bot;
}

std::vector<protocol::HighScore> own_scores(Context& context) try {
  return context.platform().storage.scores();
} catch (const std::runtime_error& error) {
  context.toasts().show(cause_of(error));
  return {};
}

}  // namespace

ScoresScreen::ScoresScreen(Context& context) : MenuScreen(context) {
  if (context.visit() == nullptr) {
    own_ = own_scores(context);
    return;
  }
  context.visit()->session()->request(protocol::ListScores{});
  if (const client::RoomView* room = context.visit()->room()) {
    tables_.push_back({.rule_set = room->game.rule_set,
                       .mode = room->game.mode,
                       .maze_name = room->game.maze_name,
                       .maze_hash = protocol::score_table_hash({room->game, room->maze}),
                       .players = std::min(static_cast<int>(room->info.players.size()),
                                           seat_count(room->game.mode))});
  }
}

void ScoresScreen::handle(const Input& input) {
  if (input.command == Command::left || input.command == Command::right) {
    turn_page(input.command == Command::left ? -1 : 1);
  } else {
    MenuScreen::handle(input);
  }
}

const std::optional<std::vector<protocol::HighScore>>& ScoresScreen::scores() const {
  return own_ ? own_ : context_.visit()->session()->view().scores;
}

void ScoresScreen::turn_page(int by) {
  if (!tables_.empty()) shown_ = (shown_ + tables_.size() + by) % tables_.size();
}

Page ScoresScreen::page() const {
  if (tables_.empty()) return {.title = tr("High scores"), .width = 250};
  const protocol::HighScore& table = tables_[shown_];
  const bool solo = table.players <= 1;
  Sentence game = mode_label(table.mode, solo);
  if (solo && has_winner(table.mode) && !has_own_mazes(table.mode))
    game = tr("{mode} against bots", game);
  game = describe_game(game, table.rule_set, table.maze_name);
  if (table.bot) add_part(game, tr("played by programs"));
  return {.title = tr("High scores"), .text = game, .width = 250};
}

Item ScoresScreen::score_row(std::size_t rank, const protocol::HighScore& score) const {
  Sentence value = score.score;
  Sentence help = tr("Reached level {level}", score.level);
  if (score.players > 1) add_part(help, tr_n("{n} player", "{n} players", score.players));
  const std::optional time = context_.platform().calendar.local_time(score.time);
  if (time && score.time != 0) {
    add_part(value, day_text(*time));
    add_part(help, tr("{day} {year}", day_text(*time), 1900 + time->tm_year));
  }
  return button(std::to_string(rank), tr("{rank}.  {name}", rank, score.name), {})
      .with_value(value)
      .with_help(help);
}

std::vector<Item> ScoresScreen::items() {
  const auto& listed = scores();
  if (!listed) return {note(tr("Asking for the scores…")), back_button()};

  std::vector<Item> rows;
  for (const protocol::HighScore& score : *listed) {
    const auto holds = [&](const protocol::HighScore& table) { return same_table(table, score); };
    if (std::none_of(tables_.rbegin(), tables_.rend(), holds)) tables_.push_back(score);
    if (!holds(tables_[shown_])) continue;
    rows.push_back(score_row(rows.size() + 1, score));
  }
  if (rows.empty()) rows.push_back(note(tr("No scores yet")));
  if (tables_.size() > 1) {
    rows.insert(rows.begin(),
                choice("table", tr("Table"), tr("{page} of {pages}", shown_ + 1, tables_.size()),
                       [this](int by) { turn_page(by); }));
  }
  rows.push_back(back_button());
  return rows;
}

void ScoresScreen::update() {
  MenuScreen::update();
  if (listed_ || !scores()) return;
  listed_ = true;
  menu_.focus_on("1");
}

}  // namespace pacman::gui
