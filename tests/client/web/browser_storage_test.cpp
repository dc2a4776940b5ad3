#include "client/web/services/browser_storage.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "client/gui/settings/settings.hpp"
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
  EXPECT_THAT(
      storage.scores(),
      testing::ElementsAre(protocol::HighScore{
          .name = "Zoë", .score = 160, .level = 1, .maze_name = "arcade", .maze_hash = hash}));

  const std::vector<gui::StoredReplay> replays = storage.list_replays(10);
  ASSERT_EQ(replays.size(), 1U);
  EXPECT_EQ(storage.load_replay_header(replays[0]).maze_name, "arcade");
  const protocol::Replay replay = storage.load_replay(replays[0]);
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.last_state().tick, 415U);
  EXPECT_EQ(replay.score(), 160U);
  EXPECT_EQ(replay.names_at(300)[0], "Zoë");
}

TEST(BrowserStorage, DamagedScoresAreReportedAndLeftAlone) {
  stored = {{"scores.json", "[{"}};
  EXPECT_THROW(BrowserStorage().scores(), std::runtime_error);
  EXPECT_EQ(stored.at("scores.json"), "[{");
}

}  // namespace
}  // namespace pacman::web
