#include "client/gui/settings/settings.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>

#include "client/desktop/services/disk_storage.hpp"
#include "tests/support/files.hpp"

namespace pacman::gui {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string first_format = PACMAN_SOURCE_DIR "/tests/data/v1/settings.json";

struct Loaded {
  Settings settings;
  std::vector<std::string> warnings;
};

Loaded load_from(const std::filesystem::path& path) {
  desktop::DiskSettingsFile file(path);
  const LoadedSettings loaded = load_settings(file);
  Loaded english{loaded.settings};
  for (const Sentence& warning : loaded.warnings) english.warnings.push_back(warning.english());
  return english;
}

void save_to(const std::filesystem::path& path, const Settings& settings,
             const std::optional<Settings>& before = std::nullopt) {
  desktop::DiskSettingsFile file(path);
  save_settings(file, settings, before);
}

class SettingsTest : public testing::Test {
 protected:
  Loaded load(const std::string& contents) {
    return load_from(folder.write("settings.json", contents));
  }

  test::TempFolder folder;
};

TEST_F(SettingsTest, AFileOfTheFirstFormatStillLoads) {
  const auto [settings, warnings] = load(test::read_file(first_format));
  EXPECT_THAT(warnings, IsEmpty());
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

TEST_F(SettingsTest, AFileOfTheSecondReleaseLoadsWholeAndIsSavedUnderTheSameKeys) {
  const std::string stored = test::read_file(PACMAN_SOURCE_DIR "/tests/data/v1.1/settings.json");
  Settings expected{.name = "Ada",
                    .other_names = {"Bob"},
                    .chat = false,
                    .gamepads = false,
                    .volume = 60,
                    .colour_blind = true,
                    .reduced_flashing = true,
                    .recent_servers = {"10.77.0.1:19800"}};
  expected.keys.bind_place(Command::up, "I", {});
  expected.game.mode = Mode::royale;
  expected.game.rules = RuleSet::casual;
  expected.game.maze = "orchard";
  expected.game.level = 2;
  expected.game.options_by_mode[0] = {.lives = 4};
  expected.game.options_by_mode[1] = {.target = 1000, .bots = 0, .skill = Skill::hard};
  expected.game.options_by_mode[2] = {.rounds = 4};
  const auto [settings, warnings] = load(stored);
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(settings, expected);

  save_to(folder / "anew.json", settings);
  const auto saved = nlohmann::json::parse(test::read_file(folder / "anew.json")).flatten();
  const auto old = nlohmann::json::parse(stored).flatten();
  for (const auto& entry : old.items())
    EXPECT_EQ(saved.at(entry.key()), entry.value()) << entry.key();
}

TEST_F(SettingsTest, NoFileMeansTheUsualSettingsAndNoWarning) {
  const auto [settings, warnings] = load_from(folder / "none.json");
  EXPECT_EQ(settings, Settings());
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(SettingsTest, WhatIsSavedLoadsAgain) {
  Settings settings = load(test::read_file(first_format)).settings;
  settings.name = "\"a\\b\" 猫";
  settings.keys.bind_place(Command::up, "S", {});
  settings.gamepads = false;
  settings.pad_buttons.bind({"Pad", 0, 12}, Command::pause, 11);
  settings.set_player_name(2, "Cy");
  settings.chat = false;
  settings.game.mode = Mode::versus;
  settings.game.maze = "random";
  settings.game.maze_file = "/mazes/my den.txt";
  settings.game.level = 5;
  settings.game.options() = {.target = 3000, .bots = 0, .skill = Skill::hard};
  save_to(folder / "new/settings.json", settings);
  EXPECT_EQ(load_from(folder / "new/settings.json").settings, settings);
}

TEST_F(SettingsTest, AFileOfTheFirstFormatLosesNothingWhenAGameIsRemembered) {
  const Settings before = load(test::read_file(first_format)).settings;
  EXPECT_EQ(before.game, GamePreferences());
  Settings after = before;
  after.game.rules = RuleSet::casual;
  save_to(folder / "settings.json", after, before);
  EXPECT_EQ(load_from(folder / "settings.json").settings, after);
}

TEST_F(SettingsTest, ABadChoiceOfGameCostsOnlyItself) {
  const auto [settings, warnings] = load(R"({"game": {"mode": "Royale", "maze": "nowhere",
    "royale": {"rounds": 1e30, "bots": 2.0, "skill": 3}}})");
  EXPECT_EQ(settings.game.choice(),
            (protocol::GameChoice{.mode = Mode::royale, .options = {.bots = 2}}));
  EXPECT_THAT(warnings,
              ElementsAre(HasSubstr(R"(line 1: "maze" must be)"),
                          HasSubstr(R"(line 2: "rounds" must be a whole number from 1 to)"),
                          HasSubstr(R"("skill" must be one of "easy", "normal", "hard")")));
}

TEST_F(SettingsTest, AFileAsAnEditorSavesItLoadsAlike) {
  const auto [settings, warnings] =
      load("\xEF\xBB\xBF\r\n// mine\r\n{ \"volume\": 45.0,\r\n \"keys\": {\"up\": \"i\"} }\r\n");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(settings.volume, 45);
  EXPECT_EQ(settings.keys.command_for("I"), Command::up);
}

TEST_F(SettingsTest, ValuesOutOfRangeAreBroughtIntoIt) {
  const Settings settings =
      load(R"({"volume": 1e30, "name": "\u001b[2Jabcdefghijklmnopq"})").settings;
  EXPECT_EQ(settings.volume, 100);
  EXPECT_EQ(settings.name, "\uFFFD[2Jabcdefghijkl");
}

// The first release's file, with one thing in it changed.
std::string edited(const std::string& from, const std::string& to) {
  std::string text = test::read_file(first_format);
  return text.replace(text.find(from), from.size(), to);
}

TEST_F(SettingsTest, ADamagedFileIsNamedWithItsLineAndCauseAndNeverOverwritten) {
  const std::string deep = std::string(30000, '[') + std::string(30000, ']');
  for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {edited("]\n}", "],\n}"), 22, "unexpected '}'"},
           {edited("30,", "30,,"), 4, "unexpected ','"},
           {edited("30,", "30"), 5, "unexpected string"},
           {edited("30", "loud"), 4, "invalid literal"},
           {edited("30", "1e999"), 4, "number overflow"},
           {edited("30", deep), 4, "nested too deeply"},
           {edited("]\n}", "]\n}\n}"), 23, "expected end of input"},
           {R"({"name": "Zo)", 1, "missing closing quote"},
           {"{\"name\": \"Zo\xEB\"}", 1, "UTF-8"},
           {"[1]", 1, "must be an object"}}) {
    const auto [settings, warnings] = load(text);
    EXPECT_EQ(settings, Settings()) << cause;
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("line " + std::to_string(line) + ":"),
                                            HasSubstr(cause)),
                                      HasSubstr("usual settings")));
    EXPECT_THROW(save_to(folder / "settings.json", {.volume = 10}), InputError);
    EXPECT_EQ(test::read_file(folder / "settings.json"), text);
  }
}

TEST_F(SettingsTest, AnEmptyFileHasNothingToLose) {
  EXPECT_THAT(load("").warnings, IsEmpty());
  save_to(folder / "settings.json", {.volume = 10});
  EXPECT_EQ(load_from(folder / "settings.json").settings.volume, 10);
}

TEST_F(SettingsTest, ABadValueLosesOnlyItself) {
  Settings rest = load_from(first_format).settings;
  rest.volume = Settings().volume;
  for (const char* value : {"\"loud\"", "null", "[]", "true"}) {
    const auto [settings, warnings] = load(edited("30", value));
    EXPECT_EQ(settings, rest) << value;
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("line 4: \"volume\""))) << value;
  }
}

TEST_F(SettingsTest, ABadServerOrAnUnknownSettingLosesOnlyItself) {
  const auto [settings, warnings] =
      load(R"({"recent_servers": ["a:b:c:", 5, "ok:1"], "color_blind": true, "volume": 5})");
  EXPECT_THAT(settings.recent_servers, ElementsAre("ok:1"));
  EXPECT_EQ(settings.volume, 5);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("5"), HasSubstr("a:b:c:"), HasSubstr("color_blind")));
}

TEST_F(SettingsTest, AKeyIsUnderstoodHoweverItIsSpelt) {
  for (const auto& [spelling, place] : std::map<std::string, std::string>{{"space", "Space"},
                                                                          {" ", "Space"},
                                                                          {"page up", "PageUp"},
                                                                          {"f1", "F1"},
                                                                          {"NUMPAD_0", "Numpad0"},
                                                                          {"comma", ","},
                                                                          {"place:q", "Q"}}) {
    const auto [settings, warnings] = load(R"({"keys": {"pause": ")" + spelling + "\"}}");
    EXPECT_EQ(settings.keys.command_for(place), Command::pause) << spelling;
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(SettingsTest, AKeyThatCannotBeHadLeavesTheUsualOneAndAWarning) {
  for (const std::string key : {"spcae", "", "enter", "w"}) {
    const auto [settings, warnings] = load(R"({"keys": {"up": "W", "pause": ")" + key + "\"}}");
    EXPECT_EQ(settings.keys, Keys()) << key;
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"pause\" stays on P")));
  }
}

TEST_F(SettingsTest, AFileCutOrMarredAtAnyByteStillLoadsWithAWarning) {
  const std::string whole = test::read_file(first_format);
  for (std::size_t at = 1; at < whole.rfind('}'); ++at) {
    EXPECT_THAT(load(whole.substr(0, at)).warnings, testing::Not(IsEmpty())) << at;
    EXPECT_THAT(load(std::string(whole).replace(at, 1, "\x01")).warnings, testing::Not(IsEmpty()))
        << at;
  }
}

TEST_F(SettingsTest, AFileThatCannotBeReadIsNotOverwritten) {
  const std::string huge = std::string(70000, ' ') + "{}";
  EXPECT_THAT(load(huge).warnings,
              ElementsAre(HasSubstr("larger than"), HasSubstr("usual settings")));
  EXPECT_ANY_THROW(save_to(folder / "settings.json", {}));
  EXPECT_EQ(test::read_file(folder / "settings.json"), huge);
}

TEST_F(SettingsTest, ASaveTouchesOnlyWhatWasChanged) {
  const Settings before = load(R"({"volume": "loud"})").settings;
  folder.write("settings.json", R"({"volume": "loud", "name": "Edited"})");
  save_to(folder / "settings.json", {.colour_blind = true}, before);
  EXPECT_THAT(test::read_file(folder / "settings.json"), HasSubstr("loud"));
  EXPECT_EQ(load_from(folder / "settings.json").settings,
            (Settings{.name = "Edited", .colour_blind = true}));
}

TEST_F(SettingsTest, ServersThatTwoWindowsAddAreBothKept) {
  const Settings before = load(R"({"recent_servers": ["a:1", "b:1", "c:1", "d:1"]})").settings;
  for (const char* address : {"x:1", "y:1", "c:1"}) {
    Settings window = before;
    window.remember_server(address);
    save_to(folder / "settings.json", window, before);
  }
  EXPECT_THAT(load_from(folder / "settings.json").settings.recent_servers,
              ElementsAre("c:1", "y:1", "x:1", "a:1", "b:1"));
}

TEST_F(SettingsTest, ALinkStaysALink) {
  std::filesystem::create_symlink(folder.write("dotfiles/pacman.json", "{}"),
                                  folder / "settings.json");
  save_to(folder / "settings.json", {.volume = 10});
  EXPECT_TRUE(std::filesystem::is_symlink(folder / "settings.json"));
  EXPECT_EQ(load_from(folder / "dotfiles/pacman.json").settings.volume, 10);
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
