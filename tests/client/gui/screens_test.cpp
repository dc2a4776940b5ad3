// Drives the whole program but for its window, against real servers on loopback. The Join screen
// searches the network, so it is tested end to end, inside network namespaces.

#include <gtest/gtest.h>

#include <chrono>

#include "app/files/game_files.hpp"
#include "client/gui/app.hpp"
#include "client/gui/replay_files.hpp"
#include "client/gui/screens/replay.hpp"
#include "tests/client/gui/recording.hpp"
#include "tests/support/process.hpp"

namespace pacman::gui {
namespace {

class Screens : public testing::Test {
 protected:
  void SetUp() override { restart(); }

  void restart() {
    app.reset();
    options.settings_file = folder / "settings.json";
    options.data_folder = folder / "data";
    options.join.state_dir = folder / "state";
    app = std::make_unique<App>(options, mixer);
    frame();
  }

  void frame(const std::vector<Input>& inputs = {}) {
    app->begin_frame(protocol::seconds_in(std::chrono::steady_clock::now() - start));
    for (const Input& input : inputs) app->handle(input);
    app->end_frame();
    app->draw(canvas, {640, 480});
    EXPECT_LE(canvas.batches().size(), 30U);
  }

  Input stroke(const std::string& name) { return {app->settings().keys.command_for(name), name}; }
  void key(const std::string& name) { frame({stroke(name)}); }
  void type(const std::string& text) { frame({{.text = text}}); }

  void wait_for(const std::function<bool()>& condition) {
    const auto after_a_frame = [&] {
      frame();
      return condition();
    };
    if (!test::eventually(after_a_frame)) throw std::runtime_error("Stuck at " + screen());
  }
  void wait_for_screen(const std::string& name) {
    wait_for([&] { return screen() == name; });
  }
  void go_to(const std::string& label) {
    wait_for([&] {
      if (app->screen().focus() != label) key("Down");
      return app->screen().focus() == label;
    });
  }
  void pick(const std::string& label) {
    go_to(label);
    key("Enter");
  }

  std::string screen() const { return std::string(app->screen().name()); }
  client::Session& session() const { return *app->visit()->session(); }
  const client::RoomView& room() const { return *app->visit()->room(); }

  // `keys` names the folder that holds its key.
  protocol::HostAndPort start_server(const std::string& password = "", std::uint16_t port = 0,
                                     const std::string& keys = "server") {
    server.reset();
    server = std::make_unique<server::HostedServer>(server::HostedOptions{
        "Test", password, protocol::plan_builtin({}).value(), true, port, folder / keys});
    return {"127.0.0.1", server->address().port};
  }

  std::filesystem::path write_replay(const std::string& name, std::size_t lost_bytes = 0) {
    const std::vector<std::uint8_t> bytes = record_game({}, "arcade", 1200);
    return folder.write("data/replays/" + name + ".pacreplay",
                        std::string(bytes.begin(), bytes.end() - std::ptrdiff_t(lost_bytes)));
  }

  test::TempFolder folder;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  Options options;
  Mixer mixer;
  Canvas canvas;
  std::unique_ptr<server::HostedServer> server;
  std::unique_ptr<App> app;
};

TEST_F(Screens, PlayIsOneKeyFromAGameThatIsRecorded) {
  key("Enter");
  wait_for([&] { return screen() == "game" && app->visit()->view().scene() != nullptr; });
  EXPECT_EQ(app->visit()->view().scene()->own_seat, 0);
  key("Escape");
  pick("Leave");
  EXPECT_EQ(screen(), "title");
  EXPECT_EQ(list_replays(options.data_folder, 9).size(), 1U);
}

TEST_F(Screens, ALonePlayerPausesByKeyOrByLookingAway) {
  key("Enter");
  wait_for_screen("game");
  key("P");
  wait_for([&] { return room().paused; });
  key("P");
  wait_for([&] { return !room().paused; });
  app->screen().look_away();
  wait_for([&] { return room().paused; });
  EXPECT_EQ(screen(), "pause");
}

TEST_F(Screens, EveryTapWithinOneFrameIsSentAndTheLastOneHolds) {
  key("Enter");
  wait_for([&] { return session().present_tick() > duration::opening; });
  frame({stroke("Up"), stroke("D")});
  wait_for([&] { return session().confirmed_state()->seats[0].turn == Direction::right; });
  EXPECT_GE(session().figures().turns_sent, 1U);
}

TEST_F(Screens, APortInUseIsASentenceWithAWayBack) {
  options.port = start_server().port;
  restart();
  key("Enter");
  ASSERT_EQ(screen(), "failure");
  EXPECT_NE(app->visit()->failure().find("in use"), std::string::npos);
  key("Escape");
  EXPECT_EQ(screen(), "title");
}

TEST_F(Screens, AServerThatStopsIsASentenceAndCanBeTriedAgain) {
  const protocol::HostAndPort address = start_server();
  app->join(address, client::RoomRequest{});
  wait_for_screen("lobby");
  server.reset();
  wait_for_screen("failure");
  EXPECT_FALSE(app->visit()->failure().empty());
  start_server("", address.port);
  pick("Try again");
  wait_for_screen("lobby");
}

TEST_F(Screens, APasswordIsAskedForUntilItIsRight) {
  app->join(start_server("sésame"), std::nullopt);
  wait_for_screen("password");
  type("wrong");
  key("Enter");
  wait_for_screen("password");
  EXPECT_EQ(session().ending().cause, protocol::Cause::wrong_password);
  type("sésame");
  key("Enter");
  wait_for_screen("rooms");
}

TEST_F(Screens, APasswordFromTheCommandLineGoesToNoOtherServer) {
  options.join.address = {"127.0.0.1", 1};
  options.join.session.password = "secret";
  restart();
  app->join(start_server("secret"), std::nullopt);
  wait_for_screen("password");
  EXPECT_EQ(session().ending().cause, protocol::Cause::password_needed);
}

TEST_F(Screens, AServerWhoseKeyChangedGetsThePasswordOnlyIfThePlayerAgrees) {
  const protocol::HostAndPort address = start_server();
  app->join(address, std::nullopt);
  wait_for_screen("rooms");
  key("Escape");
  start_server("secret", address.port, "another");
  const auto offer_password = [&] {
    app->join(address, std::nullopt);
    wait_for_screen("password");
    type("secret");
    key("Enter");
    wait_for_screen("key_changed");
  };

  offer_password();
  key("Enter");
  EXPECT_EQ(screen(), "title");

  offer_password();
  pick("Trust the new key");
  wait_for_screen("rooms");
  EXPECT_EQ(session().fingerprint(), server->fingerprint());
  EXPECT_EQ(app->settings().recent_servers, std::vector{to_string(address)});
}

TEST_F(Screens, ARoomIsMadeWithTheGameThatWasPicked) {
  app->join(start_server(), std::nullopt);
  wait_for([&] { return screen() == "rooms" && session().rooms(); });
  pick("New room");
  pick("Create");
  ASSERT_EQ(app->screen().focus(), "Name");
  type("den");
  pick("Mode");
  pick("Rules");
  go_to("Maze");
  key("Right");
  pick("Create");
  wait_for_screen("lobby");
  const protocol::RoomSummary& made = room().info.summary;
  EXPECT_EQ(std::tie(made.name, made.mode, made.rule_set, made.maze_name),
            std::tuple("den", Mode::versus, RuleSet::casual, "orchard"));

  pick("Other rooms");
  pick("main");
  wait_for([&] { return screen() == "lobby" && room().info.summary.name == "main"; });
}

TEST_F(Screens, ASpectatorIsToldSoAndTakesASeatWithEnter) {
  const protocol::HostAndPort address = start_server();
  client::Connection other(address, {.room = client::RoomRequest{}, .always_ready = true}, {});
  app->join(address, client::RoomRequest{.spectate = true});
  const auto scene = [&] {
    other.update();
    return app->visit()->view().scene();
  };
  wait_for([&] { return scene() != nullptr && screen() == "game"; });
  EXPECT_TRUE(scene()->caption.starts_with("Watching"));
  EXPECT_EQ(scene()->names[0], "Player");
  EXPECT_EQ(scene()->spectators, 1);
  key("Enter");
  wait_for([&] { return scene()->own_seat == 1; });
  EXPECT_EQ(scene()->caption, "");
}

TEST_F(Screens, SettingsAndKeysAreThereAfterARestart) {
  pick("Settings");
  type("Zoë");
  pick("Colour-blind");
  pick("Keys");
  pick("Up");
  key("M");
  restart();
  EXPECT_EQ(app->settings().name, "Zoë");
  EXPECT_EQ(app->look().palette, &colour_blind_palette);
  EXPECT_EQ(app->settings().keys.command_for("M"), Command::up);
}

TEST_F(Screens, TheLetterThatMovesToAFieldIsNotTypedInIt) {
  pick("Settings");
  key("Down");
  frame({stroke("W"), {.text = "w"}, stroke("T"), {.text = "t"}});
  EXPECT_EQ(app->settings().name, "t");
  EXPECT_FALSE(app->look().targets);
}

TEST_F(Screens, AGamepadAloneGetsFromTheTitleToAGameAndBack) {
  const auto pad = [&](Command command) { frame({{.command = command, .from_gamepad = true}}); };
  pad(Command::confirm);
  wait_for_screen("game");
  pad(Command::pause);
  pad(Command::up);
  pad(Command::confirm);
  EXPECT_EQ(screen(), "title");
}

TEST_F(Screens, TheReplayViewerPausesStepsSeeksAndChangesSpeed) {
  write_replay("game");
  pick("Replays");
  key("Enter");
  ASSERT_EQ(screen(), "replay");
  key("Up");
  EXPECT_EQ(app->screen().focus(), "2×");
  frame({stroke("Space"), stroke("Home"), stroke("Right"), stroke("."), stroke("."), stroke(",")});
  EXPECT_EQ(app->screen().focus(), "paused at 301");
  frame({{.pointer = Vec{320, 438}, .click = true}});
  EXPECT_EQ(app->screen().focus(), "paused at 600");
  key("Escape");
  EXPECT_EQ(screen(), "replays");
}

TEST_F(Screens, ACutReplayPlaysAndAJunkOneLeavesTheListOpen) {
  folder.write("data/replays/junk.pacreplay", "not a replay");
  pick("Replays");
  pick("junk");
  EXPECT_EQ(screen(), "replays");
  const std::filesystem::path cut = write_replay("cut", 1000);
  const std::uint32_t last = app::load_replay(cut).last_state().tick;
  ASSERT_LT(last, 1200U);
  open_replay(*app, cut);
  key("End");
  frame();
  EXPECT_EQ(app->screen().focus(), "paused at " + std::to_string(last));
}

}  // namespace
}  // namespace pacman::gui
