#include "client/gui/screens/daily.hpp"

#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/play.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/scores.hpp"
#include "client/gui/screens/sharing.hpp"

#include <set>

namespace pacman::gui {
namespace {

constexpr int recent_days = 7;

}  // namespace

void DailyScreen::update() {
  today_ = protocol::day_at(navigator_.present_time());
  if (protocol::daily_of(plan_) != day()) {
    plan_ = protocol::plan_builtin(protocol::daily_game(day())).value();
    best_.reset();
    best_id_ = 0;
  }
  // A game may have been played over this screen.
  if (context_.now() - std::exchange(updated_, context_.now()).value_or(-1) > 0.5)
    context_.attempt([this] { log_ = read_daily_log(context_.shelf()); });
  follow_server();
  MenuScreen::update();
  const client::Session* server = navigator_.score_server();
  const bool knows_all = server == nullptr || (table_ && !server->view().awaits_reply);
  if (knows_all && std::exchange(wants_to_play_, false)) play();
}

void DailyScreen::follow_server() {
  client::Session* server = navigator_.score_server();
  table_.reset();
  if (server == nullptr) return;
  const protocol::GetTable wanted =
      protocol::request_for_table(protocol::table_for(plan_), protocol::Period::all_time);
  if (const protocol::ScoreTable* table = query_.get(*server, wanted, context_.now()))
    table_ = *table;
  if (table_ && !table_->scores.empty() &&
      std::exchange(best_id_, table_->scores[0].id) != table_->scores[0].id)
    server->request(protocol::GetScoreReplay{.id = best_id_});
  if (const std::optional file = server->take_score_replay(); file && file->score == best_id_)
    context_.attempt([&] { best_ = Pacer::from_file(file->bytes); });
}

void DailyScreen::with_best_run(const std::function<void(const std::string& file)>& use) {
  context_.attempt([&] {
    if (const std::optional file = read_best_daily_run(context_.shelf(), day())) use(*file);
  });
}

void DailyScreen::play() {
  std::optional pacer = best_;
  if (!pacer)
    with_best_run(
        [&](const std::string& file) { pacer = Pacer::from_file(protocol::bytes_of(file)); });
  navigator_.with_name(
      [&navigator = navigator_, game = plan_, pacer] { navigator.play(game, pacer); });
}

Page DailyScreen::page() const {
  const auto record = log_.find(day());
  Sentence standing =
      record != log_.end() ? tr("Your best: {score}", record->second.best) : tr("Not played yet");
  if (const int streak = streak_in(log_, today_); streak > 0 && !chosen_)
    add_part(standing, tr_n("{n} day in a row", "{n} days in a row", streak));
  const Sentence what =
      day() == today_
          ? tr("Three minutes, in the same maze for everybody. A new one comes at midnight UTC.")
          : tr("A past day counts for no streak and no server's table.");
  return {.title = tr("Daily: {day}", day_text(day())),
          .text = Sentence::join("\n", {what, standing}),
          .width = 216};
}

// The last week, and any earlier day that was played.
void DailyScreen::add_past_days(std::vector<Item>& rows) {
  std::set<protocol::Day, std::greater<>> days;
  for (int ago = 1; ago <= recent_days; ++ago) days.insert(today_ - std::chrono::days(ago));
  for (const auto& [played, record] : log_) days.insert(played);
  rows.push_back(heading(tr("Past days")));
  for (const protocol::Day past : days) {
    if (past >= today_ || past < protocol::Day()) continue;
    const auto record = log_.find(past);
    rows.push_back(
        button(protocol::date_of(past), day_text(past), [this, past] {
          navigator_.open<DailyScreen>(past);
        }).with_value(record != log_.end() ? Sentence(record->second.best) : Sentence()));
  }
}

std::vector<Item> DailyScreen::items() {
  std::vector rows{button("play", tr("Play"), [this] { wants_to_play_ = true; })
                       .with_value(wants_to_play_ ? Sentence(std::string("…"))
                                   : best_        ? tr("against {name}", best_->name())
                                                  : Sentence())
                       .with_help(warning_before_new_game(context_))};
  if (log_.contains(day())) {
    rows.push_back(button("copy", tr("Copy your result"), [this] {
                     with_best_run(
                         [this](const std::string& file) { copy_run(context_, file, 0); });
                   }).with_help(tr("With a link that lets a friend watch it and race it.")));
    rows.push_back(button("watch", tr("Watch your best"), [this] {
      with_best_run([this](const std::string& file) { open_replay(context_, file); });
    }));
  }
  if (table_) {
    rows.push_back(button("table", tr("Table"),
                          [this] { navigator_.open<ScoresScreen>(protocol::table_for(plan_)); })
                       .with_value(table_->own_place > 0
                                       ? tr("You are {place}", ordinal(table_->own_place))
                                       : Sentence()));
    for (std::size_t at = 0; at < std::min<std::size_t>(table_->scores.size(), 3); ++at) {
      const protocol::HighScore& score = table_->scores[at];
      rows.push_back(
          note(Sentence::join(" · ", {tr("{rank}.  {name}", at + 1, score.name), score.score})));
    }
  }
  rows.push_back(back_button());
  if (!chosen_) add_past_days(rows);
  return rows;
}

}  // namespace pacman::gui
