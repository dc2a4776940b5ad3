// Races and knockouts among equal bots, half of them far away, over the simulated network.

#include <fmt/format.h>

#include "app/flags/flags.hpp"
#include "tests/network/simulator/crowd.hpp"

namespace pacman::test {
namespace {

struct Flags {
  int matches = 400;
  int players = 4;
  int minutes = race::minutes;
};

struct Totals {
  std::uint64_t turns = 0;
  std::uint64_t late_turns = 0;
  std::uint64_t corrections = 0;
  double most_bytes_a_second = 0;
  int far_wins = 0;
};

void play_match(const protocol::GameChoice& game, int players, int seed, Totals& totals) {
  OwnedRoom room(game, false, server_config(), seed);
  World& world = room.world;
  room.owner->request(protocol::WantSeat{.wanted = false});
  const Time start = world.now();
  std::vector crowd =
      add_crowd(world, players / 2, BotKind::greedy, "den", {300ms, 20ms, 0.05}, "Far");
  for (Peer* near : add_crowd(world, players / 2, BotKind::greedy, "den", lan, "Near"))
    crowd.push_back(near);
  for (int each = 0; each < std::ssize(crowd); ++each)
    crowd[each]->steer_by(BotKind::greedy, std::uint64_t{max_players} * seed + each);

  room.owner->request(protocol::StartGame{});
  totals.far_wins += play_round(world, room.owner).standings.at(0).name.starts_with("Far") ? 1 : 0;
  totals.turns += world.server().counters().turns;
  totals.late_turns += world.server().counters().late_turns;
  for (const Peer* peer : crowd) {
    const client::NetworkFigures& figures = (*peer)->view().figures;
    totals.corrections += figures.corrections;
    totals.most_bytes_a_second =
        std::max(totals.most_bytes_a_second, static_cast<double>(figures.bytes_received) /
                                                 protocol::seconds_in(world.now() - start));
  }
}

void print_table(const Flags& flags) {
  fmt::print(
      "| Mode | Turns | Late | Corrections | Far side wins | Most kB a second "
      "|\n|---|---|---|---|---|---|\n");
  for (const Mode mode : {Mode::race, Mode::knockout}) {
    const protocol::GameChoice game{
        .mode = mode, .options = in_effect(mode, {.bots = 0, .minutes = flags.minutes})};
    Totals totals;
    for (int seed = 1; seed <= flags.matches; ++seed) play_match(game, flags.players, seed, totals);
    fmt::print("| `{}` | {} | {} | {} | {:.1f}% | {:.1f} |\n", name_of(mode), totals.turns,
               totals.late_turns, totals.corrections, 100.0 * totals.far_wins / flags.matches,
               totals.most_bytes_a_second / 1000);
  }
}

void declare(CLI::App& program, Flags& flags) {
  app::add_number(program, "--matches", "For each row (default: 400)", flags.matches, 1, 100'000);
  app::add_number(program, "--players", "In each (default: 4)", flags.players, 2, max_players);
  app::add_number(program, "--minutes", "Of a race (default: 3)", flags.minutes, 1,
                  race::most_minutes);
}

}  // namespace
}  // namespace pacman::test

int main(int argc, char** argv) {
  pacman::test::Flags flags;
  return pacman::app::run_program(
      argc, argv, "field_table", "Whether distance matters where each has a maze",
      [&](CLI::App& program) { declare(program, flags); }, [&] { print_table(flags); });
}
