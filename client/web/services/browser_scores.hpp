#pragma once

// The high scores of games that were played alone in this browser.

#include <optional>
#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "protocol/score_book.hpp"

namespace pacman::web {

inline constexpr const char* scores_key = "scores.json";

// A score's replay is its key in the store. Nothing if they are damaged.
std::optional<std::vector<protocol::ScoreEntry>> stored_scores();
// Empty if they are.
protocol::ScoreBook stored_book();
// Replaces that submission's earlier score. Returns the rank from 1, or 0 if it misses its table.
// Damaged scores are set aside first.
int store_score(protocol::ScoreEntry entry);

// The second release stored no date, count of players or replay. Takes them from the replays.
void complete_old_scores();

}  // namespace pacman::web
