#include "server/core/lobby.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

constexpr int lobby_patience = 20 * ticks_per_second;

}  // namespace

void Lobby::hurry() {
  constexpr int short_patience = 4 * ticks_per_second;
  patience_ = std::min(patience_.value_or(short_patience), short_patience);
}

Lobby::Verdict Lobby::tick(const Roster& roster) {
  if (owner_starts_ && roster.connected() > 0) return Verdict::start;
  if (roster.owner() != protocol::nobody) {
    *this = {};
    return Verdict::wait;
  }
  if (roster.ready() == 0) {
    // Windows left open would otherwise keep every seat, and so the room, for ever.
    patience_.reset();
    blocked_ticks_ = roster.has_queue() ? blocked_ticks_ + 1 : 0;
    if (blocked_ticks_ < lobby_patience) return Verdict::wait;
    blocked_ticks_ = 0;
    return Verdict::pass_on_a_seat;
  }

  blocked_ticks_ = 0;
  if (roster.ready() < roster.connected()) {
    patience_ = patience_ ? *patience_ - 1 : lobby_patience;
    if (patience_ > 0) return Verdict::wait;
  }
  patience_.reset();
  return Verdict::start;
}

}  // namespace pacman::server
