#include "server/core/scoreboard.hpp"

#include <algorithm>
#include <utility>

#include "protocol/daily.hpp"

namespace pacman::server {

bool Scoreboard::ranks(const protocol::GamePlan& plan, std::int64_t start_time) const {
  if (const std::optional day = protocol::daily_of(plan))
    return day == protocol::day_at(start_time);
  // Whoever chooses the seed chooses the maze.
  if (plan.maze_name == random_maze_name && plan.seed) return false;
  return is_standard(plan) && (protocol::is_builtin_maze(plan.maze_name) ||
                               plan.maze->text() == config_.default_game.maze->text());
}

bool Scoreboard::submit(SubmissionId run, protocol::HighScore score,
                        std::optional<RecordingId> replay) {
  if (score.score == 0 || (score.bot && !config_.bot_scores)) return false;
  score.time = archive_.calendar_time();
  archive_.submit_score(run, std::move(score), replay);
  return true;
}

std::uint32_t Scoreboard::revision() {
  committed();
  return revision_;
}

std::optional<std::uint32_t> Scoreboard::best(const protocol::GamePlan& plan) {
  protocol::HighScore table = protocol::table_for(plan);
  const std::optional solo = committed().best(table);
  table.players = 2;
  return std::max(solo, committed().best(table));
}

protocol::SharedBytes Scoreboard::list(bool only_the_best) {
  const protocol::ScoreBook& book = committed();
  protocol::SharedBytes& list = lists_[only_the_best ? 1 : 0];
  if (!list) {
    list = protocol::share(protocol::encode(protocol::ScoreList{
        .scores = book.listed(only_the_best ? 1 : protocol::scores_per_table)}));
  }
  return list;
}

protocol::PersonId Scoreboard::holder_for(const Client& client) const {
  return person_id(config_, {client.key().household});
}

bool Scoreboard::take_turn_to_search(protocol::Time now) {
  constexpr Rate search_rate{std::chrono::milliseconds(2), 10};
  return searches_.take(search_rate, now);
}

protocol::ScoreTable Scoreboard::table(const protocol::GetTable& asked, protocol::PersonId person) {
  return committed().table(asked, archive_.calendar_time(), person);
}

std::optional<protocol::ReplayFile> Scoreboard::replay_of(std::uint32_t id) {
  const protocol::ScoreEntry* entry = committed().find(id);
  if (entry == nullptr || entry->replay.empty()) return protocol::ReplayFile{};
  std::optional bytes = archive_.replay_of(*entry);
  if (!bytes) return std::nullopt;
  return protocol::ReplayFile{.bytes = std::move(*bytes), .score = id};
}

const protocol::ScoreBook& Scoreboard::committed() {
  if (auto latest = archive_.scores(); latest != scores_) {
    scores_ = std::move(latest);
    lists_ = {};
    ++revision_;
  }
  return *scores_;
}

}  // namespace pacman::server
