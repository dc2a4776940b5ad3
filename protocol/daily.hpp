// The daily challenge: a race whose maze and seed the date decides, by UTC. Its seed spells the
// date, so a game or a replay needs nothing more to say that it is one.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "protocol/game_choice.hpp"

namespace pacman::protocol {

using Day = std::chrono::sys_days;

// Any time is taken to lie within the years 1970 to 9999.
Day day_at(std::int64_t unix_seconds);
std::int64_t start_of(Day day);

// "2027-01-31"
std::string date_of(Day day);
std::optional<Day> parse_date(std::string_view text);

GameChoice daily_game(Day day);
// Nothing for any other game. Bots make no difference.
std::optional<Day> daily_of(const GameChoice& game);

}  // namespace pacman::protocol
