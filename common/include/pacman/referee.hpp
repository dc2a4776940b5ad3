#pragma once

// Where each player has a maze, the referee is all that joins them: it ranks their games, and turns
// what happens in one into inputs for another. It takes events in order of tick, however far apart
// the games are stepped, so a player's distance from the server changes nothing.

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include <pacman/step.hpp>

namespace pacman {

/// Latecomers and leavers each take a number, so there can be more of these than players.
inline constexpr int max_entrants = 2 * max_players;
inline constexpr std::uint8_t no_entrant = UINT8_MAX;

/// From an event to the ruling that follows from it. No game may be stepped that far past another.
inline constexpr std::uint32_t ruling_delay = 4 * ticks_per_second;

/// The numbers are stored. A latecomer's game is `away` from its first tick until they come.
enum class Entry : std::uint8_t { person, bot, latecomer };

/// How one player stands, as of the last state of theirs that the referee has seen.
struct Entrant {
  Entry entry = Entry::person;
  bool has_left = false;
  bool is_over = false;
  std::uint32_t tick = 0;
  std::uint32_t score = 0;
  std::uint32_t scored_at = 0;
  Pixel position;
  Direction facing = Direction::none;  ///< `none` while he is off the board.
  std::uint8_t place = 1;
  // The rest is for knockout.
  std::uint8_t lives = 0;
  std::uint8_t knockouts = 0;
  std::uint32_t out_at = 0;            ///< A tick; 0 while they are in.
  std::uint8_t target = no_entrant;    ///< Who gets their spikes.
  std::uint8_t attacker = no_entrant;  ///< Whose target they are, or who knocked them out.
  std::uint8_t victim = no_entrant;    ///< Whom they last knocked out.

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Ruling {
  std::uint32_t tick = 0;
  SeatChange change = SeatChange::none;
};

class Referee {
 public:
  Referee(Mode mode, std::uint64_t seed) : mode_(mode), seed_(seed) {}

  /// Returns the entrant's number, counted from 0. Only a latecomer may enter once play has begun.
  int enter(Entry entry);

  /// For the step of that entrant's game that starts from `tick`. Ask once for each step.
  SeatChange take_ruling(int entrant, std::uint32_t tick);
  /// Those still to come, in order of tick.
  const std::deque<Ruling>& rulings(int entrant) const { return files_[entrant].rulings; }

  /// Call after each step of that entrant's game.
  void observe(int number, const GameState& state);
  /// Rules on every tick that all the games have reached.
  void settle();

  /// A knockout has its winner, or nobody but bots is left in it.
  bool is_decided() const { return decided_; }
  /// Brings each entrant's `place` up to date, and gives their numbers, best first.
  std::vector<int> rank();
  std::span<const Entrant> entrants() const { return entrants_; }

 private:
  struct File {
    std::uint64_t lot = 0;  ///< Gives the ring of attackers its order, and breaks ties.
    std::deque<Ruling> rulings;
    std::uint8_t sent = 0;
    bool is_reported_out = false;
    int grudge = 0;  ///< Spikes from those who are out, which are not yet worth a real one.
    int last_sender = no_entrant;
    std::uint32_t last_sent_at = 0;
  };
  struct Event {
    std::uint32_t tick = 0;
    int entrant = 0;
    int spikes = 0;  ///< 0 if they are out.
  };

  void rule(int entrant, std::uint32_t event_tick, SeatChange change);
  void attack(const Event& event);
  void knock_out(const Event& event);
  void close_ring();

  Mode mode_;
  std::uint64_t seed_;
  std::vector<Entrant> entrants_;
  std::vector<File> files_;
  std::vector<Event> events_;
  bool ring_is_closed_ = false;
  bool decided_ = false;
};

}  // namespace pacman
