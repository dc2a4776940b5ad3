#include "client/gui/settings/settings.hpp"

#include <gtest/gtest.h>

#include "client/desktop/services/disk_storage.hpp"
#include "tests/support/files.hpp"

namespace pacman::gui {
namespace {

const std::string first_format = PACMAN_SOURCE_DIR "/tests/data/v1/settings.json";

LoadedSettings load_from(const std::filesystem::path& path) {
  desktop::DiskSettingsFile file(path);
  return load_settings(file);
}

void save_to(const std::filesystem::path& path, const Settings& settings) {
  desktop::DiskSettingsFile file(path);
  save_settings(file, settings);
}

class SettingsTest : public testing::Test {
 protected:
  LoadedSettings load(const std::string& contents) {
    return load_from(folder.write("settings.json", contents));
  }

  test::TempFolder folder;
};

TEST_F(SettingsTest, AFileOfTheFirstFormatStillLoads) {
  const auto [settings, notice] = load(test::read_file(first_format));
  EXPECT_FALSE(notice);
  EXPECT_EQ(settings.name, "Zoë");
  EXPECT_EQ(settings.volume, 30);
  EXPECT_TRUE(settings.fullscreen && settings.colour_blind && settings.reduced_flashing);
  const std::array keys{"Z", "Q", "S", "D", "Space", "F1", "Numpad0", ";"};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    EXPECT_EQ(settings.keys.command_for(keys[i]), bindables[i].command) << keys[i];
  }
  EXPECT_EQ(settings.recent_servers,
            (std::vector<std::string>{"arcade.example:19800", "[2001:db8::7]:20000"}));
}

TEST_F(SettingsTest, NoFileMeansTheUsualSettingsAndNoNotice) {
  const auto [settings, notice] = load_from(folder / "none.json");
  EXPECT_EQ(settings, Settings());
  EXPECT_FALSE(notice);
}

TEST_F(SettingsTest, WhatIsSavedLoadsAgain) {
  Settings settings = load(test::read_file(first_format)).settings;
  settings.name = "\"a\\b\" 猫";
  settings.keys.bind(Command::up, "S");
  save_to(folder / "new/settings.json", settings);
  EXPECT_EQ(load_from(folder / "new/settings.json").settings, settings);
}

TEST_F(SettingsTest, AFileAsAnEditorSavesItLoadsAlike) {
  const auto [settings, notice] =
      load("\xEF\xBB\xBF\r\n// mine\r\n{ \"volume\": 45.0,\r\n \"keys\": {\"up\": \"i\"} }\r\n");
  EXPECT_FALSE(notice);
  EXPECT_EQ(settings.volume, 45);
  EXPECT_EQ(settings.keys.command_for("I"), Command::up);
}

TEST_F(SettingsTest, ValuesOutOfRangeAreBroughtIntoIt) {
  const Settings settings =
      load(R"({"volume": 1e30, "name": "\u001b[2Jabcdefghijklmnopq"})").settings;
  EXPECT_EQ(settings.volume, 100);
  EXPECT_EQ(settings.name, "\uFFFD[2Jabcdefghijkl");
}

TEST_F(SettingsTest, EachDamagedFileIsSetAsideWhole) {
  const std::vector<std::string> damaged{"",
                                         R"({"name": "Zo)",
                                         "[1]",
                                         R"({"volume": "loud"})",
                                         R"({"keys": 3})",
                                         R"({"recent_servers": ["a:b:c:"]})",
                                         std::string("\0\xff\xfe", 3),
                                         std::string(60000, '['),
                                         std::string(70000, ' ') + "{}"};
  for (std::size_t i = 0; i < damaged.size(); ++i) {
    const auto [settings, notice] = load(damaged[i]);
    const std::string aside = "settings.json.damaged" + (i > 0 ? "-" + std::to_string(i + 1) : "");
    EXPECT_EQ(settings, Settings());
    EXPECT_NE(notice.value_or("").find(aside), std::string::npos) << i;
    EXPECT_FALSE(std::filesystem::exists(folder / "settings.json"));
    EXPECT_EQ(test::read_file(folder / aside), damaged[i]);
  }
}

TEST_F(SettingsTest, AFileDamagedWhileTheGameRunsIsNotOverwritten) {
  save_to(folder.write("settings.json", "{oops"), {});
  EXPECT_EQ(test::read_file(folder / "settings.json.damaged"), "{oops");
}

TEST_F(SettingsTest, SavingKeepsWhatALaterReleaseAdded) {
  const Settings settings = load(R"({"format": 2, "theme": "dusk", "volume": 10})").settings;
  EXPECT_EQ(settings.volume, 10);
  save_to(folder / "settings.json", settings);
  const std::string saved = test::read_file(folder / "settings.json");
  EXPECT_TRUE(saved.starts_with("{\n  \"format\": 2,\n  \"theme\": \"dusk\",")) << saved;
}

TEST(RecentServers, AreTheLastFiveWithNoneTwice) {
  Settings settings;
  for (const char* address : {"a", "b", "c", "d", "e", "f", "c"}) settings.remember_server(address);
  EXPECT_EQ(settings.recent_servers, (std::vector<std::string>{"c", "f", "e", "d", "b"}));
}

}  // namespace
}  // namespace pacman::gui
