#include "server/core/scoreboard.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {

bool Scoreboard::ranks(const protocol::GamePlan& plan) const {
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
  committed();
  const auto found = best_.find({plan.rule_set, plan.mode, score_table_hash(plan)});
  return found != best_.end() ? std::optional(found->second) : std::nullopt;
}

protocol::SharedBytes Scoreboard::list() {
  const std::vector<protocol::HighScore>& scores = committed();
  if (!list_) list_ = protocol::share(protocol::encode(protocol::ScoreList{.scores = scores}));
  return list_;
}

const std::vector<protocol::HighScore>& Scoreboard::committed() {
  if (auto latest = archive_.scores(); latest != scores_) {
    scores_ = std::move(latest);
    list_.reset();
    best_.clear();
    for (const protocol::HighScore& score : *scores_) {
      if (score.bot) continue;
      std::uint32_t& best = best_[{score.rule_set, score.mode, score.maze_hash}];
      best = std::max(best, score.score);
    }
    ++revision_;
  }
  return *scores_;
}

}  // namespace pacman::server
