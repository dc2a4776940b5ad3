// Owns an unlisted room on a real server, and takes whoever joins it through three kinds of game.
// Usage: scripted_owner ADDRESS PASSWORD MAZE_FILE. It prints the invitation first.

#include <cstdio>
#include <functional>
#include <stdexcept>

#include "app/files/game_files.hpp"
#include "client/core/client.hpp"
#include "client/net/udp_network.hpp"

namespace {

using namespace pacman;
using namespace std::chrono_literals;
namespace request = client::request;

class Owner {
 public:
  Owner(const protocol::HostAndPort& server, const std::string& password)
      : client_(server.host, network_.connect(server), std::make_unique<client::Keyring>(),
                {.name = "Owner",
                 .password = password,
                 .room = {{.name = "evening", .spectate = true, .own = true, .unlisted = true}}},
                network_.now()) {}

  void invite_a_guest() {
    wait_until([](const client::SessionView& view) { return view.room != nullptr; });
    std::puts(client_.session().view().room->way_in().c_str());
    std::fflush(stdout);
    wait_until([](const client::SessionView& view) { return !view.room->info.players.empty(); });
  }

  // Until the guest has had two seconds of play.
  void play(const protocol::GameChoice& game, const std::shared_ptr<const Maze>& maze = {}) {
    const protocol::GamePlan plan{game, maze};
    client_.session().request(request::SetGame{plan});
    client_.session().request(request::StartGame{});
    wait_until([](const client::SessionView& view) {
      constexpr int ticks = duration::opening + duration::ready + 2 * ticks_per_second;
      return view.confirmed != nullptr && view.confirmed->tick > ticks;
    });
    client_.session().request(request::EndGame{});
    wait_until([](const client::SessionView& view) { return view.confirmed == nullptr; });
  }

 private:
  void wait_until(const std::function<bool(const client::SessionView&)>& done) {
    client::Session& session = client_.session();
    const protocol::Time deadline = network_.now() + 60s;
    while (!done(session.view())) {
      if (const auto refusal = session.take_refusal()) throw std::runtime_error(refusal->sentence);
      if (session.view().status == client::Status::ended || network_.now() > deadline)
        throw std::runtime_error("Gave up. " + session.view().ending.sentence);
      client_.transport().wait(10ms);
      client_.update(network_.now());
    }
  }

  client::UdpNetwork network_;
  client::Client client_;
};

}  // namespace

int main(int count, char** arguments) try {
  if (count != 4) throw std::runtime_error("Usage: scripted_owner ADDRESS PASSWORD MAZE_FILE");
  Owner owner(protocol::parse_host_and_port(arguments[1]), arguments[2]);
  owner.invite_a_guest();
  owner.play({.mode = Mode::versus, .options = {.target = 2000, .bots = 2}});
  owner.play({RuleSet::casual, Mode::royale, "random", {}, 1, {.rounds = 5}});
  owner.play({.maze_name = "sent", .options = {.lives = 7}}, app::load_maze(arguments[3]));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
