#include "app/flags/flags.hpp"

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace pacman::app {
namespace {

struct Parsed {
  int status = 0;
  std::string password = "unset";
  std::string name = "unset";
  std::string text;
  bool json = false;
};

Parsed parse(const test::Arguments& arguments) {
  test::Arguments words = test::joined({"program"}, arguments);
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());

  Parsed parsed;
  const auto declare = [&](CLI::App& program) {
    CLI::App& join = add_command(program, "join", "", [] {});
    CLI::App& say = add_command(program, "say", "", [] {});
    for (CLI::App* command : {&join, &say}) {
      add_text(*command, "--password", "TEXT", "", parsed.password);
      add_text(*command, "--name", "TEXT", "", parsed.name);
      add_switch(*command, "--json", "", parsed.json);
    }
    require(add_words(say, "TEXT", "", parsed.text));
  };
  parsed.status = run_program(static_cast<int>(argv.size()), argv.data(), "program", "", declare);
  return parsed;
}

using testing::FieldsAre;

TEST(Flags, AnEmptyValueIsEmpty) {
  EXPECT_THAT(parse({"join", "--password=", "--name=Ann"}), FieldsAre(0, "", "Ann", "", false));
  EXPECT_THAT(parse({"join", "--json", "--name="}), FieldsAre(0, "unset", "", "", true));
  EXPECT_THAT(parse({"join", "--password", "", "--json"}), FieldsAre(0, "", "unset", "", true));
}

TEST(Flags, AValueIsKeptWhateverItLooksLike) {
  for (const std::string value : {"--name=", "a=b=", "=", "--", "++", "say", "[a, b]"}) {
    EXPECT_THAT(parse({"join", "--password", value}), FieldsAre(0, value, "unset", "", false));
    EXPECT_THAT(parse({"join", "--password=" + value}), FieldsAre(0, value, "unset", "", false));
  }
}

TEST(Flags, AMissingValueOrTextIsRefused) {
  EXPECT_EQ(parse({"join", "--password"}).status, 2);
  EXPECT_EQ(parse({"say", "--json"}).status, 2);
}

TEST(FreeText, IsKeptWhateverItLooksLike) {
  EXPECT_EQ(parse({"say", "C", "++", "night", "--", "at", "8"}).text, "C ++ night -- at 8");
  EXPECT_EQ(parse({"say", "try", "--json", "or", "--help"}).text, "try --json or --help");
  EXPECT_EQ(parse({"say", "-5", "degrees", "--x=", "join"}).text, "-5 degrees --x= join");
  for (const std::string text : {"++", "--", "--- Pizza ---", "-=Ann=-", "join", "[a, b]"}) {
    EXPECT_THAT(parse({"say", text}), FieldsAre(0, "unset", "unset", text, false));
  }
}

TEST(FreeText, MayHaveFlagsBeforeAndAfterUnlessItBeginsWithTwoDashes) {
  EXPECT_THAT(parse({"say", "--name", "Ann", "hi", "all", "--password=", "--json"}),
              FieldsAre(0, "", "Ann", "hi all", true));
  EXPECT_THAT(parse({"say", "--", "--name", "is", "--json"}),
              FieldsAre(0, "unset", "unset", "--name is --json", false));
}

}  // namespace
}  // namespace pacman::app
