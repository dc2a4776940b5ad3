// A big room through the real screens. With PACMAN_PICTURES set to a folder, each screen that is
// checked is also saved there.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <list>

#include "client/core/autopilot.hpp"
#include "client/gui/screens/context.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"
#include "tests/client/gui/simulator/picture_file.hpp"

namespace pacman::test {

using namespace std::chrono_literals;

struct CrowdScreen {
  const char* name;
  gui::Vec size;
  float pixel_ratio;
};
inline constexpr std::array crowd_screens{CrowdScreen{"upright", {780, 1688}, 2},
                                          CrowdScreen{"sideways", {1688, 780}, 2},
                                          CrowdScreen{"projector", {1920, 1080}, 1}};

class Classroom : public testing::Test {
 protected:
  struct Pupil {
    Pupil(const client::SessionOptions& options, client::Endpoint server, BotKind kind, int seed)
        : session(options, std::move(server)), autopilot(kind, seed) {}

    client::Session session;
    client::Autopilot autopilot;
  };

  Classroom() {
    party.each_frame = [this] {
      for (Pupil& pupil : pupils) {
        pupil.session.update(party.network.now());
        pupil.autopilot.steer(pupil.session);
      }
    };
  }

  void add_pupils(int count, BotKind kind, const std::string& host,
                  const client::RoomRequest& room = {}) {
    constexpr std::array names{"Maximilian", "Zoe", "Priya", "Li", "Oluwaseun", "Sam", "Ingrid"};
    for (; count > 0; --count) {
      const int number = static_cast<int>(pupils.size()) + 1;
      const client::SessionOptions options{
          .name = names[number % names.size()] + std::to_string(number),
          .room = room,
          .always_ready = true};
      pupils.emplace_back(options, client::Endpoint{"", machine.services().network.connect({host})},
                          kind, number);
    }
  }

  // The teacher hosts and only watches. Ann has a phone.
  void open_room(const protocol::GameChoice& game, int players, BotKind kind) {
    teacher.machine.serves_page = true;
    teacher.restart({.spectate = true});
    teacher.app().context().navigator().host(protocol::plan_builtin(game).value(), "");
    teacher.wait_for_screen("lobby");
    add_pupils(players - 1, kind, "10.0.0.1");
    party.run_for(1s);
    ann.join({"10.0.0.1"});
    ann.wait_for_screen("lobby");
    ann.steer_by(BotKind::greedy);
    party.run_for(6s);
  }

  // Returns what the upright phone, or for the teacher the projector, shows.
  std::string look(Player& player, const std::string& name) {
    std::string shown;
    for (const CrowdScreen& screen : crowd_screens) {
      const bool is_phone = screen.pixel_ratio > 1;
      if (&player == &teacher && is_phone) continue;
      std::vector<std::pair<std::string, gui::Rect>> lines;
      canvas.on_text = [&](const gui::DrawnText& drawn) {
        lines.emplace_back(drawn.text, drawn.area);
      };
      canvas.set_pixel_ratio(screen.pixel_ratio);
      player.app().context().set_finger_size(is_phone ? 44 * screen.pixel_ratio : 0);
      party.run_frame();
      player.app().draw(canvas, screen.size);
      player.app().context().set_finger_size(0);
      const std::string label = name + "-" + screen.name;
      if (const char* folder = std::getenv("PACMAN_PICTURES"))
        save_picture(canvas, std::filesystem::path(folder) / (prefix + label + ".ppm"));

      const bool is_first = shown.empty();
      for (const auto& [text, area] : lines) {
        if (is_first) shown += text + " ";
        EXPECT_TRUE(text.empty() || (area.x >= 0 && area.y >= 0 && area.right() <= screen.size.x &&
                                     area.bottom() <= screen.size.y))
            << label << ": " << text;
      }
    }
    return shown;
  }

  void wait_for(const std::string& screen) {
    party.wait_for(
        screen, [&] { return ann.screen() == screen; }, 8min);
    party.run_for(1s);
  }

  LanParty party;
  Player& teacher = party.add_player("Teacher");
  Player& ann = party.add_player("Ann");
  SimulatedPlatform machine{party.network, SimulatedNetwork::ip_of_machine(99)};
  std::list<Pupil> pupils;
  BoxTypesetter typesetter;
  gui::Canvas canvas{typesetter};
  std::string prefix;
};

}  // namespace pacman::test
