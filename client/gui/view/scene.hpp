#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pacman/summary.hpp>

#include <pacman/leaderboard.hpp>

#include "client/core/frame.hpp"
#include "client/gui/art/palette.hpp"

namespace pacman::gui {

// How the player likes a game to be drawn.
struct Look {
  const Palette* palette = &usual_palette;
  bool reduced_flashing = false;
  bool targets = false;
};

// The others, where each has a maze.
struct FieldScene {
  using Row = Leaderboard::Row;

  // `person` gives an entrant's name and colour, if they are still there.
  struct Person {
    std::string name;
    std::optional<int> colour;
  };
  FieldScene(const Leaderboard& standing, const std::function<Person(int entrant)>& person);

  // Of one of the board's rows.
  const Sentence& name_of(const Row& row) const { return names[&row - board.listed.data()]; }
  Colour colour_of(const Row& row, const Palette& palette) const {
    return person_colour(palette, colours[&row - board.listed.data()]);
  }
  // The row of whoever plays this maze. Null once they have left.
  const Row* own() const { return board.row_of(board.entrant); }

  Leaderboard board;
  std::array<Sentence, Leaderboard::max_rows> names;
  std::array<int, Leaderboard::max_rows> colours{};
};

// A recorded player who is being raced.
struct PacerScene {
  Sentence name;
  std::uint32_t score = 0;
  std::optional<Pacman> pacman;  // While he is in sight.
};

// The way that a player is to learn.
struct RouteScene {
  std::vector<Pixel> ahead;
  std::optional<Pixel> left_at;
};

// One moment of a game, live or recorded, with all that is shown around it.
struct Scene {
  const GameState& state() const { return frame.state; }
  GameSummary summary() const { return summary_of(state()); }

  const Rules* rules = nullptr;
  std::shared_ptr<const Maze> maze;
  client::Frame frame;
  // Empty for bots and empty seats.
  std::array<std::string, max_seats> names;
  // Each person's own colour, for `person_colour`. A seat with none is given one that is free.
  std::array<std::optional<int>, max_seats> colours;
  // What each seat is saying, for as long as it is to be shown.
  std::array<Sentence, max_seats> phrases;
  // Those played at this window: none for a spectator or a replay.
  std::bitset<max_seats> own_seats;
  std::optional<int> followed_seat;  // For somebody who watches.
  // It is being played now, so a watcher could tell the players what they see.
  bool is_live = false;
  bool always_shows_names = false;
  std::uint32_t high_score = 0;
  int spectators = 0;
  // Replaces the row of lives, for somebody who has none: "Watching", "Replay".
  Sentence caption;
  // When a ghost was last eaten, if that was seen.
  std::optional<std::uint32_t> ghost_eaten_tick;
  std::optional<FieldScene> field;
  std::optional<PacerScene> pacer;
  RouteScene route;
  bool by_touch = false;
  bool shares_window = false;  // With other mazes, so that nobody in it is "you".
};

// In a race with nobody else in it, he also takes a place on the leaderboard.
void add_pacer(Scene& scene, const PacerScene& pacer);
// Whether there is anybody to tell apart.
bool is_multiplayer(const GameState& state);
// Whether a rival has the power to eat him.
bool can_be_eaten(const GameState& state, const Pacman& pacman);

// The window's seat, if it has exactly one: only then is anybody "you".
std::optional<int> sole_seat(const Scene& scene);
// The same whichever actor the seat plays.
Colour seat_colour(const Scene& scene, int seat, const Palette& palette);
Sentence seat_name(const Scene& scene, int seat);
// "Blinky", "Pac-Man".
Sentence role_name(Role role);

// From 0 to 1 and back, once in `ticks`.
float swell(const GameState& state, std::uint32_t ticks);
// "3rd"
Sentence ordinal(int number);
// "1:05"
std::string clock_text(std::uint32_t ticks);

}  // namespace pacman::gui
