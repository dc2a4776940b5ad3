// The tables that stored scores make.

#include <gmock/gmock.h>

#include "protocol/daily.hpp"
#include "protocol/score_book.hpp"

namespace pacman::protocol {
namespace {

using testing::ElementsAre;

constexpr std::int64_t a_day = 86'400;
const std::int64_t wednesday_noon = start_of(parse_date("2027-01-06").value()) + a_day / 2;

class Scores : public testing::Test {
 protected:
  void add(PersonId person, std::uint32_t points, int days_ago = 0) {
    entries.push_back({{.name = "P" + std::to_string(person),
                        .score = points,
                        .time = wednesday_noon - days_ago * a_day,
                        .id = static_cast<std::uint32_t>(entries.size()) + 1,
                        .person = person}});
  }
  std::vector<std::uint32_t> points(Period period) const {
    const ScoreTable table = ScoreBook(entries).table({.period = period}, wednesday_noon);
    std::vector<std::uint32_t> listed(table.scores.size());
    std::ranges::transform(table.scores, listed.begin(), &HighScore::score);
    return listed;
  }

  std::vector<ScoreEntry> entries;
};

TEST_F(Scores, MakeATableForTodayThisWeekAndAllTime) {
  add(1, 100);
  add(2, 200, 2);
  add(3, 300, 3);
  EXPECT_THAT(points(Period::day), ElementsAre(100));
  EXPECT_THAT(points(Period::week), ElementsAre(200, 100));
  EXPECT_THAT(points(Period::all_time), ElementsAre(300, 200, 100));
}

TEST_F(Scores, OfLastYearDoNotKeepTheirOwnerOffTodaysTable) {
  for (const std::uint32_t old : {500, 400, 300}) add(1, old, 365);
  add(1, 10);
  EXPECT_THAT(points(Period::all_time), ElementsAre(500, 400, 300));
  EXPECT_THAT(points(Period::day), ElementsAre(10));
  EXPECT_THAT(ScoreBook(entries).surplus(wednesday_noon), testing::IsEmpty());
  EXPECT_THAT(ScoreBook(entries).surplus(wednesday_noon + 7 * a_day), ElementsAre(4));
}

TEST_F(Scores, KeepEverybodysBestAndTellItsPlaceHoweverLow) {
  for (PersonId person = 1; person <= 1000; ++person) add(person, 2000 - person, 30);
  const ScoreBook book(entries);
  const ScoreTable table = book.table({}, wednesday_noon, 777);
  EXPECT_EQ(table.scores.size(), 20U);
  EXPECT_EQ(table.own_place, 777);
  EXPECT_EQ(table.own.at(0).score, 1223U);
  EXPECT_THAT(book.surplus(wednesday_noon), testing::IsEmpty());
  EXPECT_THAT(book.table({.period = Period::week}, wednesday_noon, 777).own, testing::IsEmpty());
}

}  // namespace
}  // namespace pacman::protocol
