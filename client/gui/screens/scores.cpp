#include "client/gui/screens/scores.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"

namespace pacman::gui {
namespace {

bool same_table(const protocol::HighScore& a, const protocol::HighScore& b) {
  return a.mode == b.mode && a.rule_set == b.rule_set && a.maze_hash == b.maze_hash;
}

}  // namespace

ScoresScreen::ScoresScreen(Context& context) : MenuScreen(context) {
  context.controller()->session()->request(client::request::ListScores{});
  if (const client::RoomView* room = context.controller()->room()) {
    const protocol::RoomSummary& summary = room->info.summary;
    tables_.push_back({.rule_set = summary.rule_set,
                       .mode = summary.mode,
                       .maze_name = summary.maze_name,
                       .maze_hash = room->info.maze_hash});
  }
}

void ScoresScreen::handle(const Input& input) {
  if (input.command == Command::left || input.command == Command::right) {
    turn_page(input.command == Command::left ? -1 : 1);
  } else {
    MenuScreen::handle(input);
  }
}

void ScoresScreen::back() {
  const SessionController& controller = *context_.controller();
  controller.alone() && controller.room() == nullptr ? context_.leave() : context_.close();
}

void ScoresScreen::turn_page(int by) {
  if (!tables_.empty()) shown_ = (shown_ + tables_.size() + by) % tables_.size();
}

Page ScoresScreen::page() const {
  if (tables_.empty()) return {"High scores"};
  const protocol::HighScore& table = tables_[shown_];
  // Games alone share their table with coop, so outside a room it has both names.
  const client::RoomView* room = context_.controller()->room();
  const bool solo = room != nullptr && room->info.players.size() < 2;
  const std::string both = room == nullptr && table.mode == Mode::coop ? "solo and " : "";
  return {"High scores", both + describe_game(table.mode, table.rule_set, table.maze_name, solo)};
}

std::vector<Item> ScoresScreen::items() {
  const auto& scores = context_.controller()->session()->view().scores;
  if (!scores) return {note("Asking for the scores…"), back_button()};

  std::vector<Item> rows;
  for (const protocol::HighScore& score : *scores) {
    const auto holds = [&](const protocol::HighScore& table) { return same_table(table, score); };
    if (std::none_of(tables_.rbegin(), tables_.rend(), holds)) tables_.push_back(score);
    if (!holds(tables_[shown_])) continue;
    const std::string rank = std::to_string(rows.size() + 1);
    rows.push_back(button(rank + ".  " + score.name, {})
                       .with_id(rank)
                       .with_value(std::to_string(score.score))
                       .with_help("Reached level " + std::to_string(score.level)));
  }
  if (rows.empty()) rows.push_back(note("No scores yet"));
  if (tables_.size() > 1) {
    Item pages{Item::Kind::choice, "Table", "Table",
               std::to_string(shown_ + 1) + " of " + std::to_string(tables_.size())};
    pages.step = [this](int by) { turn_page(by); };
    rows.insert(rows.begin(), pages);
  }
  rows.push_back(back_button());
  return rows;
}

void ScoresScreen::update() {
  MenuScreen::update();
  if (listed_ || !context_.controller()->session()->view().scores) return;
  listed_ = true;
  menu_.focus_on("1");
}

}  // namespace pacman::gui
