#include "client/gui/watch/programme.hpp"

#include <utility>

namespace pacman::gui {
namespace {

constexpr double shortest_interval = 6;
// Of the slow replay, around its moment.
constexpr std::uint32_t ticks_before = 5 * ticks_per_second / 2;
constexpr std::uint32_t ticks_after = ticks_per_second / 2;
// Further behind than this, as after a hidden tab, it skips ahead.
constexpr double longest_lag = 5 * ticks_per_second;

}  // namespace

void Programme::begin(Part part) {
  part_ = part;
  ++cuts_;
}

void Programme::advance(double seconds, std::uint32_t game_id,
                        const std::shared_ptr<const protocol::RoundReplay>& newest) {
  // A new connection brings the same round again.
  if (newest && game_id == game_id_ && !tape_->holds(newest.get())) {
    tape_.emplace(newest);
    if (game_ >= tape_->size()) game_ = 0;
    director_ = {};
  }
  switch (part_) {
    case Part::interval:
      interval_left_ -= seconds;
      if (interval_left_ > 0 || !newest || game_id == game_id_) return;
      game_id_ = game_id;
      tape_.emplace(newest);
      playback_ = {0, 0};
      director_ = {};
      begin(Part::round);
      return show_round(0, false);
    case Part::round: return show_round(seconds, game_id != game_id_);
    case Part::slow_replay:
      playback_.advance(seconds);
      if (playback_.paused()) begin(Part::interval);
  }
}

void Programme::show_round(double seconds, bool is_superseded) {
  const protocol::RoundReplay& round = tape_->round();
  const bool is_known = tape_->look_on(game_);
  const bool is_growing = !round.complete() && !is_superseded;
  const std::uint32_t settled = round.settled_tick();
  playback_.set_last(is_growing ? settled - std::min(settled, foresight) : settled, is_growing);
  if (playback_.ticks_left() > longest_lag + (is_growing ? 0 : foresight + longest_lag)) {
    playback_.seek_present();
    ++cuts_;
  }
  playback_.advance(seconds);
  const int chosen = director_.choose(*tape_, playback_.tick());
  if (std::exchange(game_, chosen) != chosen) ++cuts_;
  if (is_growing || playback_.ticks_left() > 0 || !is_known) return;

  // A round that is dealt again in its opening has nothing to look back on.
  interval_left_ = settled > first_tick_of_play ? shortest_interval : 0;
  const std::optional shot = deciding_moment(*tape_);
  if (!shot) return begin(Part::interval);
  game_ = shot->game;
  playback_ = {shot->tick - std::min(shot->tick, ticks_before), shot->tick + ticks_after};
  playback_.change_speed(-1);
  begin(Part::slow_replay);
}

}  // namespace pacman::gui
