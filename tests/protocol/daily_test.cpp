// The daily challenge is the same everywhere and for ever.

#include <gmock/gmock.h>

#include <set>

#include "protocol/crypto.hpp"
#include "protocol/daily.hpp"

namespace pacman::protocol {
namespace {

TEST(Daily, TenYearsOfMazesArePinnedDistinctAndPlayable) {
  std::string all;
  std::set<std::string> pictures;
  for (Day day = *parse_date("2026-12-31"); day < *parse_date("2037-01-01");
       day += std::chrono::days(1)) {
    const GamePlan plan = plan_builtin(daily_game(day)).value();
    ASSERT_THAT(mistakes_in_maze(plan.maze->text()), testing::IsEmpty()) << date_of(day);
    ASSERT_EQ(daily_of(plan), day);
    all += std::to_string(plan.seed.value()) + plan.maze->text();
    pictures.insert(plan.maze->text());
  }
  EXPECT_EQ(pictures.size(), 3654U);
  EXPECT_EQ(to_hex(hash_bytes(bytes_of(all))), "3437b4f41951e864fb931684b1518b22");
}

TEST(Daily, ADayBeginsAtMidnightUtc) {
  EXPECT_EQ(date_of(day_at(1'798'761'599)), "2026-12-31");
  EXPECT_EQ(date_of(day_at(1'798'761'600)), "2027-01-01");
  EXPECT_EQ(date_of(day_at(INT64_MIN)), "1970-01-01");
  EXPECT_EQ(date_of(day_at(INT64_MAX)), "9999-12-31");
  for (const char* bad : {"", "2027-02-29", "2027-1-1", "20270101", "2027-01-01x", "1969-12-31"})
    EXPECT_EQ(parse_date(bad), std::nullopt) << bad;
}

TEST(Daily, AnyChangeButBotsMakesItAnotherGame) {
  GameChoice game = daily_game(day_at(1'800'000'000));
  game.options.bots = 3;
  EXPECT_TRUE(daily_of(game));
  game.options.minutes = 4;
  EXPECT_FALSE(daily_of(game));
}

}  // namespace
}  // namespace pacman::protocol
