#pragma once

// People who play by themselves, and a public server that they may have come by.

#include "tests/client/gui/classroom.hpp"

namespace pacman::test {

class LonePlayer : public Classroom {
 protected:
  static constexpr std::int64_t a_day = 86'400;
  static constexpr std::int64_t new_year = 1'798'761'600;

  LonePlayer() {
    party.archive().calendar = [this] { return now(); };
    for (Player* player : {&ann, &bob}) player->machine.archive.calendar = [this] { return now(); };
    set_time(new_year + a_day / 2);
  }

  std::int64_t now() const { return epoch_ + party.network.now().time_since_epoch() / 1s; }
  void set_time(std::int64_t time) { epoch_ += time - now(); }

  static void open_page(Player& player, std::optional<protocol::Link> server = std::nullopt) {
    player.restart({.link = std::move(server), .page = "https://pac.example/"});
  }
  protocol::Link start_server() { return {party.start_public_server().address()}; }

  void reach(Player& player, const std::string& screen) {
    party.wait_for(
        screen, [&] { return player.screen() == screen; }, 8min);
    party.run_for(1s);
  }
  void end_game(Player& player) {
    player.press("Escape");
    player.pick("end_the_game");
    player.pick("yes");
    reach(player, "lobby");
  }
  // From the screen that has that row, and back.
  void play_for(Player& player, const std::string& row, protocol::Duration span) {
    player.steer_by(BotKind::greedy);
    player.pick(row);
    reach(player, "game");
    party.run_for(span);
    end_game(player);
    player.pick("leave");
    party.run_for(1s);
  }

  Player& bob = party.add_player("Bob");

 private:
  std::int64_t epoch_ = 0;
};

}  // namespace pacman::test
