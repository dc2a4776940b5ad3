#pragma once

// A game for one, played in this window and on no server, which can be wound back. Nothing records
// it, so it cannot reach a table.

#include <cstdint>
#include <memory>
#include <vector>

#include <pacman/step.hpp>

namespace pacman::gui {

class PracticeRun {
 public:
  // It goes on from any state, with nobody else in it but bots. The opening is passed over.
  PracticeRun(const Rules& rules, std::shared_ptr<const Maze> maze, const GameState& start,
              int seat);

  // The turn is given to the next step.
  void steer(Direction way) { turn_ = way; }
  void step();
  // To no earlier than the start. What came after is forgotten.
  void rewind_to(std::uint32_t tick);

  const Rules& rules() const { return *rules_; }
  const std::shared_ptr<const Maze>& maze() const { return maze_; }
  int seat() const { return seat_; }
  std::uint32_t first_tick() const { return seconds_.front().tick; }
  const GameState& state() const { return state_; }
  const GameState& state_before() const { return before_; }
  // Of any tick so far. It steps for less than a second.
  GameState state_at(std::uint32_t tick) const;

 private:
  void play(GameState& state, Direction turn) const;

  const Rules* rules_;
  std::shared_ptr<const Maze> maze_;
  int seat_;
  std::vector<GameState> seconds_;
  std::vector<Direction> turns_;  // One for each step.
  GameState before_;
  GameState state_;
  Direction turn_ = Direction::none;
};

}  // namespace pacman::gui
