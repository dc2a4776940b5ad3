#include "server/core/dealer.hpp"

#include <algorithm>
#include <random>
#include <tuple>
#include <vector>

namespace pacman::server {

void deal_matches(Roster& roster, Mode mode, std::uint64_t seed, bool is_final) {
  const auto seats = static_cast<std::size_t>(seat_count(mode));
  const auto is_elsewhere = [](const Member& member) {
    return member.is_seated() && member.match > 0;
  };
  if (!is_final && std::ranges::none_of(roster.members(), is_elsewhere)) return;

  // Equals are put in an order that changes with each round.
  std::mt19937_64 lots(seed);
  std::vector<std::tuple<int, int, std::uint64_t, const Member*>> players;
  for (const Member& member : roster.members()) {
    // A heat of people who are all away would end at once. They get what seats are left on return.
    const bool may_sit = has_own_mazes(mode) ? member.is_seated() : is_connected(&member);
    if (may_sit && (member.is_seated() || (is_final && member.wants_seat)))
      players.emplace_back(member.record.points, member.record.wins, lots(), &member);
  }
  std::ranges::sort(players, std::greater());
  if (is_final) players.resize(std::min(players.size(), seats));

  std::vector<std::vector<const Member*>> matches((players.size() + seats - 1) / seats);
  for (std::size_t index = 0; index < players.size(); ++index)
    matches[index * matches.size() / players.size()].push_back(std::get<3>(players[index]));
  roster.deal(matches);
}

void award_points(protocol::Results& results, Mode mode) {
  const auto heat_of = [mode](const protocol::Standing& standing) {
    return standing.seat / (has_own_mazes(mode) ? protocol::max_room_seats : seat_count(mode));
  };
  for (protocol::Standing& standing : results.standings) {
    const auto rivals =
        static_cast<int>(std::ranges::count(results.standings, heat_of(standing), heat_of));
    standing.points = (100 * (rivals - standing.place + 1) + rivals - 1) / rivals;
  }
}

}  // namespace pacman::server
