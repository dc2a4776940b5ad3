// Evenings of three people at the real screens, in which things go wrong at random moments.

#include <gmock/gmock.h>

#include <array>
#include <cstdlib>
#include <random>
#include <set>

#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::AnyOf;
using testing::HasSubstr;

constexpr int mishaps_an_evening = 6;
constexpr auto glance = 1s;

// PACMAN_EVENINGS asks for more than a quick run has time for.
int evenings() {
  const char* const asked = std::getenv("PACMAN_EVENINGS");
  return asked != nullptr ? std::stoi(asked) : 8;
}

class Evening {
 public:
  explicit Evening(int seed) : party_(seed), random_(seed), is_versus_(seed % 2 == 0) {
    for (const char* name : {"Ann", "Bob", "Dot"}) people_.push_back({&party_.add_player(name)});
  }

  void play() {
    gather();
    for (int mishap = 0; mishap < mishaps_an_evening && !testing::Test::HasFailure(); ++mishap) {
      // Now and then there is time for a whole match.
      carry_on(glance * (draw(6) == 0 ? 30 : draw(4)));
      party_.run_for(1ms * draw(1000));
      draw(4) == 0 ? interrupt_server() : interrupt(people_.at(draw(3)));
    }
    if (testing::Test::HasFailure()) return;
    come_to_rest();
    close_the_room();
  }

 private:
  struct Person {
    Player* player = nullptr;
    protocol::PersonId id = protocol::nobody;
    int wins = 0;                   // The most that anybody has been shown.
    protocol::Time trouble_ends{};  // Of a lost link, a sleep, or a closed window.
    bool is_closed = false;
  };

  int draw(int choices) { return static_cast<int>(random_() % choices); }
  Player& ann() const { return *people_.front().player; }
  static bool is_in_touch(const Person& person) {
    const gui::Visit* visit = person.player->app().context().visit();
    return !person.player->frozen && visit != nullptr && visit->room() != nullptr &&
           person.player->session().status == client::Status::connected;
  }

  void gather() {
    ann().join(party_.start_server().address());
    ann().pick("more");
    ann().pick("new_room");
    if (draw(2) == 0) ann().set("unlisted", "on");
    if (is_versus_) {
      ann().set("mode", "versus");
      ann().pick("more_options");
      ann().set("target", "1000");
      ann().press("Escape");
    }
    ann().pick("create");
    party_.run_for(1s);
    ann().pick("copy_the_link");
    link_ = ann().machine.clipboard;
    for (Person& person : people_) {
      if (person.player != &ann()) person.player->paste_link(link_);
      person.player->wait_for_screen("lobby");
      person.id = person.player->room().you;
    }
  }

  void interrupt(Person& person) {
    if (party_.network.now() < person.trouble_ends || !is_in_touch(person)) return;
    Player& player = *person.player;
    // One in ten is longer than a seat is held.
    const protocol::Duration length = draw(10) == 0 ? 70s : 1s * draw(9);
    switch (draw(6)) {
      case 0: player.reload(); break;
      case 1: player.crash(); break;
      case 2: player.restart({.name = "Name " + std::to_string(draw(1000))}); break;
      case 3: party_.network.cut_off.push_back(player.machine.ip()); break;
      case 4: player.frozen = true; break;
      default:
        player.visit().request(protocol::Rename{.name = "Name " + std::to_string(draw(1000))});
    }
    person.is_closed = player.screen() == "title";
    person.trouble_ends = party_.network.now() + length;
  }

  void interrupt_server() {
    const Person& witness = people_.at(draw(3));
    const GameState* seen = is_in_touch(witness) ? witness.player->session().confirmed : nullptr;
    const std::uint32_t tick = seen != nullptr && seen->phase != Phase::over ? seen->tick : 0;
    const std::size_t games = party_.archive().replays_ended;
    const bool is_running = party_.archive().replays.size() > games;
    draw(2) == 0 ? party_.kill_server() : party_.stop_server_for_restart();
    carry_on(1s * draw(4));
    if (is_running && tick > 0) {
      const protocol::Replay stored(party_.archive().stored.begin()->second.recording);
      EXPECT_GE(stored.last_state().tick + 2 * ticks_per_second, tick);
    }
    party_.start_server();
  }

  void carry_on(protocol::Duration span) {
    for (const auto end = party_.network.now() + span; party_.network.now() < end;) {
      for (Person& person : people_) {
        if (party_.network.now() >= person.trouble_ends) end_trouble(person);
        if (person.is_closed || person.player->frozen) continue;
        check_screen(*person.player);
        if (is_in_touch(person)) check_people(person);
        if (is_in_touch(person)) play_on(*person.player);
      }
      party_.run_for(glance);
    }
  }

  void end_trouble(Person& person) {
    person.player->frozen = false;
    std::erase(party_.network.cut_off, person.player->machine.ip());
    if (party_.has_server() && std::exchange(person.is_closed, false))
      person.player->paste_link(link_);
    // Somebody who arrives while the server is down is told so, and has a way on.
    if (person.player->screen() == "failure") {
      EXPECT_THAT(person.player->drawn_text(),
                  AnyOf(HasSubstr("answer"), HasSubstr("shutting down")));
      person.player->pick("try_again");
    }
  }

  void play_on(Player& player) {
    constexpr std::array arrows{"Up", "Left", "Down", "Right"};
    if (player.screen() == "game") {
      player.press(arrows.at(draw(4)));
    } else if (player.room().is_ours() && player.focus() == "start") {
      player.press("Enter");
    } else if (player.room().is_ours()) {
      player.press("Up");
    }
  }

  static void check_screen(Player& player) {
    EXPECT_THAT(player.screen(), AnyOf("connecting", "failure", "lobby", "game", "results"));
    if (player.session().status == client::Status::reconnecting &&
        player.screen() != "connecting") {
      EXPECT_THAT(player.drawn_text(), AnyOf(HasSubstr("server"), HasSubstr("seat is held")));
    }
  }

  void check_people(const Person& viewer) {
    const client::RoomView& room = viewer.player->room();
    EXPECT_EQ(room.you, viewer.id);
    EXPECT_EQ(room.game.mode, is_versus_ ? Mode::versus : Mode::coop);
    EXPECT_EQ(room.info.founder, people_.front().id);
    std::set<protocol::PersonId> listed;
    for (const protocol::Person& shown : room.info.people) {
      const auto person = std::ranges::find(people_, shown.id, &Person::id);
      ASSERT_TRUE(person != people_.end() && listed.insert(shown.id).second) << shown.name;
      person->wins = std::max(person->wins, shown.wins);
    }
  }

  void come_to_rest() {
    for (const Person& person : people_) carry_on(person.trouble_ends - party_.network.now());
    carry_on(8s);
    for (const Person& person : people_) {
      ASSERT_TRUE(is_in_touch(person)) << person.player->screen();
      // Whoever was gone for longer than a seat is held, with lives lost, waits for the next game.
      const std::size_t games = party_.archive().replays_ended;
      while (person.player->room().seat == protocol::unseated &&
             person.player->screen() == "game" && party_.archive().replays_ended == games) {
        EXPECT_THAT(person.player->drawn_text(), HasSubstr("next game"));
        carry_on(glance);
      }
      carry_on(glance);
      EXPECT_NE(person.player->room().seat, protocol::unseated);
    }
    EXPECT_TRUE(ann().room().is_ours());
  }

  void close_the_room() {
    if (testing::Test::HasFailure()) return;
    ann().visit().request(protocol::EndEvening{});
    for (const Person& person : people_) person.player->wait_for_screen("standings");
    for (const Person& viewer : people_) {
      const std::vector<protocol::Person> tally = viewer.player->visit().tally();
      for (const Person& person : people_) {
        const auto shown = std::ranges::find(tally, person.id, &protocol::Person::id);
        EXPECT_GE(shown != tally.end() ? shown->wins : 0, person.wins);
      }
    }
    // However often a match was stopped, it has one replay, and one score for each of its players.
    MemoryArchive& archive = party_.archive();
    for (std::size_t game = 0; game < archive.replays.size(); ++game)
      EXPECT_EQ(archive.replay(game).first_mismatch(), std::nullopt);
    EXPECT_LE(archive.scores()->entries().size(), archive.replays.size() * people_.size());
  }

  LanParty party_;
  std::minstd_rand random_;
  bool is_versus_;
  std::vector<Person> people_;
  std::string link_;
};

// In two halves, so that they run side by side.
class InterruptedEvenings : public testing::TestWithParam<int> {};

TEST_P(InterruptedEvenings, DoubleNobodyAndLoseNothing) {
  for (int seed = 1 + GetParam(); seed <= evenings() && !HasFailure(); seed += 2) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Evening(seed).play();
  }
}

INSTANTIATE_TEST_SUITE_P(CoopAndVersus, InterruptedEvenings, testing::Values(0, 1));

}  // namespace
}  // namespace pacman::test
