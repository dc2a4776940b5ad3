#pragma once

// What the player has done in each day's challenge: daily/DATE.json on the shelf, and the best
// run's replay beside it. Each function throws std::runtime_error.

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "client/gui/platform/player_storage.hpp"
#include "protocol/daily.hpp"

namespace pacman::gui {

struct DailyRecord {
  std::uint32_t best = 0;
  bool on_the_day = false;  // A run began on that date, and so it counts for a streak.
};
using DailyLog = std::map<protocol::Day, DailyRecord>;

// It passes over a record that is damaged or of a later release.
DailyLog read_daily_log(Shelf& shelf);
std::optional<std::string> read_best_daily_run(Shelf& shelf, protocol::Day day);
// Takes any game of the player's, and notes it if it is a daily challenge.
void note_daily_run(Shelf& shelf, protocol::Bytes file, const std::string& player);
// Days in a row, up to today or yesterday.
int streak_in(const DailyLog& log, protocol::Day today);

}  // namespace pacman::gui
