#include <gmock/gmock.h>

#include <set>

#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;
using protocol::Stage;
using protocol::unseated;

client::SessionOptions unhurried(const std::string& name) {
  client::SessionOptions options = player(name);
  options.always_ready = false;
  return options;
}

Stage stage_of(const Peer& peer) { return peer.room().info.stage; }

class WholeMatch : public testing::TestWithParam<std::tuple<Mode, RuleSet>> {};

TEST_P(WholeMatch, FourPlayersAndASpectatorAgreeOnTheResultAndItsReplayVerifies) {
  const auto [mode, rule_set] = GetParam();
  World world;
  const client::RoomRequest room{"den", false, {rule_set, mode, "", 11}};
  std::vector<Peer*> peers;
  for (int seat = 0; seat < 4; ++seat) {
    client::SessionOptions options = player("P" + std::to_string(seat), room);
    options.always_ready = false;
    peers.push_back(&world.join(options, {120ms, 20ms, 0.1, 0.2, 0.05, 0.01}));
    peers.back()->steer_by(BotKind::greedy, seat);
  }
  for (Peer* peer : peers) (*peer)->request(protocol::SetReady{});
  peers.push_back(&world.join(spectator("Watcher", "den"), poor_wifi));
  // Together, good bots can play coop for hours.
  world.run_for(30s);
  for (int seat = 0; mode == Mode::coop && seat < 4; ++seat)
    peers[seat]->steer_by(BotKind::random, seat);
  ASSERT_TRUE(world.run_until([&] { return world.archive.replays_ended == 1; }, 15min));
  world.run_for(2s);

  const protocol::Replay replay = world.archive.replay(0);
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  EXPECT_EQ(replay.names_at(0)[3], "P3");
  const GameState& last = replay.last_state();
  EXPECT_TRUE(is_finished(last));
  EXPECT_EQ(winner(last).has_value(), mode != Mode::coop);
  for (const Peer* peer : peers) {
    EXPECT_EQ(stage_of(*peer), Stage::results);
    EXPECT_TRUE(peer->confirmed() == last);
    const protocol::Results& results = peer->room().results;
    EXPECT_EQ(results.winner, winner(last));
    ASSERT_EQ(results.standings.size(), 4U);
    for (const protocol::Standing& standing : results.standings) {
      EXPECT_EQ(standing.score, last.seats[standing.seat].score);
      EXPECT_EQ(standing.name, "P" + std::to_string(standing.seat));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, WholeMatch,
                         testing::Combine(testing::Values(Mode::coop, Mode::versus, Mode::royale),
                                          testing::Values(RuleSet::arcade, RuleSet::casual)),
                         [](const auto& each) {
                           return std::string(name_of(std::get<0>(each.param))) + "_" +
                                  std::string(name_of(std::get<1>(each.param)));
                         });

TEST(Lobby, StartsWhenAllAreReady) {
  World world;
  Peer& ann = world.join(unhurried("Ann"));
  Peer& bob = world.join(unhurried("Bob"));
  world.run_for(1min);
  EXPECT_EQ(stage_of(ann), Stage::lobby);
  ann->request(protocol::SetReady{});
  world.run_for(1s);
  EXPECT_EQ(bob.room().info.players,
            (std::vector<protocol::Player>{{{}, 0, "Ann", true, false, ann.room().you, 0},
                                           {{}, 1, "Bob", false, false, bob.room().you, 1}}));
  bob->request(protocol::SetReady{});
  world.run_for(200ms);
  EXPECT_EQ(stage_of(ann), Stage::playing);
}

TEST(Lobby, AnIdlePlayerHoldsItUpForTwentySeconds) {
  World world;
  Peer& idler = world.join(unhurried("Idler"));
  world.join(player("Ann"));
  world.run_for(19s);
  EXPECT_EQ(stage_of(idler), Stage::lobby);
  EXPECT_NEAR(idler.room().starts_in_ticks, 60, 12);
  world.run_for(2s);
  EXPECT_EQ(stage_of(idler), Stage::playing);
}

TEST(Lobby, IdlersInEverySeatGiveWayToSomeoneWhoWaits) {
  World world(server_config({.seed = 1, .options = {.overflow = Overflow::turns}}));
  Peer& first = world.join(unhurried("A"));
  for (const char* name : {"B", "C", "D"}) world.join(unhurried(name));
  world.join(spectator());
  world.run_for(1min);
  Peer& ann = world.join(player("Ann"));
  world.run_for(19s);
  EXPECT_EQ(first.room().seat, 0);
  world.run_for(2s);
  EXPECT_EQ(ann.room().seat, 0);
  EXPECT_EQ(first.room().seat, unseated);
  world.run_for(20s);
  EXPECT_EQ(stage_of(ann), Stage::playing);

  ann->end();
  world.run_for(1s);
  EXPECT_EQ(first.room().seat, 0);
}

TEST(Lobby, ResultsAreFollowedByARematchWithAFreshSeed) {
  World world(server_config({}));
  Peer& ann = world.join(player("Ann"));
  ASSERT_TRUE(world.run_until([&] { return stage_of(ann) == Stage::results; }, 5min));
  const std::uint32_t first_game = ann.room().info.game_id;
  world.run_for(2s);
  EXPECT_EQ(stage_of(ann), Stage::results);
  world.run_for(2s);
  EXPECT_NE(ann.room().info.game_id, first_game);
  EXPECT_EQ(ann.confirmed().phase, Phase::ready);
  world.run_for(5s);
  EXPECT_NE(world.archive.replay(0).header().setup.seed,
            world.archive.replay(1).header().setup.seed);
}

TEST(Pause, StopsOnTheTickThatTheLonePlayerSawAndResumesOnTime) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  ann.steer_by(BotKind::greedy);
  world.run_for(6s);
  const std::uint32_t seen = ann->frame()->state.tick;
  ann->request(protocol::SetPaused{});
  world.run_for(2min);
  EXPECT_TRUE(ann.room().paused);
  EXPECT_EQ(ann.confirmed().tick, seen);
  EXPECT_EQ(ann->frame()->state.tick, seen);

  ann->request(protocol::SetPaused{.paused = false});
  world.run_for(6s);
  EXPECT_GT(ann.confirmed().tick, seen + 4 * ticks_per_second);
  EXPECT_EQ(world.server().counters().late_turns, 0U);
}

TEST(Pause, EndsWhenAnotherPlayerComesAndIsRefusedWhileTheyStay) {
  World world;
  Peer& ann = world.join(player("Ann"));
  world.run_for(1s);
  ann->request(protocol::SetPaused{});
  world.run_for(1s);
  world.join(player("Bob"));
  world.run_for(1s);
  EXPECT_FALSE(ann.room().paused);

  ann->request(protocol::SetPaused{});
  world.run_for(1s);
  EXPECT_TRUE(ann->take_refusal());
  EXPECT_GE(ann->frame()->state.tick, ann.confirmed().tick);
  EXPECT_FALSE(ann.room().paused);
}

TEST(Pause, CancelledByANewcomerAtAnyMomentLeavesTheClockRunning) {
  for (Duration delay = 0ms; delay < 160ms; delay += 16ms) {
    World world;
    Peer& ann = world.join(player("Ann"), {150ms});
    Peer& bob = world.join(spectator("Bob"));
    world.run_for(2s);
    ann->request(protocol::SetPaused{});
    world.run_for(delay);
    bob->request(protocol::WantSeat{});
    world.run_for(3s);
    EXPECT_GT(ann->view().present_tick, bob.confirmed().tick) << delay / 1ms;
  }
}

TEST(Seats, WhoeverFindsThemFullWatchesAndTakesTheNextFreeOne) {
  World world(server_config({.seed = 1, .options = {.overflow = Overflow::turns}}));
  std::vector<Peer*> players;
  for (const char* name : {"A", "B", "C", "D"}) players.push_back(&world.join(player(name)));
  Peer& watcher = world.join(spectator());
  Peer& fifth = world.join(player("Fifth"));
  Peer& sixth = world.join(player("Sixth"));
  players[1]->steer_by(BotKind::greedy);
  ASSERT_TRUE(world.run_until([&] { return watcher.confirmed().seats[1].score > 100; }));
  EXPECT_EQ(fifth.room().seat, unseated);
  EXPECT_EQ(watcher.room().spectators, 3);

  (*players[1])->end();
  world.run_for(300ms);
  EXPECT_EQ(fifth.room().seat, 1);
  EXPECT_EQ(sixth.room().seat, unseated);
  EXPECT_EQ(watcher.room().info.players[1].name, "Fifth");
  EXPECT_EQ(watcher.confirmed().seats[1].occupant, Occupant::person);
  EXPECT_LT(watcher.confirmed().seats[1].score, 50U);
}

TEST(Seats, ASpectatorCanSitDownAndStandUpAgain) {
  World world;
  world.join(player("Ann"));
  Peer& bob = world.join(spectator("Bob"));
  bob->request(protocol::WantSeat{});
  world.run_for(500ms);
  EXPECT_EQ(bob.room().seat, 1);
  EXPECT_TRUE(bob->view().present_tick);
  bob->request(protocol::WantSeat{.wanted = false});
  world.run_for(500ms);
  EXPECT_FALSE(bob->view().present_tick);
  EXPECT_EQ(bob.confirmed().seats[1].occupant, Occupant::empty);
}

TEST(Seats, NamesakesAreToldApartWithinTheLimit) {
  World world;
  Peer& first = world.join(player("Ёжик в тумане 16"));
  world.join(player("ЁЖИК В ТУМАНЕ 16"));
  world.run_for(200ms);
  EXPECT_EQ(first.room().info.players.at(1).name, "ЁЖИК В ТУМАНЕ  2");
  EXPECT_EQ(world.join(player("tab\there"))->view().ending.cause, Cause::bad_name);
}

TEST(Seats, NobodyPassesForOneOfTheGamesBots) {
  World world;
  RawClient client(world, address_of_host(1));
  client.ask(protocol::Login{.name = "(bot)"});
  EXPECT_EQ(world.server().clients().at(0).name, "Player");
}

TEST(Rooms, AreMadeByJoiningAndGoWhenEmptyButForTheDefault) {
  World world;
  Peer& ann = world.join(player("Ann", {"Den", false, {RuleSet::casual, Mode::royale, "orchard"}}));
  Peer& bob = world.join(player("Bob", {"DEN"}));
  EXPECT_EQ(world.server().rooms().at(0),
            (protocol::RoomSummary{
                {}, "Den", RuleSet::casual, Mode::royale, "orchard", Stage::playing, 2, 0}));
  world.run_for(5s);
  ann->end();
  bob->request(protocol::LeaveRoom{});
  world.run_for(200ms);
  ASSERT_EQ(world.server().rooms().size(), 1U);
  EXPECT_EQ(world.server().rooms().front().name, "main");
  EXPECT_EQ(world.archive.replays_ended, 1U);
}

TEST(Rooms, ARefusedMoveLeavesThePlayerWhereTheyWere) {
  server::Config config = server_config();
  config.max_rooms = 2;
  World world(config);
  EXPECT_EQ(
      world.join(player("Ann", {"den", false, {.maze_name = "../maze.txt"}}))->view().ending.cause,
      Cause::unknown_maze);
  Peer& ann = world.join(player("Ann", {"den"}));
  EXPECT_EQ(world.join(player("Bob", {"attic"}))->view().ending.cause, Cause::too_many_rooms);
  ann->join({"attic"});
  world.run_for(500ms);
  EXPECT_EQ(ann->take_refusal(), Cause::too_many_rooms);
  EXPECT_EQ(ann.room().info.name, "den");
  EXPECT_EQ(ann.room().seat, 0);
}

TEST(Rooms, SwitchingNeverShowsOneRoomsGameInAnother) {
  World world;
  world.join(player("Ann", {"a", false, {.mode = Mode::versus}}));
  world.join(player("Bob", {"b", false, {RuleSet::casual, Mode::royale}}));
  Peer& watcher = world.join(spectator(), {200ms, 90ms, 0.1, 0, 0.3});
  int frames = 0;
  watcher.each_frame = [&] {
    const client::Frame* frame = watcher->frame();
    if (frame == nullptr) return;
    ++frames;
    EXPECT_EQ(frame->state.mode, watcher.room().game.mode);
  };
  for (int turn = 0; turn < 20; ++turn) {
    watcher->join({turn % 2 == 0 ? "a" : "b", true});
    world.run_for(900ms);
  }
  EXPECT_GT(frames, 300);
}

TEST(Rooms, AllAreListedPageByPageWithTheLongestNames) {
  World world;
  const std::string wide = "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";
  for (char letter = 'a'; letter <= 'l'; ++letter) world.join(spectator("W", wide + letter));
  Peer& browser = world.join({.name = "Browser"}, poor_wifi);
  browser->request(protocol::ListRooms{});
  ASSERT_TRUE(world.run_until([&] { return browser->view().rooms.has_value(); }));
  EXPECT_THAT(browser->view().rooms.value(),
              testing::UnorderedElementsAreArray(world.server().rooms()));
  EXPECT_EQ(world.server().rooms().size(), 13U);
}

TEST(Rooms, TwoHundredLateSpectatorsSeeTheSameGame) {
  World world;
  Peer& ann = world.join(player("Ann"));
  ann.steer_by(BotKind::greedy);
  world.run_for(8s);
  std::vector<Peer*> crowd;
  crowd.reserve(200);
  for (int count = 0; count < 200; ++count) crowd.push_back(&world.add(spectator()));
  world.run_for(1500ms);
  EXPECT_EQ(ann.room().spectators, 200);
  EXPECT_LT(ann.confirmed().dots_left, 230);
  for (const Peer* watcher : crowd) {
    ASSERT_GT(watcher->hashes.size(), 15U);
    EXPECT_EQ(watcher->hashes.begin()->second, ann.hashes.at(watcher->hashes.begin()->first));
  }
}

TEST(Rooms, TheLargestMazeArrivesInPiecesOverALossyLink) {
  std::vector<std::string> rows(64, std::string(64, '#'));
  for (int row = 1; row < 63; ++row) rows[row].replace(1, 62, 62, row % 2 == 0 ? '.' : ' ');
  rows[1][1] = 'P';
  rows[30].replace(28, 7, "###-###");
  rows[31].replace(28, 7, "#GGGGG#");
  rows[32].replace(28, 7, "#######");
  std::string text;
  for (const std::string& row : rows) text += row + "\n";
  server::Config config = server_config();
  config.default_game.maze = parse_maze(text);
  World world(config);

  Peer& ann = world.join(player("Ann"), {150ms, 20ms, 0.25});
  EXPECT_EQ(ann.room().maze->text(), config.default_game.maze->text());
  EXPECT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));
}

TEST(Scores, AreAnnouncedAndListedOnlyOnceCommitted) {
  World world;
  Peer& ann = world.join(unhurried("Ann"));
  ann->request(protocol::SetReady{});
  ASSERT_TRUE(world.run_until([&] { return stage_of(ann) == Stage::results; }, 5min));
  ann->request(protocol::ListScores{});
  world.run_for(1s);
  EXPECT_EQ(ann.room().results.standings.at(0).high_score_rank, 0);
  EXPECT_EQ(ann->view().scores, std::vector<protocol::HighScore>());

  for (std::uint32_t score = 1; score <= 12; ++score)
    world.archive.submit_score(0, {.name = "Old", .score = score}, {});
  world.archive.commit();
  ann->request(protocol::ListScores{});
  world.run_for(1s);
  EXPECT_EQ(ann.room().results.standings.at(0).high_score_rank, 1);
  EXPECT_EQ(ann.room().info.high_score, ann.confirmed().seats[0].score);
  EXPECT_EQ(ann->view().scores, world.archive.scores()->listed());
}

TEST(Scores, CountForALeaverButNotForBotsOrALaterStart) {
  World world;
  Peer& ann = world.join(player("Ann", {"royale", false, {.mode = Mode::royale}}));
  Peer& bob = world.join(player("Bob", {"late", false, {.level = 2}}));
  ann.steer_by(BotKind::greedy);
  world.run_for(8s);
  ASSERT_GT(bob.confirmed().seats[0].score, 0U);
  ASSERT_GT(ann.confirmed().seats[1].score, 0U);
  ann->end();
  bob->end();
  world.run_for(1s);
  ASSERT_EQ(world.archive.submitted.size(), 1U);
  EXPECT_EQ(world.archive.submitted[0].second.name, "Ann");
}

TEST(RandomMaze, IsNewForEachGameAndEveryoneStaysInTheRoomWhileItArrives) {
  World world(server_config({.maze_name = "random"}));
  Peer& ann = world.join(player("Ann"), poor_wifi);
  Peer& watcher = world.join(spectator(), poor_wifi);
  ann.each_frame = [&] { ASSERT_TRUE(ann.is_in_room() && watcher.is_in_room()); };
  std::set<std::string> mazes;
  for (std::size_t game = 0; game < 3; ++game) {
    ASSERT_TRUE(world.run_until([&] { return world.archive.replays.size() > game; }, 5min));
    world.run_for(1s);
    const protocol::Replay replay = world.archive.replay(game);
    EXPECT_EQ(replay.maze().text(), generate_maze(replay.header().setup.seed)->text());
    EXPECT_EQ(ann.room().maze->text(), replay.maze().text());
    EXPECT_EQ(watcher.room().maze->text(), replay.maze().text());
    EXPECT_TRUE(ann.is_in(Phase::playing));
    mazes.insert(replay.maze().text());
  }
  EXPECT_EQ(mazes.size(), 3U);
  world.archive.commit();
  world.run_for(1s);
  EXPECT_GT(ann.room().info.high_score, 0U);  // From a game on another maze.
}

TEST(RandomMaze, ReachesSomeoneWhoJoinsJustAsItChanges) {
  World world(server_config({.maze_name = "random"}));
  Peer& ann = world.join(player("Ann"));
  ASSERT_TRUE(world.run_until([&] { return world.archive.replays_ended > 0; }, 5min));
  std::vector<Peer*> latecomers;
  for (int count = 0; count < 20; ++count) {
    latecomers.push_back(&world.add(spectator(), {400ms}));
    world.run_for(150ms);
  }
  world.run_for(5s);
  for (const Peer* peer : latecomers) EXPECT_EQ(peer->room().maze->text(), ann.room().maze->text());
}

TEST(MazeWarnings, AreToldToEachPlayerOnceWhenAGameStarts) {
  server::Config config = server_config();
  config.default_game.maze = parse_maze("# #####\n#.o  P#\n###-###\n###G###\n#######\n");
  World world(config);
  Peer& ann = world.join(player("Ann"));
  world.run_for(2s);
  EXPECT_EQ(ann.take_notice(), config.default_game.maze->warning().english());
  EXPECT_EQ(ann.take_notice(), std::nullopt);
}

}  // namespace
}  // namespace pacman::test
