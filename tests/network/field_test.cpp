// Races and knockouts, through the real server and clients.

#include <gmock/gmock.h>

#include <map>

#include "protocol/game/round_file.hpp"
#include "tests/network/simulator/crowd.hpp"

namespace pacman::test {
namespace {

const protocol::GameChoice short_race{.mode = Mode::race, .options = {.minutes = 1}};
const protocol::GameChoice small_knockout{.mode = Mode::knockout, .options = {.bots = 2}};
constexpr Conditions far_away{300ms, 20ms, 0.05};

const protocol::Standing& standing_of(const protocol::Results& results, const Peer& peer) {
  const auto own =
      std::ranges::find(results.standings, peer.room().you, &protocol::Standing::person);
  if (own == results.standings.end()) throw std::logic_error(peer->name() + " has no standing");
  return *own;
}

void expect_sound(const protocol::RoundReplay& replay, std::size_t games) {
  EXPECT_EQ(replay.games().size(), games);
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
}

TEST(Race, AllOfAHundredPlayOnLittleTrafficAndTheTableIsRight) {
  World world(server_config(short_race));
  const std::vector crowd = add_crowd(world, 100, BotKind::random);
  const Time start = world.now();
  const protocol::Results results = play_round(world, *crowd.front());

  const protocol::RoundReplay replay = last_replay(world);
  expect_sound(replay, 100);
  EXPECT_EQ(replay.games().front().header().maze_name, "random");
  ASSERT_EQ(results.standings.size(), 100U);
  EXPECT_TRUE(
      std::ranges::is_sorted(results.standings, std::greater(), &protocol::Standing::score));
  EXPECT_EQ(results.winner, results.standings.front().seat);
  for (const Peer* peer : crowd) {
    const protocol::Standing& own = standing_of(results, *peer);
    EXPECT_EQ(own.score, replay.games()[own.seat].score());
    EXPECT_EQ(own.score, peer->confirmed().seats[0].score);
    const auto& people = crowd.back()->room().info.people;
    EXPECT_EQ(std::ranges::find(people, own.person, &protocol::Person::id)->points,
              101 - own.place);
    EXPECT_LT((*peer)->view().figures.bytes_received, 3000U * ((world.now() - start) / 1s));
  }
}

class OwnMaze : public testing::TestWithParam<protocol::GameChoice> {};
INSTANTIATE_TEST_SUITE_P(, OwnMaze, testing::Values(short_race, small_knockout),
                         [](const auto& game) { return std::string(name_of(game.param.mode)); });

TEST_P(OwnMaze, OnABadLinkEveryTurnIsOnTimeAndNothingIsCorrected) {
  World world(server_config(GetParam()));
  const std::vector crowd = add_crowd(world, 4, BotKind::greedy, "", far_away);
  play_round(world, *crowd.front());
  for (const Peer* peer : crowd) {
    const client::NetworkFigures& figures = (*peer)->view().figures;
    EXPECT_GT(figures.turns_sent, 50U);
    EXPECT_EQ(figures.corrections, 0U);
  }
  EXPECT_EQ(world.server().counters().late_turns, 0U);
  expect_sound(last_replay(world), GetParam().mode == Mode::race ? 4 : 6);
}

TEST_P(OwnMaze, ALinkThatStallsForOverASecondCostsNothing) {
  World world(server_config(GetParam()));
  Peer& peer = *add_crowd(world, 1, BotKind::greedy, "", {150ms}).front();
  world.run_until([&] { return peer.is_in(Phase::playing); });
  for (int stall = 0; stall < 5; ++stall) {
    world.run_for(3s);
    peer.cut_off = true;
    world.run_for(1200ms);
    EXPECT_EQ(peer->view().status, client::Status::connected);
    peer.cut_off = false;
  }
  world.run_for(2s);
  EXPECT_EQ(world.server().counters().late_turns, 0U);
  EXPECT_EQ(peer->view().figures.corrections, 0U);
}

TEST_P(OwnMaze, GoesOnAfterACrashAndEndsWithAReplayThatVerifies) {
  World world(server_config(GetParam()));
  const std::vector crowd = add_crowd(world, 3, BotKind::greedy, "", poor_wifi);
  world.run_for(20s);
  const Peer& late = *add_crowd(world, 1, BotKind::greedy, "", lan, "Late").front();
  world.run_for(20s);
  const std::uint32_t tick = crowd[0]->confirmed().tick;

  world.restart_server(server_config(GetParam()));
  world.run_until([&] { return crowd[0]->room().resumes_in_ticks > 0; });
  EXPECT_THAT(crowd[0]->confirmed().tick,
              testing::AllOf(testing::Le(tick + 30), testing::Ge(tick - 120)));
  const protocol::Results results = play_round(world, *crowd.front());
  for (const Peer* peer : crowd) EXPECT_GT(standing_of(results, *peer).score, 1000U);
  EXPECT_GT(standing_of(results, late).place, 0);
  EXPECT_EQ(world.archive.replays.size(), 1U);
  expect_sound(last_replay(world), GetParam().mode == Mode::race ? 4 : 6);
}

TEST_P(OwnMaze, NamesakesKeepTheirNumbersAndTheirMazesThroughARestart) {
  World world(server_config(GetParam()));
  std::vector<Peer*> crowd(11);
  for (Peer*& peer : crowd) peer = &world.join(player("Sam"));
  const auto names = [&] {
    std::map<protocol::PersonId, std::string> by_person;
    for (const protocol::Person& each : crowd[0]->room().info.people)
      by_person[each.id] = each.name;
    return by_person;
  };
  world.run_for(300ms);
  const auto names_at_first = names();
  world.run_for(20s);

  world.restart_server(server_config(GetParam()));
  const protocol::Results results = play_round(world, *crowd[0]);
  for (const Peer* peer : crowd)
    EXPECT_EQ(standing_of(results, *peer).name, names_at_first.at(peer->room().you));
}

TEST_P(OwnMaze, OneWhoDoesNotPredictPlaysAndAWatcherFollowsTheLeader) {
  World world(server_config(GetParam()));
  client::SessionOptions options = player("Ann");
  options.predict = false;
  Peer& ann = world.add(options);
  ann.steer_by(BotKind::greedy);
  world.add(player("Idle"));
  Peer& watcher = world.join(spectator());
  world.run_for(25s);
  EXPECT_GT(ann.confirmed().seats[0].score, 800U);
  if (GetParam().mode == Mode::race) {
    EXPECT_EQ(watcher.room().shown_match, ann.room().own_match);
  }
  ASSERT_TRUE(watcher.room().leaderboard);
  EXPECT_GE(watcher.room().leaderboard.value().rows().size(), 2U);
  EXPECT_EQ(watcher.room().seat, protocol::unseated);
}

TEST_P(OwnMaze, APauseStopsEverybodyAndMakesNoTurnLate) {
  OwnedRoom room(GetParam());
  const std::vector crowd = add_crowd(room.world, 2, BotKind::greedy, "den", poor_wifi);
  ASSERT_TRUE(room.start());
  room.world.run_for(5s);
  room.ask(room.owner, protocol::SetPaused{});
  const std::uint32_t tick = room.owner.confirmed().tick;
  room.world.run_for(5s);
  for (const Peer* peer : crowd) EXPECT_EQ(peer->confirmed().tick, tick);
  room.ask(room.owner, protocol::SetPaused{.paused = false});
  room.world.run_for(5s);
  EXPECT_GT(crowd[0]->confirmed().tick, tick + 240);
  EXPECT_EQ(room.world.server().counters().late_turns, 0U);
}

TEST(Race, ALatecomerStartsAtOnceWithTheTimeThatIsLeftAndSetsNoRecord) {
  World world(server_config({.mode = Mode::race}));
  const Peer& first = *add_crowd(world, 1, BotKind::greedy).front();
  world.run_for(30s);
  const Peer& late = *add_crowd(world, 1, BotKind::greedy, "", poor_wifi, "Late").front();
  EXPECT_TRUE(
      world.run_until([&] { return late.is_in(Phase::playing) && late.room().seat == 0; }, 5s));
  const protocol::Results results = play_round(world, first);
  EXPECT_GT(standing_of(results, late).score, 500U);
  EXPECT_EQ(late.confirmed().tick, first.confirmed().tick);
  EXPECT_EQ(world.archive.submitted.size(), 1U);
  expect_sound(last_replay(world), 2);
}

TEST(Knockout, ThoseWhoComeDuringTheOpeningAreDealtIn) {
  World world(server_config({.mode = Mode::knockout}));
  add_crowd(world, 1, BotKind::greedy);
  world.run_for(1500ms);
  const Peer& second = *add_crowd(world, 19, BotKind::greedy, "", lan, "Next").front();
  world.run_until([&] { return second.is_in(Phase::playing); });
  EXPECT_EQ(second.confirmed().seats[0].lives, knockout::lives);
  ASSERT_TRUE(second.room().leaderboard);
  EXPECT_EQ(second.room().leaderboard.value().still_in, 20);
  EXPECT_EQ(world.server().counters().games, 1U);
}

TEST(Knockout, WhoeverWentOutAndLeftKeepsTheirPointsThroughARestart) {
  World world(server_config(small_knockout));
  const Peer& stayer = *add_crowd(world, 2, BotKind::survivor).front();
  Peer& leaver = *add_crowd(world, 1, BotKind::idle, "", lan, "Idle").front();
  world.run_until([&] { return leaver.is_in(Phase::playing); });
  ASSERT_TRUE(world.run_until([&] { return leaver.confirmed().seats[0].lives == 0; }, 2min));
  world.run_for(3s);
  const protocol::PersonId id = leaver.room().you;
  leaver->request(protocol::LeaveRoom{});
  world.run_for(3s);

  world.restart_server(server_config(small_knockout));
  EXPECT_EQ(play_round(world, stayer).standings.size(), 5U);
  const auto& people = stayer.room().info.people;
  const auto person = std::ranges::find(people, id, &protocol::Person::id);
  ASSERT_NE(person, people.end());
  EXPECT_GE(person->points, 20);
}

TEST(Knockout, AWinnerWhoGetsUpAtOnceHasStillWon) {
  World world(server_config({.mode = Mode::knockout, .options = {.bots = 0}}));
  Peer& winner = *add_crowd(world, 1, BotKind::survivor).front();
  const Peer& loser = *add_crowd(world, 1, BotKind::idle, "", lan, "Idle").front();
  const auto is_decided = [&] {
    return winner.room().leaderboard.value_or(Leaderboard{}).is_decided;
  };
  ASSERT_TRUE(world.run_until(is_decided, 2min));
  winner->request(protocol::WantSeat{.wanted = false});
  EXPECT_TRUE(standing_of(play_round(world, loser), winner).won);
}

TEST(Knockout, AReplayWithASpikeThatNobodySentDoesNotVerify) {
  const protocol::ReplayHeader header{
      .maze = builtin_maze("arcade"), .maze_name = "arcade", .setup = {Mode::knockout, 1}};
  const Rules& rules = rules_for(RuleSet::arcade);
  for (const bool cheats : {false, true}) {
    std::vector<std::uint8_t> file = protocol::begin_round_file();
    for (int game = 0; game < 2; ++game) {
      GameState state = new_game(rules, *header.maze, header.setup);
      protocol::ReplayWriter writer(header, state);
      while (state.tick < 400) {
        Inputs inputs;
        if (cheats && game == 1 && state.tick == 300) inputs.seats[0].change = SeatChange::spike;
        advance(rules, *header.maze, state, inputs);
        writer.record(inputs, state);
      }
      writer.finish();
      protocol::append_to_round(file, game, Entry::person, writer.take_bytes());
    }
    EXPECT_EQ(protocol::RoundReplay(file).first_mismatch(),
              cheats ? std::optional(300U) : std::nullopt);
    file.resize(file.size() - 9);
    EXPECT_FALSE(protocol::RoundReplay(file).complete());
    EXPECT_FALSE(protocol::RoundReplay(file).damaged());
  }
}

}  // namespace
}  // namespace pacman::test
