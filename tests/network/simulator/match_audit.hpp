#pragma once

// What a match looks like to near and far players, judged from the frames that each drew and from
// the server's replay.

#include <cstdint>
#include <vector>

#include "tests/network/simulator/world.hpp"

namespace pacman::test {

// Summed over the players on one kind of link.
struct SeatAudit {
  std::uint64_t sightings = 0;  // Of another person's actor, in a frame of play.
  std::uint64_t misplaced = 0;  // A tile or more from the truth, in city blocks.

  // For each of their own deaths: from the frame that reached its tick to the one that showed it,
  // and from where they were drawn just before to where it happened.
  std::vector<double> catch_late_ms;
  std::vector<double> pulled_back_tiles;
  std::uint64_t caught_by_nothing = 0;  // With nobody else drawn within two tiles on its tick.

  std::uint64_t deaths_shown = 0;  // Anyone's.
  std::uint64_t deaths_taken_back = 0;

  std::uint64_t turns_sent = 0;
  std::uint64_t turns_on_time = 0;
  std::uint64_t bytes_received = 0;
  double seconds = 0;
  int wins = 0;
};

struct MatchAudit {
  SeatAudit near;
  SeatAudit far;
};

struct MatchConditions {
  Mode mode = Mode::coop;
  int players = 2;  // Half of them are far.
  Conditions far = poor_wifi;
  Duration longest = 15min;
  // Called for each far player before the match, to make them misbehave.
  std::function<void(World&, Peer&)> prepare;
};

// Equal `greedy` bots play that many matches, and move on a seat after each.
MatchAudit audit_matches(const MatchConditions& conditions, int matches,
                         std::uint64_t first_seed = 1);

double share(std::uint64_t part, std::uint64_t whole);
// 0.5 for the median. 0 if there are no values.
double quantile(std::vector<double> values, double fraction);

}  // namespace pacman::test
