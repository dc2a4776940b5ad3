#include "client/gui/watch/director.hpp"

#include <algorithm>

namespace pacman::gui {
namespace {

constexpr std::uint32_t ticks_between_looks = ticks_per_second / 4;
constexpr std::uint32_t shortest_shot = 6 * ticks_per_second;
// What has just happened stays on screen for this long.
constexpr std::uint32_t aftermath = ticks_per_second;
constexpr std::uint32_t finishing_straight = 10 * ticks_per_second;

// An interest of this or more cuts at once.
constexpr int urgent = 1000;
constexpr int worth_a_cut = 15;

// From 0 to 30, by how near somebody is to being caught.
int closeness(const GameState& state) {
  int nearest = 30 * 4;
  for (const Pacman& pacman : state.pacmen) {
    if (!is_alive(pacman) || state.phase != Phase::playing) continue;
    const auto note = [&](Pixel other) {
      nearest = std::min(
          nearest, std::abs(other.x - pacman.position.x) + std::abs(other.y - pacman.position.y));
    };
    for (const Ghost& ghost : state.ghosts) {
      if (ghost.state == GhostState::roaming) note(ghost.position);
    }
    for (const Pacman& rival : state.pacmen) {
      if (rival.state == PacmanState::powered && &rival != &pacman) note(rival.position);
    }
  }
  return 30 - nearest / 4;
}

bool is_in(const Entrant& entrant) { return entrant.out_at == 0 && !entrant.has_left; }

// Whether the knockout may end with that entrant's going out.
bool is_among_the_last(const std::vector<Entrant>& entrants, int number) {
  const auto is_person_in = [](const Entrant& each) {
    return is_in(each) && each.entry != Entry::bot;
  };
  return std::ranges::count_if(entrants, is_in) <= 3 ||
         (is_person_in(entrants[number]) && std::ranges::count_if(entrants, is_person_in) <= 2);
}

int interest_of_highlights(const Tape& tape, int number, std::uint32_t tick, bool may_decide) {
  int interest = 0;
  const std::vector<Highlight>& all = tape.highlights(number);
  for (auto next =
           std::ranges::lower_bound(all, tick - std::min(tick, aftermath), {}, &Highlight::tick);
       next != all.end() && next->tick <= tick + foresight; ++next) {
    // Of two that decide, the sooner is seen first and the later after it.
    const int nearness = static_cast<int>(next->tick > tick ? 2 * foresight - (next->tick - tick)
                                                            : aftermath - (tick - next->tick));
    interest = std::max(interest, next->is_decisive && may_decide ? urgent + 4 * nearness
                                  : next->kind == Highlight::Kind::ghost_eaten ? 20
                                                                               : 50);
  }
  return interest;
}

int interest_in(const Tape& tape, int number, std::uint32_t tick) {
  const GameState state = tape.game(number).state_at(tick);
  if (!tape.round().is_refereed()) {
    const int standing = state.phase == Phase::over ? -100 : 0;
    return standing + closeness(state) + interest_of_highlights(tape, number, tick, true);
  }
  const std::vector<Entrant>& entrants = tape.round().moment_at(tick).entrants;
  if (number >= std::ssize(entrants) || !is_in(entrants[number]) || state.held) return -100;
  const Entrant& entrant = entrants[number];
  const int standing = 90 / entrant.place + (entrant.entry == Entry::bot ? 0 : 40);
  if (state.mode == Mode::race && tick + finishing_straight >= state.last_tick)
    return tape.round().moment_at(tick + foresight).entrants[number].place == 1 ? urgent : 0;
  return standing + closeness(state) +
         interest_of_highlights(tape, number, tick, is_among_the_last(entrants, number));
}

std::optional<Shot> last_decisive(const Tape& tape, int number) {
  const std::vector<Highlight>& all = tape.highlights(number);
  const auto last = std::find_if(all.rbegin(), all.rend(),
                                 [](const Highlight& each) { return each.is_decisive; });
  return last != all.rend() ? std::optional(Shot{number, last->tick}) : std::nullopt;
}

std::optional<Shot> taking_of_the_lead(const Tape& tape) {
  const protocol::RoundReplay& round = tape.round();
  const auto leader_at = [&](std::uint32_t tick) {
    const std::vector<Entrant>& entrants = round.moment_at(tick).entrants;
    return static_cast<int>(std::ranges::min_element(entrants, {}, &Entrant::place) -
                            entrants.begin());
  };
  const std::uint32_t end = tape.game(0).first_state().last_tick;
  if (round.last_tick() < end) return std::nullopt;
  Shot shot{leader_at(round.last_tick()), end};
  while (shot.tick > first_tick_of_play && leader_at(shot.tick - ticks_between_looks) == shot.game)
    shot.tick -= ticks_between_looks;
  // A lead from the first dots on is no event, so then it is the finish.
  if (shot.tick < first_tick_of_play + finishing_straight) shot.tick = end;
  return shot;
}

}  // namespace

int Director::choose(const Tape& tape, std::uint32_t tick) {
  if (shown_ && tick < next_look_) return *shown_;
  next_look_ = tick + ticks_between_looks;
  std::vector<int> interests(tape.size());
  for (int number = 0; number < tape.size(); ++number)
    interests[number] = interest_in(tape, number, tick);
  const auto best = std::ranges::max_element(interests);
  const int present = shown_ ? interests[*shown_] : -urgent;
  const bool may_cut = present < 0 || *best >= urgent || tick >= shown_since_ + shortest_shot;
  if (may_cut && *best > present + worth_a_cut) {
    shown_ = static_cast<int>(best - interests.begin());
    shown_since_ = tick;
  }
  return shown_.value_or(0);
}

std::optional<Shot> deciding_moment(const Tape& tape) {
  const protocol::RoundReplay& round = tape.round();
  if (round.is_refereed() && round.header().setup.mode == Mode::race)
    return taking_of_the_lead(tape);
  if (round.is_refereed()) {
    const auto& [entrants, is_decided] = round.moment_at(round.last_tick());
    const auto last_out = std::ranges::max_element(entrants, {}, &Entrant::out_at);
    if (!is_decided) return std::nullopt;
    return last_decisive(tape, static_cast<int>(last_out - entrants.begin()));
  }
  std::optional<Shot> latest;
  for (int number = 0; number < tape.size(); ++number) {
    const std::optional shot = last_decisive(tape, number);
    if (shot && (!latest || shot->tick > latest->tick)) latest = shot;
  }
  return latest;
}

}  // namespace pacman::gui
