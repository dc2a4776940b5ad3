#pragma once

// Somebody's recorded game, to race against or to learn from.

#include <memory>
#include <optional>
#include <string>

#include "client/gui/view/scene.hpp"
#include "protocol/sharing/excerpt.hpp"

namespace pacman::gui {

class Pacer {
 public:
  Pacer(std::shared_ptr<const protocol::RoundReplay> round, protocol::RecordedSeat who)
      : round_(std::move(round)), who_(who) {}
  // Of the player of that name, or else the best. Throws InputError.
  static Pacer from_file(protocol::Bytes file, const std::string& name = "");

  const protocol::Replay& game() const { return round_->games()[who_.game]; }
  int seat() const { return who_.seat; }
  Sentence name() const;
  std::uint32_t final_score() const;
  // Whether somebody alone can play the same game.
  bool can_be_raced() const;
  bool is_for(const Maze& maze, const GameState& state) const;
  PacerScene at(std::uint32_t tick) const;

 private:
  std::shared_ptr<const protocol::RoundReplay> round_;
  protocol::RecordedSeat who_;
};

}  // namespace pacman::gui
