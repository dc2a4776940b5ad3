#pragma once

// People at their computers, using the real screens on a simulated network and clock:
//
//   LanParty party;
//   Player& ann = party.add_player("Ann");
//   ann.pick("host");
//   ann.pick("start");
//   ann.wait_for_screen("lobby");
//
// Whatever one of them does takes a frame or more, in which everybody's game goes on. A wait that
// is in vain throws, and says where each of them is.

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <pacman/bots.hpp>

#include "client/gui/app.hpp"
#include "tests/client/gui/simulator/box_typesetter.hpp"
#include "tests/client/gui/simulator/simulated_platform.hpp"

namespace pacman::test {

class LanParty;

class Player {
 public:
  Player(LanParty& party, const protocol::Ip& ip, std::string name);

  // Quits and starts again, with what is stored and these options.
  void restart(const gui::LaunchOptions& options = {});
  // The same, as a page does: its seat is held meanwhile.
  void reload() {
    app_->suspend();
    restart();
  }
  // The same, with no goodbye and nothing more stored.
  void crash();

  // These happen within one frame. Keys are named as in the settings: "Enter", "Left", "W".
  void act(const std::vector<gui::Input>& inputs);
  gui::Input stroke(const std::string& key) const;
  void press(const std::string& key) { act({stroke(key)}); }
  void type(const std::string& text) { act({{.text = text}}); }
  // These walk down the menu to the row of that id, and wait for one that is yet to appear.
  void go_to(const std::string& id);
  void pick(const std::string& id);
  // Presses Right on a choice until it shows that value, in English.
  void set(const std::string& id, const std::string& value);
  // By pointer, in a window of 640 x 480.
  void tap(gui::Vec at) {
    act({{.device = {gui::Device::Kind::mouse}, .pointer = at, .click = true}});
  }
  void click(const std::string& id);
  // From the title, these go by Join.
  void paste_link(const std::string& link);
  void join(const protocol::HostAndPort& server) { paste_link(to_string(server)); }
  // From now on, presses the arrow keys in each game as that bot would.
  void steer_by(BotKind kind) { bot_.emplace(kind, 1); }

  void wait_for_screen(const std::string& name);
  std::string screen() const { return std::string(app_->screen().name()); }
  // The id of the row that has the focus. A screen with no rows tells in English what Enter does.
  std::string focus() const;
  std::string summary() const { return app_->screen().summary().english(); }
  // The id of their row on anybody else's People screen.
  std::string row() const { return "person " + std::to_string(room().you); }
  // Each line of text that is on the screen now, and where.
  std::vector<std::pair<std::string, gui::Rect>> drawn_lines();
  // All of those, with a space after each.
  std::string drawn_text();
  // The ids of the rows that can be picked, and the lines of the chat.
  std::vector<std::string> rows() const;
  std::vector<std::string> chat() const;

  gui::App& app() const { return *app_; }
  // These throw if there is none.
  gui::Visit& visit() const;
  client::SessionView session() const { return visit().session()->view(); }
  const client::RoomView& room() const;
  const gui::Scene& scene() const;

  SimulatedPlatform machine;
  bool frozen = false;  // It runs no frames, as in a tab that is asleep.
  gui::Vec window_size{640, 480};
  // All that has been played, once a test has put an empty recording here.
  std::optional<std::vector<std::int16_t>> recording;

 private:
  friend class LanParty;
  void run_frame();
  void steer();

  LanParty& party_;
  std::string name_;
  gui::Mixer mixer_;
  BoxTypesetter typesetter_;
  gui::Canvas canvas_{typesetter_};
  std::unique_ptr<gui::App> app_;
  std::vector<gui::Input> inputs_;
  std::optional<Bot> bot_;
  std::string screen_drawn_;
  int frames_ = 0;
};

class LanParty {
 public:
  explicit LanParty(std::uint64_t seed = 1);

  // At the title screen of a machine of their own: the first is at 10.0.0.1.
  Player& add_player(const std::string& name);
  // A dedicated server, in place of any earlier one. Those of one `key` have the same fingerprint.
  SimulatedServer& start_server(const std::string& password = "", std::uint8_t key = 0);
  // The same, with a front door.
  SimulatedServer& start_public_server(server::Config config = {});
  // Its clients are told that the host has left; that it will be back; or nothing.
  void stop_server() { server_.reset(); }
  void stop_server_for_restart();
  void kill_server();
  bool has_server() const { return server_ != nullptr; }
  MemoryArchive& archive() { return archive_; }  // The dedicated server's.

  void run_frame();
  void run_for(protocol::Duration span);
  void wait_for(const std::string& what, const std::function<bool()>& condition,
                protocol::Duration at_most = std::chrono::seconds(30));

  SimulatedNetwork network;
  std::function<void()> each_frame;

 private:
  SimulatedServer& start(const server::Config& config);

  MemoryArchive archive_;
  std::unique_ptr<SimulatedServer> server_;
  std::list<Player> players_;
};

}  // namespace pacman::test
