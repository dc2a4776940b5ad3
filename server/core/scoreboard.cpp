#include "server/core/scoreboard.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {

bool Scoreboard::ranks(const protocol::GamePlan& plan) const {
  return is_standard(plan) && (protocol::is_builtin_maze(plan.maze_name) ||
                               plan.maze->text() == config_.default_game.maze->text());
}

std::optional<SubmissionId> Scoreboard::submit(const Client& player, protocol::HighScore score,
                                               std::optional<RecordingId> replay) {
  if (score.score == 0 || (player.is_bot() && !config_.bot_scores)) return std::nullopt;
  archive_.submit_score(++last_submission_, std::move(score), replay);
  return last_submission_;
}

std::uint32_t Scoreboard::revision() {
  committed();
  return revision_;
}

std::optional<std::uint32_t> Scoreboard::best(RuleSet rule_set, Mode mode,
                                              const protocol::MazeHash& maze) {
  for (const protocol::HighScore& score : committed()) {
    if (score.rule_set == rule_set && score.mode == mode && score.maze_hash == maze)
      return score.score;
  }
  return std::nullopt;
}

protocol::ScorePage Scoreboard::page_from(std::uint32_t offset) {
  const std::vector<protocol::HighScore>& scores = committed();
  const std::size_t first = std::min<std::size_t>(offset, scores.size());
  const std::size_t end = std::min(first + protocol::scores_per_page, scores.size());
  protocol::ScorePage page{{scores.begin() + first, scores.begin() + end}, std::nullopt, revision_};
  if (end < scores.size()) page.next_offset = static_cast<std::uint32_t>(end);
  return page;
}

const std::vector<protocol::HighScore>& Scoreboard::committed() {
  if (auto latest = archive_.scores(); latest != scores_) {
    scores_ = std::move(latest);
    ++revision_;
  }
  return *scores_;
}

}  // namespace pacman::server
