// Prints the table of play among near and far players in docs/performance.md, from the network
// simulator. Each figure is that of whichever side has it worse.

#include <algorithm>
#include <cstdio>
#include <optional>

#include <fmt/format.h>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/flags/flags.hpp"
#include "tests/network/simulator/match_audit.hpp"

namespace pacman::test {
namespace {

struct Flags {
  int matches = 400;
  std::optional<Mode> mode;
  std::optional<int> round_trip;
  bool json = false;
};

void print_row(Mode mode, int round_trip, const MatchAudit& audit, bool json) {
  const auto worst = [&](auto figure) { return std::max(figure(audit.near), figure(audit.far)); };
  using Seat = const SeatAudit&;
  const double misplaced = worst([](Seat s) { return share(s.misplaced, s.sightings); });
  const double late = worst([](Seat s) { return quantile(s.catch_late_ms, 0.5); });
  const double late_p90 = worst([](Seat s) { return quantile(s.catch_late_ms, 0.9); });
  const double pulled = worst([](Seat s) { return quantile(s.pulled_back_tiles, 0.5); });
  const double unseen =
      worst([](Seat s) { return share(s.caught_by_nothing, s.catch_late_ms.size()); });
  const double taken_back =
      worst([](Seat s) { return share(s.deaths_taken_back, s.deaths_shown); });
  const double on_time = 1 - worst([](Seat s) { return 1 - share(s.turns_on_time, s.turns_sent); });
  const double bytes =
      worst([](Seat s) { return static_cast<double>(s.bytes_received) / s.seconds; });
  const double far_wins = share(audit.far.wins, audit.far.wins + audit.near.wins);

  if (json) {
    fmt::print(
        R"({{"mode":"{}","rtt_ms":{},"misplaced":{:.4f},"catch_late_ms":{:.0f},)"
        R"("pulled_back_tiles":{:.2f},"turns_on_time":{:.5f},"far_wins":{},"bytes_per_second":{:.0f},)"
        R"("catch_late_p90_ms":{:.0f},"caught_by_nothing":{:.4f},"taken_back":{:.4f}}})"
        "\n",
        name_of(mode), round_trip, misplaced, late, pulled, on_time,
        has_winner(mode) ? fmt::format("{:.3f}", far_wins) : "null", bytes, late_p90, unseen,
        taken_back);
  } else {
    fmt::print(
        "| `{}` | {} ms | {:.1f}% | {:.0f} ms, {:.0f} ms | {:.1f} | {:.2f}% | {:.2f}% | {} | "
        "{:.1f} |\n",
        name_of(mode), round_trip, 100 * misplaced, late, late_p90, pulled, 100 * taken_back,
        100 * on_time, has_winner(mode) ? fmt::format("{:.0f}%", 100 * far_wins) : "",
        bytes / 1000);
  }
  std::fflush(stdout);
}

void print_table(const Flags& flags) {
  if (!flags.json) {
    fmt::print(
        "| Mode | Round trip | Misplaced | Death late: median, 90th percentile | Pulled back, "
        "tiles "
        "| False deaths | Turns on time | Far side wins | kB a second |\n"
        "|---|---|---|---|---|---|---|---|---|\n");
  }
  for (std::size_t index = 0; index < mode_table.size(); ++index) {
    const auto mode = static_cast<Mode>(index);
    if (flags.mode.value_or(mode) != mode || has_own_mazes(mode)) continue;
    const ModeInfo& info = mode_info(mode);
    for (const int round_trip :
         flags.round_trip ? std::vector{*flags.round_trip} : std::vector{50, 150, 300}) {
      const MatchConditions conditions{.mode = mode,
                                       .players = info.usual_players > 0 ? info.seats : 2,
                                       .far = {round_trip * 1ms, 20ms, 0.05}};
      // Only the share of wins needs so many.
      const int matches = has_winner(mode) ? flags.matches : (flags.matches + 3) / 4;
      print_row(mode, round_trip, audit_matches(conditions, matches), flags.json);
    }
  }
}

void declare(CLI::App& program, Flags& flags) {
  app::add_number(program, "--matches", "For each row (default: 400)", flags.matches, 1, 100'000);
  app::add_value(program, "--mode", "MODE", "Only this mode", [&](const std::string& text) {
    flags.mode = parse_mode(text);
    if (!flags.mode) throw InputError("\"" + text + "\" is not a mode");
  });
  app::add_value(program, "--rtt", "MS", "Only this round trip", [&](const std::string& text) {
    flags.round_trip = static_cast<int>(app::parse_number(text, 0, 2000));
  });
  app::add_switch(program, "--json", "Print JSON, an object a row", flags.json);
}

}  // namespace
}  // namespace pacman::test

int main(int argc, char** argv) {
  pacman::test::Flags flags;
  return pacman::app::run_program(
      argc, argv, "company_table", "How play looks among near and far players",
      [&](CLI::App& program) { declare(program, flags); }, [&] { print_table(flags); });
}
