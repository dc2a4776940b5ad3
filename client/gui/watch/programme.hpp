// The running order of the broadcast view: a round, the slow replay of what decided it, and an
// interval until the next.
#pragma once

#include <memory>
#include <optional>

#include "client/gui/view/playback.hpp"
#include "client/gui/watch/director.hpp"

namespace pacman::gui {

class Programme {
 public:
  enum class Part : std::uint8_t { interval, round, slow_replay };

  // `newest` is the recording of the room's present round, if it has one, and `game_id` is the
  // room's.
  void advance(double seconds, std::uint32_t game_id,
               const std::shared_ptr<const protocol::RoundReplay>& newest);

  Part part() const { return part_; }
  // These are not for the interval.
  const Tape& tape() const { return *tape_; }
  int game() const { return game_; }
  double position() const { return playback_.position(); }
  // Counts up whenever the picture does not follow from the last.
  int cuts() const { return cuts_; }

 private:
  void begin(Part part);
  void show_round(double seconds, bool is_superseded);

  Part part_ = Part::interval;
  double interval_left_ = 0;
  std::optional<std::uint32_t> game_id_;
  std::optional<Tape> tape_;
  Playback playback_{0, 0};
  Director director_;
  int game_ = 0;
  int cuts_ = 0;
};

}  // namespace pacman::gui
