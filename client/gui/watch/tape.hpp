// A recorded round, whole or still growing, as the views need it.
#pragma once

#include <memory>
#include <vector>

#include "client/gui/view/scene.hpp"
#include "client/gui/watch/highlights.hpp"
#include "protocol/game/round_replay.hpp"

namespace pacman::gui {

class Tape {
 public:
  explicit Tape(std::shared_ptr<const protocol::RoundReplay> round);

  const protocol::RoundReplay& round() const { return *round_; }
  const std::shared_ptr<const protocol::RoundReplay>& shared_round() const { return round_; }
  bool holds(const protocol::RoundReplay* round) const { return round_.get() == round; }
  int size() const { return static_cast<int>(round_->games().size()); }
  const protocol::Replay& game(int number) const { return round_->games()[number]; }

  // Finds a frame's worth of highlights, those of `first` before any other's. Returns whether all
  // are now known.
  bool look_on(int first = 0);
  const std::vector<Highlight>& highlights(int game) const;

  // `position` is in ticks.
  Scene scene_at(int number, double position) const;
  // The same with no leaderboard, which is too much to make for every maze of a field.
  Scene plain_scene_at(int number, double position) const;

 private:
  std::shared_ptr<const protocol::RoundReplay> round_;
  std::vector<Highlights> highlights_;
};

}  // namespace pacman::gui
