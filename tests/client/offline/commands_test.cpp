// sim, verify, maze and link, through the real program.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "protocol/game/replay.hpp"
#include "tests/support/process.hpp"

namespace pacman::test {
namespace {

using nlohmann::json;

Finished cli(const Arguments& arguments) { return run(joined({program("pacman-cli")}, arguments)); }

std::vector<json> objects(const Arguments& arguments) {
  const Finished finished = cli(joined(arguments, {"--json"}));
  EXPECT_EQ(finished.status, 0) << finished.err;
  std::vector<json> parsed;
  for (const std::string& line : lines(finished.out)) parsed.push_back(json::parse(line));
  return parsed;
}

void expect_refusal(const Arguments& arguments, int status, const std::string& cause) {
  const Finished finished = cli(arguments);
  EXPECT_EQ(finished.status, status) << finished.err;
  EXPECT_NE(finished.err.find(cause), std::string::npos) << finished.err;
}

TEST(Sim, TracesEveryTickFromZeroThenGivesTheGameAndTheTotals) {
  const auto out = objects({"sim", "--seed", "1", "--ticks", "300", "--trace"});
  ASSERT_EQ(out.size(), 301U + 2);
  EXPECT_EQ(out[0]["tick"], 0);
  EXPECT_EQ(out[257]["phase"], "ready");
  const json& state = out[300];
  EXPECT_EQ(state["phase"], "playing");
  EXPECT_EQ(state["dots_left"], 240);
  EXPECT_EQ(state["chase"], false);
  EXPECT_EQ(state["fruit"], false);
  EXPECT_EQ(
      state["players"],
      json::parse(R"([{"seat":0,"plays":"pacman","score":40,"occupant":"person","wins":0}])"));
  EXPECT_EQ(
      state["pacmen"],
      json::parse(
          R"([{"x":74,"y":188,"dir":"left","score":40,"lives":3,"seat":0,"state":"alive"}])"));
  EXPECT_EQ(
      state["ghosts"][0],
      json::parse(
          R"({"name":"blinky","x":75,"y":95,"dir":"down","state":"roaming","frightened":false})"));
  EXPECT_EQ(out[301], (json{{"seed", 1},
                            {"score", 40},
                            {"winner", nullptr},
                            {"level", 1},
                            {"ticks", 300},
                            {"hash", state["hash"]}}));
  EXPECT_EQ(out[302]["games"], 1);
  EXPECT_EQ(out[302]["total_ticks"], 300);
  EXPECT_EQ(out[302]["playing_ticks"], 42);
  EXPECT_GT(out[302]["seconds"], 0);
}

TEST(Sim, GivesATurnToTheStepThatStartsFromItsTick) {
  const TempFolder folder;
  const auto out = objects(
      {"sim", "--ticks", "270", "--trace", "--inputs", folder.write("turns", "260 RIGHT\r\n")});
  EXPECT_EQ(out[260]["pacmen"][0]["x"], 110);
  EXPECT_EQ(out[261]["pacmen"][0]["x"], 111);
}

TEST(Sim, PlaysTheSameGamesOnAnyNumberOfThreads) {
  const Arguments command{"sim", "--seed", "40", "--games", "60", "--bot", "random", "--threads"};
  auto one = objects(joined(command, {"1"}));
  auto many = objects(joined(command, {"7"}));
  one.back().erase("seconds");
  many.back().erase("seconds");
  EXPECT_EQ(one, many);
  EXPECT_EQ(one[59], objects({"sim", "--seed", "99", "--bot", "random"})[0]);
}

TEST(Sim, PlaysTheSameGameWhetherOrNotEveryTickIsWatched) {
  const TempFolder folder;
  const std::string turns = folder.write("turns", "0 right\n300 up\n301 left\n420 down\n");
  for (const Arguments& who :
       {Arguments{"--bot", "random"}, Arguments{"--bot", "greedy"}, Arguments{"--inputs", turns},
        Arguments{"--bot", "random", "--mode", "versus", "--players", "3"}}) {
    const Arguments command = joined({"sim", "--seed", "2", "--ticks", "4000"}, who);
    const auto plain = objects(command);
    const auto watched = objects(joined(command, {"--record", folder / "game"}));
    EXPECT_EQ(plain[0], watched[0]);
    EXPECT_EQ(plain[1]["playing_ticks"], watched[1]["playing_ticks"]);
  }
}

TEST(Sim, NamesTheWinnerOfAMatch) {
  const auto out = objects(
      {"sim", "--mode", "versus", "--players", "5", "--bot", "random", "--rules", "casual"});
  EXPECT_TRUE(out[0]["winner"].is_number());
}

TEST(Sim, PlaysWithTheOptionsThatItIsGiven) {
  const json coop = objects({"sim", "--lives", "5", "--bots", "1", "--ticks", "0", "--trace"})[0];
  EXPECT_EQ(coop["pacmen"][0]["lives"], 5);
  EXPECT_EQ(coop["players"][1]["occupant"], "bot");

  const TempFolder folder;
  const json game =
      objects({"sim", "--mode", "versus", "--target", "1000", "--bots", "2", "--skill", "HARD",
               "--sight", "near", "--seed", "1", "--record", folder / "game"})[0];
  EXPECT_GE(game["score"], 1000);
  EXPECT_LT(game["score"], 3000);
  EXPECT_EQ(objects({"verify", folder / "game"})[0]["exact"], true);
}

TEST(Sim, RefusesAnOptionThatIsOutOfRangeOrOfAnotherMode) {
  expect_refusal({"sim", "--lives", "8"}, 2, "from 1 to 7");
  expect_refusal({"sim", "--skill", "godlike"}, 2, "easy, normal or hard");
  expect_refusal({"sim", "--rounds", "5"}, 2, "the mode is coop, which has no \"rounds\" option");
}

TEST(Sim, RefusesWhatItCannotPlayBeforeTouchingAnyFile) {
  const TempFolder folder;
  const std::string kept = folder.write("kept", "precious");
  const std::string turns = folder.write("turns", "1 up\n2 sideways\n");
  expect_refusal({"sim", "--players", "5"}, 2, "coop takes at most 4 players");
  expect_refusal({"sim", "--bot", "clever"}, 2, "clever");
  expect_refusal({"sim", "--bot", "idle", "--inputs", turns}, 2, "--inputs");
  expect_refusal({"sim", "--inputs", turns, "--record", kept}, 2, "turns: line 2, column 3");
  expect_refusal({"sim", "--games", "2", "--record", kept}, 2, "one game");
  expect_refusal({"sim", "--record", folder / "missing/game"}, 2, "No such file or directory");
  EXPECT_EQ(read_file(kept), "precious");
}

TEST(Sim, FailsWhenItsReplayCannotBeWritten) {
  expect_refusal({"sim", "--record", "/dev/full"}, 1, "No space left");
}

class Verify : public testing::Test {
 protected:
  /// A replay whose last state has points from nowhere.
  std::string forged(int revision) {
    const protocol::ReplayHeader header{.maze = builtin_maze("arcade"), .revision = revision};
    GameState state = new_game(rules_for(header.rule_set), *header.maze, header.setup);
    protocol::ReplayWriter writer(header, state);
    ++state.tick;
    state.seats[0].score = 990;
    writer.record({}, state);
    writer.finish();
    const auto bytes = writer.take_bytes();
    return folder.write("forged", std::string(bytes.begin(), bytes.end()));
  }

  TempFolder folder;
  std::string path = folder / "game.pacreplay";
  json game = objects({"sim", "--bot", "random", "--record", path})[0];
};

TEST_F(Verify, AgreesWithTheGameThatWasRecorded) {
  EXPECT_EQ(objects({"verify", path})[0], (json{{"ticks", game["ticks"]},
                                                {"score", game["score"]},
                                                {"complete", true},
                                                {"exact", true}}));
}

TEST_F(Verify, SaysThatACutReplayIsIncomplete) {
  const json result = objects({"verify", folder.write("cut", read_file(path).substr(0, 60))})[0];
  EXPECT_EQ(result["complete"], false);
  EXPECT_GT(result["ticks"], 0);
}

TEST_F(Verify, FailsOnDamageAndOnForgeryAndRefusesOtherFiles) {
  std::string bytes = read_file(path);
  bytes[60] ^= 1;
  expect_refusal({"verify", folder.write("damaged", bytes)}, 1, "damaged after tick");
  expect_refusal({"verify", forged(rules_for(RuleSet::arcade).revision)}, 1, "does not follow");
  expect_refusal({"verify", folder.write("other", "some other file")}, 2, "not a replay");
}

TEST_F(Verify, ExitsWith3ForRulesThatThisReleaseLacks) {
  expect_refusal({"verify", forged(rules_for(RuleSet::arcade).revision + 1)}, 3,
                 "forged: this replay needs rules that this release lacks");
}

TEST(MazeCommand, WarnsOfAMazeThatIsOpenAtTheTopAndSoDoesAGameOnIt) {
  const TempFolder folder;
  const std::string file =
      folder.write("open.txt", "# #####\n#.o  P#\n###-###\n###G###\n#######\n");
  EXPECT_EQ(objects({"maze", file})[0]["warnings"].size(), 1U);
  EXPECT_EQ(cli({"maze", file}).out,
            "A playable maze of 7 x 5 tiles, with 1 dot and 1 energizer.\n");
  expect_refusal({"maze", file}, 0, "open at the top");
  expect_refusal({"sim", "--maze", file, "--ticks", "1"}, 0, "open at the top");
}

TEST(MazeCommand, GeneratesTheMazeThatARandomGameHasWithThatSeed) {
  const TempFolder folder;
  const std::string file = folder.write("maze.txt", cli({"maze", "--generate", "8"}).out);
  const auto random = objects({"sim", "--bot", "greedy", "--ticks", "900", "--maze", "random",
                               "--seed", "7", "--games", "2"});
  EXPECT_EQ(objects({"sim", "--bot", "greedy", "--ticks", "900", "--maze", file, "--seed", "8"})[0],
            random[1]);
  expect_refusal({"maze"}, 2, "--generate");
}

TEST(LinkCommand, TellsAReplayFromAMazeWhateverItsName) {
  const TempFolder folder;
  const std::string replay = folder / "game";
  ASSERT_EQ(cli({"sim", "--ticks", "600", "--record", replay}).status, 0);
  const std::string maze = folder.write("maze", builtin_maze("casual")->text());
  EXPECT_TRUE(cli({"link", replay}).out.starts_with("#replay="));
  EXPECT_TRUE(cli({"link", maze}).out.starts_with("#maze="));
  expect_refusal({"link", folder.write("wide", std::string("\xFF\xFE#\0#\0", 6))}, 2, "UTF-16");
}

TEST(Sim, DoesNotRecordOverItsOwnInputs) {
  const TempFolder folder;
  const std::string inputs = folder.write("route.txt", "300 up\n");
  const std::string maze = folder.write("maze.txt", builtin_maze("casual")->text());
  expect_refusal({"sim", "--inputs", inputs, "--record", inputs}, 2, "route.txt");
  expect_refusal({"sim", "--maze", maze, "--record", maze}, 2, "maze.txt");
  EXPECT_EQ(read_file(inputs), "300 up\n");
}

TEST(MazeCommand, CountsAMazeOrSaysWhereItIsWrong) {
  EXPECT_EQ(objects({"maze", PACMAN_SOURCE_DIR "/common/mazes/arcade.txt"})[0],
            (json{{"width", 28},
                  {"height", 31},
                  {"dots", 240},
                  {"energizers", 4},
                  {"warnings", json::array()}}));
  const TempFolder folder;
  expect_refusal({"maze", folder.write("mine.txt", "###\n#?#\n")}, 2, "mine.txt: line 2, column 2");
  expect_refusal({"maze", folder / "missing.txt"}, 2, "missing.txt");
}

}  // namespace
}  // namespace pacman::test
