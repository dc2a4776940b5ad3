#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "tests/network/simulator/turn_audit.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {
namespace {

using client::Point;
using client::Status;

float distance(Point one, Point other) { return std::hypot(one.x - other.x, one.y - other.y); }

Tile tile_under(Point point) {
  return tile_of(
      pixel_at(static_cast<int>(std::lround(point.x)), static_cast<int>(std::lround(point.y))));
}

std::vector<ScriptedTurn> random_script(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<ScriptedTurn> script;
  for (std::uint32_t tick = 0; tick < 6000; tick += 1 + static_cast<std::uint32_t>(random() % 40)) {
    script.push_back({tick, all_directions[random() % 4]});
  }
  return script;
}

// Every snapshot that the peer had of the server's games, in order, is a state of their replays.
void expect_agreement(const World& world, const Peer& peer, std::size_t least_snapshots) {
  std::set<std::pair<std::uint32_t, std::uint64_t>> real;
  for (std::size_t game = 0; game < world.archive.replays.size(); ++game) {
    const protocol::Replay replay = world.archive.replay(game);
    GameState state = replay.first_state();
    for (; state.tick <= replay.last_state().tick;
         advance(replay.rules(), replay.maze(), state, replay.inputs_at(state.tick))) {
      real.emplace(state.tick, hash_of(state));
    }
  }
  std::size_t unknown = 0;
  for (const auto& [when, hash] : peer.hashes)
    unknown += real.contains({when.second, hash}) ? 0 : 1;
  EXPECT_EQ(unknown, 0U);
  EXPECT_GE(peer.hashes.size(), least_snapshots);
}

TEST(Turns, NearlyAllTakeEffectOnTheirTickOverPoorWifi) {
  const TurnAudit audit = audit_turns(poor_wifi, true, 6000, 1);
  ASSERT_GE(audit.pressed, 6000U);
  EXPECT_GE(audit.on_time(), 0.999);
}

TEST(Turns, WithoutPredictionTheyAllComeLate) {
  const TurnAudit audit = audit_turns(poor_wifi, false, 200, 1);
  EXPECT_LT(audit.on_time(), 0.02);
  EXPECT_GT(audit.ticks_late, 9 * audit.pressed);
}

TEST(Turns, ALonePlayersGameHasTheHashesOfTheSameScriptOffline) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const auto script = random_script(seed);
    World world(server_config({.seed = seed}), seed);
    Peer& ann = world.add(player("Ann"), poor_wifi);
    ann.autopilot.emplace(script);
    ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::over); }, 10min));

    const auto maze = builtin_maze("arcade");
    GameState state = new_game(rules_for(RuleSet::arcade), *maze, {.seed = seed});
    auto line = script.begin();
    for (const auto& [when, hash] : ann.hashes) {
      while (state.tick < when.second) {
        Inputs inputs;
        if (line != script.end() && line->tick == state.tick)
          inputs.seats[0].turn = (line++)->direction;
        advance(rules_for(RuleSet::arcade), *maze, state, inputs);
      }
      ASSERT_EQ(hash, hash_of(state)) << "seed " << seed << ", tick " << state.tick;
    }
    EXPECT_EQ(state.phase, Phase::over);
    EXPECT_EQ(ann->view().figures.corrections, 0U);
  }
}

TEST(Turns, APressShowsInTheVeryNextFrame) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));
  ASSERT_EQ(ann->frame()->state.pacmen[0].direction, Direction::left);
  ann->press(Direction::right);
  world.run_for(ann.frame_time);
  EXPECT_EQ(ann->frame()->state.pacmen[0].direction, Direction::right);
  EXPECT_EQ(ann.confirmed().pacmen[0].direction, Direction::left);
}

TEST(Turns, TwoTapsWithinOneFrameTakeATickEach) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));
  const std::uint32_t tick = ann->view().present_tick.value_or(0);
  ann->press(Direction::right);
  ann->press(Direction::up);
  world.run_for(3s);
  EXPECT_EQ(world.archive.replay(0).inputs_at(tick).seats[0].turn, Direction::right);
  EXPECT_EQ(world.archive.replay(0).inputs_at(tick + 1).seats[0].turn, Direction::up);
}

TEST(Turns, AbsurdStampsAreBounded) {
  World world;
  Peer& ann = world.join(player("Ann"));
  ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));
  ann->press(Direction::right, 0);
  world.run_for(200ms);
  EXPECT_EQ(ann.confirmed().seats[0].turn, Direction::right);

  ann->press(Direction::down, 0xFFFFFFFF);
  world.run_for(2800ms);
  EXPECT_NE(ann.confirmed().seats[0].turn, Direction::down);
  world.run_for(400ms);
  EXPECT_EQ(ann.confirmed().seats[0].turn, Direction::down);
  EXPECT_EQ(world.server().counters().late_turns, 2U);
}

TEST(Clock, RunsWithinEightPercentOfRealTimeDespiteDrift) {
  World world;
  Peer& ann = world.add(player("Ann"), poor_wifi);
  ann.clock_drift = 0.005;
  ann.clock_offset = 17h;
  ann.steer_by(BotKind::greedy);
  ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));
  for (int second = 0; second < 30; ++second) {
    const std::uint32_t before = ann->present_state()->tick;
    world.run_for(1s);
    EXPECT_NEAR(ann->present_state()->tick - before, 60, 5);
  }
  world.run_until([&] { return !ann->view().has_unconfirmed_turns; });
  EXPECT_EQ(ann->view().figures.turns_on_time, ann->view().figures.turns_sent);
}

TEST(Clock, AFrozenServerResumesWithNoLeapAndNobodySeesTheGameGoBack) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  Peer& watcher = world.join(spectator());
  ann.steer_by(BotKind::greedy);
  ASSERT_TRUE(world.run_until([&] { return ann.is_in(Phase::playing); }));

  std::uint32_t shown = ann->frame()->state.tick;
  ann.each_frame = [&] {
    const std::uint32_t tick = ann->frame()->state.tick;
    EXPECT_LE(tick - shown, 4U);
    shown = tick;
  };
  const std::uint64_t ticks_before = world.server().counters().ticks;
  world.server_frozen = true;
  world.run_for(2s);
  EXPECT_EQ(ann->view().status, Status::reconnecting);
  EXPECT_LT(shown, ann.confirmed().tick + ticks_per_second);
  world.server_frozen = false;
  world.run_for(1ms);
  EXPECT_LE(world.server().counters().ticks - ticks_before, 4U);
  EXPECT_NEAR(static_cast<double>(world.server().counters().dropped_ticks), 117, 2);

  world.run_for(2s);
  const client::NetworkFigures before = ann->view().figures;
  world.run_for(8s);
  EXPECT_EQ(ann->view().figures.corrections, before.corrections);
  EXPECT_GT(ann->view().figures.turns_on_time, before.turns_on_time);
  EXPECT_EQ(watcher->view().status, Status::connected);
  EXPECT_EQ(ann->view().figures.reconnections, 0U);
}

TEST(Clock, LocksAgainAfterTheClientStalls) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  ann.steer_by(BotKind::random);
  world.run_for(5s);
  ann.frozen = true;
  world.run_for(1200ms);
  ann.frozen = false;
  world.run_for(10s);
  EXPECT_GT(world.server().counters().turns, 5U);
  EXPECT_EQ(world.server().counters().late_turns, 0U);
}

TEST(Drawing, ActorsGlideAlongCorridorsAtAnyRefreshRateThoughGuessesAreWrong) {
  World world(server_config({.seed = 3}));
  std::vector<Peer*> viewers{&world.join(player("Ann"), poor_wifi),
                             &world.join(spectator(), poor_wifi)};
  viewers[0]->steer_by(BotKind::greedy);
  viewers[0]->frame_time = viewers[1]->frame_time = 6944us;
  world.join(player("Bob"), poor_wifi).steer_by(BotKind::random);
  ASSERT_TRUE(world.run_until([&] { return viewers[1]->is_in(Phase::playing); }));

  const auto maze = builtin_maze("arcade");
  std::map<Peer*, client::Frame> last;
  int frames = 0;
  int jumps = 0;
  for (Peer* viewer : viewers) {
    last[viewer] = *(*viewer)->frame();
    viewer->each_frame = [&, viewer] {
      const client::Frame& frame = *(*viewer)->frame();
      const client::Frame before = std::exchange(last[viewer], frame);
      if (!is_alive(frame.state.pacmen[1]) || !is_alive(before.state.pacmen[1]) ||
          frame.state.phase != Phase::playing)
        return;
      ++frames;
      EXPECT_TRUE(maze->is_corridor(tile_under(frame.pacmen[1])));
      const float moved = distance(before.pacmen[1], frame.pacmen[1]);
      jumps += moved > tile_size && moved < static_cast<float>(maze->width() * tile_size) ? 1 : 0;
    };
  }
  world.run_for(30s);
  EXPECT_GT(frames, 3000);
  EXPECT_GT((*viewers[0])->view().figures.corrections, 10U);
  EXPECT_EQ(jumps, 0);
}

TEST(Drawing, ASpectatorsPictureSeldomRunsOutOfSnapshots) {
  World world;
  world.join(player("Ann")).steer_by(BotKind::greedy);
  Peer& watcher = world.join(spectator(), poor_wifi);
  world.run_for(10s);
  int starved = 0;
  watcher.each_frame = [&] {
    const client::Frame& frame = *watcher->frame();
    EXPECT_LT(watcher.confirmed().tick - frame.state.tick, 40U);
    starved += frame.state.tick == watcher.confirmed().tick ? 1 : 0;
  };
  world.run_for(20s);
  EXPECT_LT(starved, 12);
}

void play_through_a_dreadful_network(Duration span, Duration uptime, std::uint32_t first_serial) {
  constexpr Conditions dreadful{1s, 100ms, 0.25, 0, 0.25, 0.01};
  server::Config config = server_config({.level = 19});  // Where games are short.
  config.first_serial = first_serial;
  World world(config, 5, uptime);
  std::vector<Peer*> peers;
  for (client::SessionOptions options : {player("Ann"), player("Bob"), spectator()}) {
    options.first_serial = first_serial;
    Peer& peer = world.add(options, dreadful);
    peer.clock_drift = peers.empty() ? 1e-4 : -1e-4;
    peer.steer_by(peers.empty() ? BotKind::greedy : BotKind::random);
    peers.push_back(&peer);
  }
  world.run_for(span);
  // A game that is stopped in its opening leaves no replay.
  world.run_until([&] { return peers.front()->is_in(Phase::playing); });

  EXPECT_EQ(world.server().census().players, 2);
  EXPECT_GE(world.archive.replays_ended, 1U);
  EXPECT_GT(world.server().counters().turns, 50 * world.server().counters().late_turns);
  for (Peer* peer : peers) {
    EXPECT_EQ((*peer)->view().status, Status::connected);
    EXPECT_EQ((*peer)->view().figures.reconnections, 0U);
  }
  world.server().stop();
  for (Peer* peer : peers) expect_agreement(world, *peer, static_cast<std::size_t>(span / 1s) * 12);
}

TEST(Endurance, AnHourOnADreadfulNetworkDropsNobodyAndAllAgree) {
  play_through_a_dreadful_network(1h, 1h, 1);
}

TEST(Endurance, SoDoesPlayAtThirtyDaysOfUptime) {
  play_through_a_dreadful_network(5min, 24h * 30, 1);
}

TEST(Endurance, SoDoesPlayWithEveryCounterAboutToWrap) {
  constexpr std::chrono::microseconds stamp_period(std::int64_t{1} << 32);
  play_through_a_dreadful_network(5min, 600 * stamp_period - 20s, 0xFFFFFFFD);
}

TEST(Endurance, BurstsOfLossCostFewTurns) {
  EXPECT_GE(audit_turns({150ms, 20ms, 0.02, 0.5}, true, 1000, 2).on_time(), 0.98);
}

TEST(Snapshots, FourPlayersOnTheArcadeMazeFitFourHundredBytesInEveryMode) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    World world(server_config({.mode = mode, .seed = 1}));
    for (int seat = 0; seat < 4; ++seat)
      world.join(player("P" + std::to_string(seat))).steer_by(BotKind::greedy, seat);
    client::SessionOptions watcher = spectator();
    watcher.predict = false;
    world.join(watcher);
    // Joining is over, so the server sends nothing but snapshots.
    world.run_for(200ms);
    std::size_t largest = 0;
    world.tap_to_client = [&](const Address&, const Datagram& bytes) {
      largest = std::max(largest, bytes.size());
    };
    world.run_for(30s);
    EXPECT_GT(largest, 200U);
    EXPECT_LE(largest, 400U) << name_of(mode);
    RecordProperty(std::string(name_of(mode)), static_cast<int>(largest));
  }
}

}  // namespace
}  // namespace pacman::test
