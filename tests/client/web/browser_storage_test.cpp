#include "client/web/services/browser_storage.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "client/gui/settings/settings.hpp"
#include "client/web/services/browser_archive.hpp"
#include "client/web/services/browser_replays.hpp"
#include "protocol/crypto.hpp"
#include "tests/client/web/browser_double.hpp"
#include "tests/support/files.hpp"

namespace pacman::web {
namespace {

using test::stored;

// As script/store.ts reads it: each character, up to U+00FF, is a byte.
void fill_from(const std::string& dump) {
  constexpr std::string_view prefix = "pacman/1/";
  stored.clear();
  const auto items = nlohmann::json::parse(test::read_file(dump));
  for (const auto& item : items.items()) {
    const auto utf8 = item.value().get<std::string>();
    std::string& bytes = stored[item.key().substr(prefix.size())];
    for (std::size_t at = 0; at < utf8.size(); ++at) {
      const auto first = static_cast<unsigned char>(utf8[at]);
      bytes += static_cast<char>(first < 0x80 ? first : (first << 6) | (utf8[++at] & 0x3F));
    }
  }
}

TEST(BrowserStorage, WhatTheSecondReleaseStoredOpensWhole) {
  fill_from(PACMAN_SOURCE_DIR "/tests/data/v1.1/browser-storage.json");
  BrowserStorage storage;

  const auto [settings, warnings] = gui::load_settings(storage.settings_file());
  EXPECT_TRUE(warnings.empty());
  EXPECT_EQ(settings.name, "Zoë");
  EXPECT_EQ(settings.volume, 60);
  EXPECT_EQ(settings.keys.command_for("I"), gui::Command::up);
  EXPECT_EQ(settings.game.choice(), (protocol::GameChoice{.rule_set = RuleSet::casual,
                                                          .mode = Mode::royale,
                                                          .maze_name = "orchard",
                                                          .level = 2,
                                                          .options = {.rounds = 4}}));

  const auto hash = protocol::token_from_hex("aa88052b2c86d854659e7d9290b67871").value();
  const std::vector<gui::StoredReplay> replays = storage.list_replays(10);
  ASSERT_EQ(replays.size(), 1U);
  const std::int64_t played = protocol::RoundReplay(protocol::bytes_of(storage.read_replay(
                                                        replays[0].id, protocol::max_replay_bytes)))
                                  .header()
                                  .start_time;
  EXPECT_THAT(storage.scores()->listed(),
              testing::ElementsAre(protocol::HighScore{.name = "Zoë",
                                                       .score = 160,
                                                       .level = 1,
                                                       .maze_name = "arcade",
                                                       .maze_hash = hash,
                                                       .time = played,
                                                       .id = 1}));
  EXPECT_FALSE(delete_oldest_replays());

  EXPECT_EQ(protocol::RoundReplay(
                protocol::bytes_of(storage.read_replay(replays[0].id, protocol::max_replay_bytes)))
                .header()
                .maze_name,
            "arcade");
  const protocol::Replay replay =
      protocol::RoundReplay(
          protocol::bytes_of(storage.read_replay(replays[0].id, protocol::max_replay_bytes)))
          .games()
          .front();
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.last_state().tick, 415U);
  EXPECT_EQ(replay.score(), 160U);
  EXPECT_EQ(replay.names_at(300)[0], "Zoë");
}

TEST(BrowserStorage, DamagedScoresAreReportedAndLeftAlone) {
  stored = {{"scores.json", "[{"}};
  EXPECT_THROW(BrowserStorage().scores(), std::runtime_error);
  EXPECT_EQ(stored.at("scores.json"), "[{");

  store_score({{.name = "Ada", .score = 10}});
  EXPECT_EQ(stored.at("scores.json.damaged"), "[{");
  EXPECT_EQ(BrowserStorage().scores()->listed().size(), 1U);
}

client::Secret secret_for(const std::string& host) {
  return BrowserStorage().open_keyring({host})->secret();
}

TEST(BrowserStorage, EveryTabHasTheOneSecret) {
  stored.clear();
  const client::Secret first = secret_for("one");
  test::stored_in_tab.clear();
  EXPECT_EQ(secret_for("two").bytes, first.bytes);
  EXPECT_FALSE(first.will_be_lost);
}

TEST(BrowserStorage, WhereItIsForbiddenTheSecretLastsAsLongAsTheTab) {
  test::storage_is_forbidden = true;
  const client::Secret first = secret_for("one");
  EXPECT_TRUE(first.will_be_lost);
  stored.clear();
  EXPECT_EQ(secret_for("one").bytes, first.bytes);
  test::stored_in_tab.clear();
  EXPECT_NE(secret_for("one").bytes, first.bytes);
  test::storage_is_forbidden = false;
}

// Each match begins a second after the one before it. Returns the score's rank, or 0.
int play(server::RecordingId match, const protocol::HighScore& score,
         std::size_t replay_bytes = 1) {
  BrowserArchive archive(server::RoomStore::none());
  archive.begin_replay(match, "main", 1'800'000'000 + static_cast<std::int64_t>(match));
  archive.append_replay(match, std::vector<std::uint8_t>(replay_bytes));
  if (score.score > 0) archive.submit_score(match, score, match);
  archive.end_replay(match);
  const std::vector<server::RankedScore> ranked = archive.take_ranked();
  return ranked.empty() ? 0 : ranked[0].rank;
}

TEST(BrowserArchive, ATableHoldsTwentyWithTheirDatesAndTeamsAndProgramsHaveTheirOwn) {
  stored.clear();
  for (std::uint32_t match = 1; match <= 21; ++match)
    EXPECT_EQ(play(match, {.score = 100 + match, .time = match}), 1);
  EXPECT_EQ(play(22, {.score = 102}), 0);
  EXPECT_EQ(play(23, {.score = 5, .players = 2}), 1);
  EXPECT_EQ(play(24, {.score = 5, .bot = true}), 1);

  const std::vector<protocol::HighScore> scores = BrowserStorage().scores()->listed();
  ASSERT_EQ(scores.size(), 22U);
  EXPECT_EQ(scores[0].time, 21);
  EXPECT_EQ(scores[19].time, 2);
}

TEST(BrowserArchive, AContinuedGameReplacesItsScoreAndItsReplay) {
  stored.clear();
  play(1, {.score = 100}, 10);
  EXPECT_EQ(play(1, {.score = 300}, 30), 1);
  EXPECT_THAT(BrowserStorage().scores()->listed(),
              testing::ElementsAre(protocol::HighScore{.score = 300, .id = 1}));
  ASSERT_EQ(replays_oldest_first().size(), 1U);
  EXPECT_EQ(bytes_of_replay(replays_oldest_first()[0]).size(), 30U);
}

TEST(BrowserArchive, AListedScoreKeepsItsReplayPastTheQuotaAndInAFullStorage) {
  stored.clear();
  play(1, {.score = 100});
  for (server::RecordingId match = 2; match <= 4; ++match) play(match, {}, replay_quota_bytes / 2);
  EXPECT_THAT(replays_oldest_first(),
              testing::ElementsAre(testing::EndsWith("-1"), testing::EndsWith("-3"),
                                   testing::EndsWith("-4")));

  EXPECT_TRUE(delete_oldest_replays());
  EXPECT_THAT(replays_oldest_first(),
              testing::ElementsAre(testing::EndsWith("-1"), testing::EndsWith("-4")));
  EXPECT_TRUE(delete_oldest_replays());
  EXPECT_FALSE(delete_oldest_replays());
  EXPECT_THAT(replays_oldest_first(), testing::ElementsAre(testing::EndsWith("-1")));
}

}  // namespace
}  // namespace pacman::web
