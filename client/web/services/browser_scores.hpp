#pragma once

// The high scores of games that were played alone in this browser.

#include <optional>
#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "server/core/archive.hpp"

namespace pacman::web {

inline constexpr const char* scores_key = "scores.json";

struct StoredScore {
  protocol::HighScore score;
  server::SubmissionId submission = 0;  // 0 if it is from before scores were replaced.
  std::string replay;                   // Its key in the store. May be empty.
};

// Table by table, best first. Nothing if they are damaged.
std::optional<std::vector<StoredScore>> stored_scores();
std::vector<protocol::HighScore> high_scores_of(const std::vector<StoredScore>& scores);

// Replaces that submission's earlier score. Returns the rank from 1, or 0 if it misses its table.
// Damaged scores are set aside first.
int store_score(const StoredScore& entry);

// The second release stored no date, count of players or replay. Takes them from the replays.
void complete_old_scores();

}  // namespace pacman::web
