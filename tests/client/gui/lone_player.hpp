#pragma once

// People who play by themselves, and a public server that they may have come by.

#include "tests/client/gui/classroom.hpp"

namespace pacman::test {

class LonePlayer : public Classroom {
 protected:
  static constexpr std::int64_t a_day = 86'400;
  static constexpr std::int64_t new_year = 1'798'761'600;

  LonePlayer() {
    party.archive().calendar = calendar();
    for (Player* player : {&ann, &bob}) player->machine.archive.calendar = calendar();
    set_time(new_year + a_day / 2);
  }

  // Servers read it as they stop, which is after this part of the fixture is gone.
  std::function<std::int64_t()> calendar(std::int64_t ahead = 0) const {
    return [epoch = epoch_, &network = party.network, ahead] {
      return *epoch + network.now().time_since_epoch() / 1s + ahead;
    };
  }
  std::int64_t now() const { return calendar()(); }
  void set_time(std::int64_t time) { *epoch_ += time - now(); }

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
  std::shared_ptr<std::int64_t> epoch_ = std::make_shared<std::int64_t>();
};

}  // namespace pacman::test
