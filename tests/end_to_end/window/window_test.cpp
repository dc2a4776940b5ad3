// The real window on a virtual display, steered with real key presses.

#include <gtest/gtest.h>

#include <csignal>
#include <map>

#include "tests/end_to_end/window/game_window.hpp"
#include "tests/support/running_server.hpp"

namespace pacman::test {
namespace {

bool is_playing(const Traced& state) { return state.phase == "playing"; }

bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// Waits until both have traced `count` of the same ticks, and expects the same state at each.
// A window traces one state a frame, so two that are painted on a busy machine may never meet.
void expect_agreement(const Process& one, const Process& other, int count) {
  std::vector<std::pair<std::string, std::string>> shared;
  ASSERT_TRUE(eventually([&] {
    std::map<int, std::string> hashes;
    for (const Traced& state : traced_states(one)) hashes[state.tick] = state.hash;
    shared.clear();
    for (const Traced& state : traced_states(other)) {
      if (hashes.contains(state.tick)) shared.emplace_back(hashes[state.tick], state.hash);
    }
    return std::ssize(shared) >= count;
  }));
  for (const auto& [first, second] : shared) ASSERT_EQ(first, second);
}

TEST(Window, KeysRaiseTheScoreAndALateSpectatorSeesTheSameState) {
  RunningServer server;
  GameWindow player({server.address(), "--name", "Keys", "--trace"}, unpainted());
  player.wait_for_screen("lobby");
  player.press({"Return"});

  // Left to himself he eats seven dots and stops at a wall.
  const Traced stuck = player.wait_for_state([](const Traced& now) { return now.score == 70; });
  player.press_until("Up", [&](const Traced& now) { return now.turn == "up" && now.score > 70; });
  player.press_until("d", [](const Traced& now) { return now.turn == "right"; });

  GameWindow watcher({server.address(), "--spectate", "--trace"}, unpainted());
  const Process terminal(
      {program("pacman-cli"), "join", server.address(), "--spectate", "--trace"});
  expect_agreement(player.process(), watcher.process(), 10);
  expect_agreement(player.process(), terminal, 10);
  const Traced first_seen = traced_states(watcher.process()).at(0);
  EXPECT_GT(first_seen.tick, stuck.tick);
  EXPECT_GT(first_seen.score, 70);
  EXPECT_EQ(first_seen.seat, -1);
  EXPECT_EQ(player.process().stop(), 0);
}

TEST(Window, WithNoFlagsItGoesFromTheTitleThroughAGameToItsReplay) {
  GameWindow window({});
  window.wait_for_screen("name");
  window.press({"Return"});
  window.wait_for_screen("title");
  window.press({"Return", "Return"});
  window.wait_for_screen("game");
  window.wait_for_screen("results");
  window.press({"Escape", "Return", "Escape"});
  window.wait_for_screen("title");
  window.press({"Down", "Down", "Down", "Down", "Return"});
  window.wait_for_screen("replays");
  window.press({"Return"});
  window.wait_for_screen("replay");
  EXPECT_EQ(window.process().stop(), 0);

  const auto replays = find_files(window.process().home(), ".pacreplay");
  ASSERT_EQ(replays.size(), 1U);
  const Finished verified = run({program("pacman-cli"), "verify", "--json", replays[0]});
  EXPECT_TRUE(mentions(verified.out, R"("score":70,"complete":true)")) << verified.out;
}

TEST(Window, OneHostsAndAnotherFindsItOnTheNetworkThroughTheMenus) {
  const Lan lan;
  if (!lan.problem().empty()) GTEST_SKIP() << lan.problem();
  GameWindow host({"--name", "Host", "--trace"}, unpainted(), lan.on(0));
  host.open("Host", "host");
  host.pick("Mode");
  host.pick("Start");
  host.wait_for_screen("lobby");

  GameWindow guest({"--name", "Guest", "--trace"}, unpainted(), lan.on(1));
  guest.open("Join", "join");
  guest.wait_for_focus("Host's game");
  guest.press({"Return"});
  guest.wait_for_screen("lobby");
  guest.press({"Return"});
  host.press({"Return"});

  EXPECT_EQ(host.wait_for_state(is_playing).seat, 0);
  guest.press_until("Right",
                    [](const Traced& now) { return now.seat == 1 && now.turn == "right"; });
  expect_agreement(host.process(), guest.process(), 10);

  EXPECT_EQ(host.process().stop(), 0);
  guest.wait_for_screen("failure");
  guest.press({"Escape"});
  guest.wait_for_screen("join");
}

TEST(Window, AServerBoundToItsLanAddressIsListedOnItsOwnMachineAndOnOthers) {
  const Lan lan;
  if (!lan.problem().empty()) GTEST_SKIP() << lan.problem();
  Process server(joined(lan.on(0), {program("pacman-server"), "--bind", "10.9.0.1", "--name",
                                    "Bound", "--data-dir", "data"}));
  server.wait_for_err("listening on");
  for (const int host : {0, 1}) {
    GameWindow window({"--name", "Guest", "--trace"}, {}, lan.on(host));
    window.open("Join", "join");
    window.wait_for_focus("Bound");
    window.open("Bound", "rooms");
  }
}

TEST(Window, APastedAddressJoinsAndOneThatFailsLeadsBack) {
  const Lan lan;
  if (!lan.problem().empty()) GTEST_SKIP() << lan.problem();
  GameWindow host({"--host", "--port", "20500", "--password", "open"}, {}, lan.on(0));
  GameWindow guest({"--name", "Guest", "--trace"}, {}, lan.on(1));
  guest.open("Join", "join");
  guest.paste(" 10.9.0.1:2050\n");
  guest.press({"Return"});
  guest.wait_for_screen("failure");
  EXPECT_TRUE(mentions(guest.process().err(), "10.9.0.1:2050")) << guest.process().err();

  guest.press({"Escape", "0", "Return"});
  guest.wait_for_screen("password");
  guest.press({"o", "p", "e", "n", "Return"});
  guest.wait_for_screen("lobby");
}

TEST(Window, AFrozenServerShowsAsReconnectingWhileTheMenuStillWorks) {
  RunningServer server;
  GameWindow window({server.address(), "--name", "Keys", "--no-predict", "--trace"});
  window.wait_for_screen("lobby");
  window.press({"Return"});
  window.wait_for_state(is_playing);

  server.signal(SIGSTOP);
  window.wait_until_reconnecting(true);
  const int frozen_at = traced_states(window.process()).back().tick;
  window.press({"Escape"});
  window.wait_for_screen("pause");
  window.press({"Escape"});
  server.signal(SIGCONT);
  window.wait_until_reconnecting(false);
  window.wait_for_state([&](const Traced& now) { return now.tick > frozen_at + 30; });
}

TEST(Window, ATapWhileNoFrameIsDrawnIsNotLost) {
  RunningServer server;
  GameWindow window({server.address(), "--name", "Keys", "--trace"});
  window.wait_for_screen("lobby");
  window.press({"Return"});
  window.wait_for_state(is_playing);
  window.process().signal(SIGSTOP);
  window.press({"--delay", "0", "Down"});
  window.process().signal(SIGCONT);
  window.wait_for_state([](const Traced& now) { return now.turn == "down"; });
}

TEST(Window, MinimisingPausesALoneGame) {
  GameWindow window({"--alone", "--mode", "royale", "--maze", "casual"});
  window.wait_for_screen("game");
  window.set_mapped(false);
  window.wait_for_screen("pause");
  window.set_mapped(true);
  window.press({"Return"});
  window.wait_for_screen("game");
}

TEST(Window, AKeyAfterTheFocusCameBackCountsEvenWithinOneFrame) {
  GameWindow window({"--alone"});
  window.wait_for_screen("game");
  window.press({"p"});
  window.wait_for_screen("pause");
  window.process().signal(SIGSTOP);
  window.set_mapped(false);
  window.set_mapped(true);
  window.press({"Return"});
  window.process().signal(SIGCONT);
  window.wait_for_screen("game");
}

TEST(Window, AReplayPlaysForTheSecondsAskedAndLeavesAScreenshot) {
  const TempFolder folder;
  const std::string replay = folder / "game.pacreplay";
  ASSERT_EQ(run({program("pacman-cli"), "sim", "--ticks", "600", "--record", replay}).status, 0);
  GameWindow window({"--replay", replay, "--size", "320x400", "--seconds", "2", "--mute", "--trace",
                     "--screenshot", folder / "last.png"});
  EXPECT_EQ(window.process().wait(), 0);
  EXPECT_TRUE(mentions(window.process().out(), R"("screen":"replay")"));
  const std::string png = read_file(folder / "last.png");
  ASSERT_GT(png.size(), 10000U);  // A blank one packs far smaller.
  EXPECT_EQ(png.substr(12, 12), std::string("IHDR\0\0\x01\x40\0\0\x01\x90", 12));
}

TEST(Window, WithNoSoundDeviceItSaysSoOnceAndPlays) {
  GameWindow window({"--alone", "--trace"}, {.environment = {{"ALSOFT_DRIVERS", "wave"}}});
  window.wait_for_state([](const Traced& now) { return now.score > 0; });
  EXPECT_EQ(window.process().stop(), 0);
  const std::vector<std::string> log = lines(window.process().err());
  EXPECT_EQ(log.at(0), "There is no sound device, so the game is silent.");
  EXPECT_TRUE(mentions(log.at(1), "connected")) << log.at(1);
}

TEST(Window, AFailureToConnectIsOnScreenAndInTheExitStatus) {
  RunningServer server({"--password", "open"});
  GameWindow window({server.address(), "--password", "shut"});
  window.wait_for_screen("password");
  EXPECT_EQ(window.process().stop(), 1);
  EXPECT_EQ(lines(window.process().err()).size(), 1U) << window.process().err();
}

TEST(Window, WithNoDisplayItIsOneSentenceAndNoAbort) {
  const Finished finished = run({program("pacman-client")});
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(mentions(finished.err, "no display")) << finished.err;
  EXPECT_EQ(lines(finished.err).size(), 1U);
}

TEST(Window, BadFlagsAndFilesAreRefusedBeforeADisplayIsNeeded) {
  const TempFolder folder;
  const std::string junk = folder.write("junk", "junk");
  const std::string maze = PACMAN_SOURCE_DIR "/common/mazes/casual.txt";
  for (const Arguments& flags : std::vector<Arguments>{{"--replay", junk},
                                                       {"--replay", folder / "none"},
                                                       {"--host", "--maze", junk},
                                                       {"127.0.0.1", "--maze", maze},
                                                       {"127.0.0.1", "--host"},
                                                       {"--mode", "royale"},
                                                       {"--size", "big"},
                                                       {"--local", "6"},
                                                       {"--open-port"},
                                                       {"--alone", "--open-port"},
                                                       {"--screenshot", "last.txt"}}) {
    const Finished finished = run(joined({program("pacman-client")}, flags));
    EXPECT_EQ(finished.status, 2) << flags.back();
    EXPECT_EQ(lines(finished.err).size(), 1U) << finished.err;
  }
}

}  // namespace
}  // namespace pacman::test
