#include "server/ops/settings.hpp"

#include <gmock/gmock.h>

#include <regex>

#include <pacman/input_error.hpp>

#include "server/ops/config_file.hpp"
#include "server/ops/settings_reader.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path source_dir = PACMAN_SOURCE_DIR;

std::string value_of(const std::string& line) { return parse_config(line).at(0).value; }

std::string error_in(const std::string& text) {
  return test::error_of<InputError>([&] { parse_config(text); });
}

TEST(ConfigFile, ReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"# Mine\nmax-rooms = 5\nname = Friday night\n", "# Mine\rmax-rooms=5\rname=Friday night",
        "\uFEFF# Mine\r\nmax-rooms = 5\r\nname = Friday night\r\n\r\n",
        "; Mine\n\tMAX_ROOMS\t=\t5 # few\n  Name = \"Friday night\"  #ours\n",
        "\nmax-rooms\u00A0=\u00A0'5'\nname = \u201CFriday night\u201D \n"}) {
    EXPECT_THAT(parse_config(text), ElementsAre(ConfigEntry{2, "max-rooms", "5"},
                                                ConfigEntry{3, "name", "Friday night"}))
        << text;
  }
}

TEST(ConfigFile, AValueKeepsItsPunctuation) {
  EXPECT_EQ(value_of("password = a#b=c,d;[e]\\n"), "a#b=c,d;[e]\\n");
  EXPECT_EQ(value_of("password = \" a # b \""), " a # b ");
  EXPECT_EQ(value_of("name = 'Ada's place'"), "Ada's place");
  EXPECT_EQ(value_of("password ="), "");
}

TEST(ConfigFile, WhatIsAmbiguousOrMalformedIsRefusedByLine) {
  EXPECT_THAT(error_in("\nname = Server #1"), HasSubstr("line 2: put the value in quotes"));
  EXPECT_THAT(error_in("name = \"Server"), HasSubstr("line 1: the value opens with a quotation"));
  EXPECT_THAT(error_in("port = 1\r\nPORT = 2"), HasSubstr("line 2: port is already set on line 1"));
  EXPECT_THAT(error_in("port 1"), HasSubstr("line 1: expected \"key = value\""));
  EXPECT_THAT(error_in(std::string("\xFF\xFEp\0=\0", 6)), HasSubstr("UTF-8"));
}

class ReadingSettings : public testing::Test {
 protected:
  void set(const std::string& name, const std::string& value) { variables_[name] = value; }

  std::string config(std::string_view text) const { return folder_.write("test.conf", text); }

  // Leaves the complaint, if there is one, in `error`.
  ServerSettings read(const test::Arguments& flags) {
    test::Arguments words = test::joined({"pacman-server"}, flags);
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    TypedValues typed;
    ServerSettings settings;
    testing::internal::CaptureStderr();
    const int status = app::run_program(
        static_cast<int>(argv.size()), argv.data(), "pacman-server", "",
        [&](CLI::App& program) { declare_flags(program, typed); },
        [&] { settings = read_settings(typed, variables_); });
    error = testing::internal::GetCapturedStderr();
    EXPECT_EQ(status, error.empty() ? 0 : 2);
    return settings;
  }

  std::string error;

 private:
  test::TempFolder folder_;
  TypedValues variables_;
};

TEST_F(ReadingSettings, FlagBeatsVariableBeatsFile) {
  set("PACMAN_CONFIG", config("port = 1\nmax-rooms = 1\nmax-clients = 1\nmode = royale\n"));
  set("PACMAN_PORT", "2");
  set("PACMAN_MAX_ROOMS", "2");
  set("PACMAN_MAX_CLIENTS", "");
  const ServerSettings settings = read({"--port", "3"});
  EXPECT_EQ(settings.port, 3);
  EXPECT_EQ(settings.server.max_rooms, 2);
  EXPECT_EQ(settings.server.max_clients, 1);
  EXPECT_EQ(settings.server.default_game.mode, Mode::royale);
}

TEST_F(ReadingSettings, AnUnknownKeyStopsTheStartAndIsNamed) {
  read({"--config", config("port = 1\nmax-romes = 2\n")});
  EXPECT_THAT(error, HasSubstr("test.conf: line 2: unknown key \"max-romes\""));
  read({"--config", config("help = yes\n")});
  EXPECT_THAT(error, HasSubstr("unknown key \"help\""));
}

TEST_F(ReadingSettings, ABadValueIsNamedByWhereItCameFromEvenIfOverridden) {
  read({"--port", "1", "--config", config("port = 70000\n")});
  EXPECT_THAT(error, HasSubstr("test.conf: line 1: port: \"70000\" is not a whole number"));
  set("PACMAN_MAX_ROOMS", "-1");
  read({"--max-rooms", "1"});
  EXPECT_THAT(error, HasSubstr("PACMAN_MAX_ROOMS: \"-1\" is not a whole number"));
}

TEST_F(ReadingSettings, ABadPasswordIsNotRepeatedInTheComplaint) {
  read({"--config", config("password = caf\xE9secret\n")});
  EXPECT_THAT(error, HasSubstr("password: a password is UTF-8 text"));
  EXPECT_THAT(error, testing::Not(HasSubstr("secret")));
}

TEST_F(ReadingSettings, AMissingOrEndlessFileIsRefused) {
  read({"--config", config("") + ".missing"});
  EXPECT_THAT(error, HasSubstr("test.conf.missing: No such file"));
  read({"--config", "/dev/zero"});
  EXPECT_THAT(error, HasSubstr("larger than the limit"));
}

TEST_F(ReadingSettings, AnUnknownVariableIsOnlyNoted) {
  set("PACMAN_MAX_ROMES", "1");
  EXPECT_THAT(read({}).unknown_variables, testing::Contains("PACMAN_MAX_ROMES"));
  set("PACMAN_MAX_ROMES", "");
  EXPECT_THAT(read({}).unknown_variables, testing::Not(testing::Contains("PACMAN_MAX_ROMES")));
}

TEST_F(ReadingSettings, MetricsAreOffOrOnLoopbackUnlessToldOtherwise) {
  EXPECT_FALSE(read({}).monitoring.metrics_port);
  EXPECT_EQ(to_string(read({"--metrics-port", "9180", "--bind", "::"}).monitoring.metrics_bind),
            "127.0.0.1");
}

TEST_F(ReadingSettings, AnEmptyFlagClearsAPasswordAndLeavesTheNextFlagAlone) {
  set("PACMAN_PASSWORD", "secret");
  const ServerSettings settings = read({"--password=", "--max-rooms=5"});
  EXPECT_EQ(settings.server.password, "");
  EXPECT_EQ(settings.server.max_rooms, 5);
}

TEST_F(ReadingSettings, TheDefaultsAreThoseOfTheFirstRelease) {
  const ServerSettings settings = read({});
  EXPECT_EQ(settings.server.name, "Pac-Man");
  EXPECT_EQ(settings.port, 19800);
  EXPECT_EQ(settings.server.max_rooms, 1024);
  EXPECT_EQ(settings.server.max_clients, 4096);
  EXPECT_EQ(settings.storage.replay_quota_bytes, 1'000'000'000);
  EXPECT_TRUE(settings.storage.record_replays && settings.server.bot_scores);
  EXPECT_EQ(settings.log_format, app::LogFormat::timed);
}

TEST_F(ReadingSettings, ASwitchAloneMeansOn) {
  EXPECT_FALSE(read({}).access.open_port);
  EXPECT_TRUE(read({"--open-port", "--port", "1"}).access.open_port);
  EXPECT_FALSE(read({"--open-port", "off"}).access.open_port);
  EXPECT_FALSE(read({"--replays=off"}).storage.record_replays);
}

TEST_F(ReadingSettings, APortThatNoRouterCouldReachIsNotOpened) {
  for (const char* bind : {"127.0.0.1", "2001:db8::1"}) {
    read({"--open-port", "--bind", bind});
    EXPECT_THAT(error, HasSubstr("open-port does not go with bind"));
  }
}

TEST_F(ReadingSettings, ThePublicUrlIsThatOfThePageAlone) {
  for (const char* url : {"example.org", "https://example.org/#udp=1"}) {
    read({"--public-url", url});
    EXPECT_THAT(error, HasSubstr("is not a URL such as"));
  }
}

TEST(SettingsTable, IsTheTableInTheManual) {
  const auto code = [](const std::string& text) { return text.empty() ? "" : "`" + text + "`"; };
  ServerSettings settings;
  std::string rows = "|---|---|---|---|\n";
  for (const app::Setting& setting : settings_table(settings)) {
    std::string values = setting.value.range;
    if (values.empty())
      values = code(std::regex_replace(setting.value.placeholder, std::regex("[|]"), "`, `"));
    rows += "| " + code(setting.name) + " | " + values + " | " + code(setting.default_value) +
            " | " + setting.help + " |\n";
  }
  EXPECT_NE(test::read_file(source_dir / "docs/operating.md").find(rows + "\n"), std::string::npos)
      << "The page should hold:\n"
      << rows;
}

TEST_F(ReadingSettings, TheExampleFileHasEverySettingWithItsDefault) {
  std::string uncommented;
  for (const auto& line :
       test::lines(test::read_file(source_dir / "packaging/server/pacman-server.conf"))) {
    if (line.size() > 1 && std::islower(line[1]) != 0) uncommented += line.substr(1) + "\n";
  }
  // The example of a target is refused in any other mode.
  read({"--config", config(uncommented), "--mode", "versus"});
  EXPECT_EQ(error, "");

  TypedValues examples{{"config", "a file cannot name another"}};
  for (const ConfigEntry& entry : parse_config(uncommented)) examples[entry.key] = entry.value;
  ServerSettings settings;
  for (const app::Setting& setting : settings_table(settings)) {
    ASSERT_TRUE(examples.contains(setting.name)) << setting.name;
    if (setting.default_value.empty()) continue;
    EXPECT_EQ(examples[setting.name], setting.default_value) << setting.name;
  }
}

TEST_F(ReadingSettings, AFileOfTheFirstReleaseStillMeansTheSame) {
  const ServerSettings settings =
      read({"--config", source_dir / "tests/data/v1/pacman-server.conf"});
  ASSERT_EQ(error, "");
  EXPECT_EQ(settings.server.name, "Café #1");
  EXPECT_EQ(settings.server.password, "open sesame");
  EXPECT_EQ(settings.bind, protocol::parse_ip("::1"));
  EXPECT_EQ(settings.port, 19801);
  EXPECT_EQ(static_cast<const protocol::GameChoice&>(settings.server.default_game),
            (protocol::GameChoice{RuleSet::casual, Mode::versus, "orchard", 7, 3}));
  EXPECT_EQ(settings.server.max_rooms, 10);
  EXPECT_EQ(settings.server.max_clients, 40);
  EXPECT_EQ(settings.server.max_per_address, 8);
  EXPECT_EQ(settings.data_dir, "/srv/pac man");
  EXPECT_FALSE(settings.storage.record_replays);
  EXPECT_EQ(settings.storage.replay_quota_bytes, 50'000'000);
  EXPECT_EQ(settings.monitoring.metrics_port, 9181);
  EXPECT_EQ(to_string(settings.monitoring.metrics_bind), "127.0.0.2");
  EXPECT_EQ(settings.log_format, app::LogFormat::json);
  EXPECT_EQ(settings.lifetime, std::chrono::seconds(90));
}

}  // namespace
}  // namespace pacman::server
