#include "protocol/daily.hpp"

#include <algorithm>
#include <charconv>

namespace pacman::protocol {
namespace {

namespace chrono = std::chrono;

// Above every seed that a server draws, and within what any JSON reader holds exactly.
constexpr std::uint64_t daily_seeds = 1'000'000'000'000;
constexpr std::int64_t last_second = 253'402'300'799;

// 20270131
unsigned digits_of(Day day) {
  const chrono::year_month_day date(day);
  return static_cast<int>(date.year()) * 10'000 + unsigned{date.month()} * 100 +
         unsigned{date.day()};
}

std::optional<Day> day_of_digits(std::uint64_t digits) {
  if (digits < 1970'00'00 || digits > 9999'12'31) return std::nullopt;
  const auto number = static_cast<int>(digits);
  const chrono::year_month_day date =
      chrono::year(number / 10'000) / (number / 100 % 100) / (number % 100);
  return date.ok() ? std::optional(Day(date)) : std::nullopt;
}

}  // namespace

Day day_at(std::int64_t unix_seconds) {
  const chrono::seconds time(std::clamp<std::int64_t>(unix_seconds, 0, last_second));
  return Day(chrono::floor<chrono::days>(time));
}

std::int64_t start_of(Day day) { return chrono::seconds(day.time_since_epoch()).count(); }

std::string date_of(Day day) {
  return std::to_string(digits_of(day)).insert(6, "-").insert(4, "-");
}

std::optional<Day> parse_date(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '-');
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const std::optional day = day_of_digits(number);
  return day && date_of(*day) == text ? day : std::nullopt;
}

GameChoice daily_game(Day day) {
  return {.mode = Mode::race,
          .maze_name = std::string(random_maze_name),
          .seed = daily_seeds + digits_of(day)};
}

std::optional<Day> daily_of(const GameChoice& game) {
  const std::optional day = day_of_digits(game.seed.value_or(0) - daily_seeds);
  GameChoice plain = game;
  plain.options = {.minutes = game.options.minutes};
  return day && plain == daily_game(*day) ? day : std::nullopt;
}

}  // namespace pacman::protocol
