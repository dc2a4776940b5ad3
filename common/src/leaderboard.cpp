#include <pacman/leaderboard.hpp>

#include <algorithm>
#include <cstdlib>

namespace pacman {

const Leaderboard::Row* Leaderboard::row_of(int number) const {
  const auto found = std::ranges::find(rows(), number, &Row::entrant);
  return found != rows().end() ? &*found : nullptr;
}

const Leaderboard::Row* Leaderboard::row_at(int place) const {
  const auto found = std::ranges::find(rows(), place, &Row::place);
  return found != rows().end() ? &*found : nullptr;
}

Leaderboard leaderboard_for(std::span<const Entrant> entrants, int entrant, int leaders,
                            bool is_decided) {
  const Entrant& own = entrants[entrant];
  Leaderboard board{.entrant = static_cast<std::uint8_t>(entrant),
                    .is_decided = is_decided,
                    .target = own.target,
                    .attacker = own.attacker,
                    .victim = own.victim};
  // In a knockout the rivals are those whom spikes come from and go to.
  const int reach = own.target == no_entrant ? 2 : 0;
  std::uint8_t bots = 0;
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    const Entrant& each = entrants[index];
    const auto number = static_cast<std::uint8_t>(index);
    if (each.entry == Entry::bot) ++bots;
    if (!each.has_left) ++board.players;
    if (each.out_at == 0) ++board.still_in;
    const bool is_near = each.place <= leaders || std::abs(each.place - own.place) <= reach;
    const bool is_named = number == own.target || number == own.attacker || number == own.victim;
    if ((!is_named && (!is_near || each.has_left)) || board.row_count == Leaderboard::max_rows)
      continue;
    board.listed[board.row_count++] = {.entrant = number,
                                       .place = each.place,
                                       .bot = each.entry == Entry::bot ? bots : std::uint8_t{0},
                                       .lives = each.lives,
                                       .knockouts = each.knockouts,
                                       .facing = each.facing,
                                       .tick = static_cast<std::uint16_t>(each.tick),
                                       .position = each.position,
                                       .score = each.score};
  }
  std::ranges::sort(std::span(board.listed).first(board.row_count), {}, &Leaderboard::Row::place);
  return board;
}

}  // namespace pacman
