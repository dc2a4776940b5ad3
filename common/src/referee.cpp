#include <pacman/referee.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include <pacman/summary.hpp>

#include "random.hpp"

namespace pacman {
namespace {

/// A knockout is to the credit of whoever last sent spikes, if that was no longer ago than this.
constexpr std::uint32_t credit_ticks = 45 * ticks_per_second;

bool is_in(const Entrant& entrant) { return entrant.out_at == 0; }

}  // namespace

int Referee::enter(Entry entry) {
  const int number = static_cast<int>(entrants_.size());
  entrants_.push_back({.entry = entry});
  files_.push_back({.lot = scramble(scramble(seed_) + number)});
  if (entry == Entry::latecomer && mode_ == Mode::knockout) {
    entrants_.back().out_at = 1;
    files_.back().is_reported_out = true;
    files_.back().rulings.push_back({0, SeatChange::late});
  }
  ring_is_closed_ = false;
  return number;
}

SeatChange Referee::take_ruling(int entrant, std::uint32_t tick) {
  std::deque<Ruling>& rulings = files_[entrant].rulings;
  if (rulings.empty() || rulings.front().tick > tick) return SeatChange::none;
  const SeatChange change = rulings.front().change;
  rulings.pop_front();
  return change;
}

void Referee::observe(int number, const GameState& state) {
  Entrant& entrant = entrants_[number];
  const Seat& seat = state.seats[0];
  const Pacman& pacman = state.pacmen[0];
  entrant.tick = state.tick;
  entrant.is_over = state.phase == Phase::over;
  entrant.has_left = seat.occupant == Occupant::empty;
  if (std::exchange(entrant.score, seat.score) != seat.score) entrant.scored_at = state.tick;
  entrant.position = pacman.position;
  entrant.facing = is_alive(pacman) && !state.held ? pacman.direction : Direction::none;
  if (mode_ != Mode::knockout) return;

  File& file = files_[number];
  entrant.lives = seat.lives;
  const auto spikes = static_cast<std::uint8_t>(state.trouble.sent - file.sent);
  file.sent = state.trouble.sent;
  if (spikes > 0) events_.push_back({state.tick, number, spikes});
  if (seat.lives == 0 && !std::exchange(file.is_reported_out, true))
    events_.push_back({state.tick, number, 0});
}

void Referee::settle() {
  if (mode_ != Mode::knockout) return;
  if (!ring_is_closed_) close_ring();
  if (events_.empty()) return;

  std::uint32_t reached = UINT32_MAX;
  for (const Entrant& entrant : entrants_) {
    if (!entrant.is_over) reached = std::min(reached, entrant.tick);
  }
  std::ranges::sort(events_, {}, [this](const Event& event) {
    return std::tuple(event.tick, files_[event.entrant].lot, -event.spikes);
  });
  const auto later = std::ranges::upper_bound(events_, reached, {}, &Event::tick);
  for (auto event = events_.begin(); event != later && !decided_; ++event)
    event->spikes > 0 ? attack(*event) : knock_out(*event);
  events_.erase(events_.begin(), later);
}

void Referee::rule(int entrant, std::uint32_t event_tick, SeatChange change) {
  // A game takes one a tick, so any that are due together follow each other.
  files_[entrant].rulings.push_back({event_tick + ruling_delay, change});
}

void Referee::attack(const Event& event) {
  const Entrant& sender = entrants_[event.entrant];
  if (sender.target == no_entrant) return;
  File& target = files_[sender.target];
  int spikes = event.spikes;
  if (is_in(sender)) {
    target.last_sender = event.entrant;
    target.last_sent_at = event.tick;
  } else {
    // All who haunt a player come to about half an attacker, however many they are.
    const auto haunts = [&](const Entrant& each) {
      return each.entry == Entry::person && !is_in(each) && each.target == sender.target;
    };
    const int price = 2 * std::max(1, static_cast<int>(std::ranges::count_if(entrants_, haunts)));
    target.grudge += sender.entry == Entry::bot ? 0 : spikes;
    spikes = target.grudge / price;
    target.grudge %= price;
  }
  for (; spikes > 0; --spikes) rule(sender.target, event.tick, SeatChange::spike);
}

void Referee::knock_out(const Event& event) {
  Entrant& loser = entrants_[event.entrant];
  const File& file = files_[event.entrant];
  loser.out_at = event.tick;
  loser.attacker = no_entrant;
  if (file.last_sender != no_entrant && event.tick - file.last_sent_at <= credit_ticks) {
    loser.attacker = static_cast<std::uint8_t>(file.last_sender);
    ++entrants_[file.last_sender].knockouts;
    entrants_[file.last_sender].victim = static_cast<std::uint8_t>(event.entrant);
    rule(file.last_sender, event.tick, SeatChange::reward);
  }
  if (loser.entry == Entry::bot) rule(event.entrant, event.tick, SeatChange::finish);
  close_ring();

  const auto is_person_in = [](const Entrant& each) {
    return is_in(each) && each.entry == Entry::person;
  };
  decided_ =
      std::ranges::count_if(entrants_, is_in) <= 1 || std::ranges::none_of(entrants_, is_person_in);
  for (int each = 0; decided_ && each < std::ssize(entrants_); ++each)
    rule(each, event.tick, SeatChange::finish);
}

// Each who is in attacks the next in the ring. Whoever is out haunts the one before them.
void Referee::close_ring() {
  ring_is_closed_ = true;
  std::vector<std::uint8_t> ring(entrants_.size());
  std::iota(ring.begin(), ring.end(), 0);
  std::ranges::sort(ring, {}, [this](int number) { return files_[number].lot; });

  // Twice round, since the first has the last before it.
  std::uint8_t before = no_entrant;
  for (std::size_t step = 0; step < 2 * ring.size(); ++step) {
    const std::uint8_t number = ring[step % ring.size()];
    Entrant& entrant = entrants_[number];
    if (!is_in(entrant)) {
      entrant.target = before;
      continue;
    }
    if (before != no_entrant) {
      entrant.attacker = before != number ? before : no_entrant;
      entrants_[before].target = before != number ? number : no_entrant;
    }
    before = number;
  }
}

std::vector<int> Referee::rank() {
  std::vector<int> order(entrants_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [this](int number) {
    const Entrant& entrant = entrants_[number];
    // Leaving a knockout is going out. Leaving a race gives up its points.
    const std::uint32_t lasted = is_in(entrant) ? UINT32_MAX : entrant.out_at;
    return std::tuple(lasted, !entrant.has_left, is_in(entrant) ? entrant.lives : 0, entrant.score,
                      ~entrant.scored_at, files_[number].lot);
  });
  for (std::size_t place = 0; place < order.size(); ++place)
    entrants_[order[place]].place = static_cast<std::uint8_t>(place + 1);
  return order;
}

}  // namespace pacman
