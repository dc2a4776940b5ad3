#include "client/gui/screens/scores.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/score_replay.hpp"
#include "protocol/daily.hpp"

namespace pacman::gui {
namespace {

constexpr std::array period_words{msgid("a table's", "all time"), msgid("a table's", "this week"),
                                  msgid("a table's", "today")};

std::optional<protocol::Day> day_of_table(const protocol::HighScore& like) {
  return like.mode == Mode::race ? protocol::parse_date(like.maze_name) : std::nullopt;
}

}  // namespace

ScoresScreen::ScoresScreen(Context& context, std::optional<protocol::HighScore> like)
    : MenuScreen(context) {
  const client::RoomView* room = context.visit() != nullptr ? context.visit()->room() : nullptr;
  if (!like && room != nullptr) {
    like = protocol::table_for({room->game, room->maze});
    like->players =
        std::min(static_cast<int>(room->info.players.size()), seat_count(room->game.mode));
  }
  if (like) tables_.push_back(*like);
}

void ScoresScreen::handle(const Input& input) {
  const bool is_on_choice =
      menu_.focused() != nullptr && menu_.focused()->kind == Item::Kind::choice;
  if (!is_on_choice && (input.command == Command::left || input.command == Command::right)) {
    turn_page(input.command == Command::left ? -1 : 1);
  } else {
    MenuScreen::handle(input);
  }
}

void ScoresScreen::turn_page(int by) {
  if (!tables_.empty()) shown_ = (shown_ + tables_.size() + by) % tables_.size();
}

// Past days' challenges would soon be most of the pages. Daily leads to those.
void ScoresScreen::learn_of_tables(const std::vector<protocol::HighScore>& bests) {
  const protocol::Day today = protocol::day_at(navigator_.present_time());
  for (const protocol::HighScore& score : bests) {
    const auto holds = [&](const protocol::HighScore& like) {
      return protocol::table_of(like) == protocol::table_of(score);
    };
    if (day_of_table(score).value_or(today) == today && std::ranges::none_of(tables_, holds))
      tables_.push_back(score);
  }
}

void ScoresScreen::fetch() {
  const bool is_own_game =
      context_.visit() != nullptr && context_.visit()->local_server() != nullptr;
  client::Session* server = is_own_game ? nullptr : navigator_.score_server();
  has_server_ = server != nullptr;
  if (server != nullptr && !wants_own_) {
    own_.reset();
    if (!std::exchange(has_asked_for_list_, true))
      server->request(protocol::ListScores{.only_the_best = true});
    if (const auto& bests = server->view().scores) learn_of_tables(*bests);
    table_ = server->view().scores ? std::optional(protocol::ScoreTable()) : std::nullopt;
  } else if (!own_) {
    own_ = std::make_shared<protocol::ScoreBook>();
    context_.attempt([this] { own_ = context_.platform().storage.scores(); });
    learn_of_tables(own_->listed(1));
    table_.emplace();
  }
  if (tables_.empty()) return;
  const protocol::HighScore& like = tables_[shown_];
  const protocol::GetTable wanted =
      protocol::request_for_table(like, day_of_table(like) ? protocol::Period::all_time : period_);
  if (own_) {
    table_ = own_->table(wanted, context_.platform().calendar.present_time());
  } else if (server != nullptr) {
    const protocol::ScoreTable* table = query_.get(*server, wanted, context_.now());
    table_ = table != nullptr ? std::optional(*table) : std::nullopt;
  }
}

void ScoresScreen::update() {
  fetch();
  MenuScreen::update();
  if (table_ && !std::exchange(has_focused_, true)) menu_.focus_on("1");
}

Page ScoresScreen::page() const {
  if (tables_.empty()) return {.title = tr("High scores"), .width = 250};
  const protocol::HighScore& table = tables_[shown_];
  const bool solo = table.players <= 1;
  Sentence game = mode_label(table.mode, solo);
  if (solo && has_winner(table.mode) && !has_own_mazes(table.mode))
    game = tr("{mode} against bots", game);
  const std::optional day = day_of_table(table);
  game = day ? tr("the daily of {day}", day_text(*day))
             : describe_game(game, table.rule_set, table.maze_name);
  if (table.bot) add_part(game, tr("played by programs"));
  return {.title = tr("High scores"), .text = game, .width = 250};
}

void ScoresScreen::watch(const protocol::HighScore& score) {
  if (!own_) return navigator_.open<ScoreReplayScreen>(score.id);
  const protocol::ScoreEntry* entry = own_->find(score.id);
  if (entry == nullptr || entry->replay.empty())
    return context_.toasts().show(tr("This score has no replay."));
  context_.attempt([&] {
    open_replay(context_,
                context_.platform().storage.read_replay(entry->replay, protocol::max_replay_bytes),
                "", score.name);
  });
}

Item ScoresScreen::score_row(std::size_t rank, const protocol::HighScore& score) {
  Sentence value = score.score;
  Sentence help = tr("Reached level {level}", score.level);
  if (score.players > 1) add_part(help, tr_n("{n} player", "{n} players", score.players));
  const std::optional time = context_.platform().calendar.local_time(score.time);
  if (time && score.time != 0) {
    add_part(value, day_text(*time));
    add_part(help, tr("{day} {year}", day_text(*time), 1900 + time->tm_year));
  }
  return button(std::to_string(rank), tr("{rank}.  {name}", rank, score.name),
                [this, score] { watch(score); })
      .with_value(value)
      .with_help(Sentence::join("\n", {help, tr("Pick it to watch or race it.")}));
}

void ScoresScreen::add_choices(std::vector<Item>& rows) {
  if (has_server_) {
    rows.push_back(choice("source", tr("Scores of"),
                          wants_own_ ? tr("this device") : tr("the server"),
                          [this](int) { wants_own_ = !wants_own_; }));
  }
  if (tables_.size() > 1) {
    rows.push_back(choice("table", tr_in("which list of scores", "Table"),
                          tr("{page} of {pages}", shown_ + 1, tables_.size()),
                          [this](int by) { turn_page(by); }));
  }
  if (tables_.empty() || day_of_table(tables_[shown_])) return;
  using protocol::Period;
  rows.push_back(
      choice("period", tr("When"), period_words.at(static_cast<std::size_t>(period_)),
             [this](int by) {
               period_ = neighbour({Period::all_time, Period::week, Period::day}, period_, by);
             })
          .with_help(tr("Days begin at midnight UTC, and weeks on Monday.")));
}

std::vector<Item> ScoresScreen::items() {
  std::vector<Item> rows;
  add_choices(rows);
  if (!table_ || table_->scores.empty())
    rows.push_back(note(table_ ? tr("No scores yet") : tr("Asking for the scores…")));
  if (table_) {
    // It comes first, so that it is in sight however far down it belongs.
    if (!table_->own.empty()) {
      Item own = score_row(table_->own_place, table_->own[0]).with_colour(ink::info);
      own.id = "own";
      own.label = tr("You are {place}", ordinal(table_->own_place));
      rows.push_back(own);
    }
    std::size_t rank = 0;
    for (const protocol::HighScore& score : table_->scores)
      rows.push_back(score_row(++rank, score));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
