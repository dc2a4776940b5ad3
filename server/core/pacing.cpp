#include "server/core/pacing.hpp"

#include <algorithm>
#include <utility>

#include "protocol/wire/sealed_messages.hpp"
#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

constexpr int start_delay = ticks_per_second / 4;
constexpr int resume_delay = ticks_per_second / 2;
constexpr int restart_delay = 3 * ticks_per_second;
// A client takes up to 4 s to notice a restart.
constexpr int longest_wait_for_others = 8 * ticks_per_second;
constexpr int max_ticks_to_lock_on = 2 * ticks_per_second;
constexpr int limited_pause_ticks = 60 * ticks_per_second;

// A player's clock runs ahead of ours, so it needs warning if even tick 0 is to be steered on time.
int ticks_to_lock_on(const Roster& roster) {
  protocol::Duration slowest{};
  for (const Member& member : roster.members()) {
    if (member.is_seated()) slowest = std::max(slowest, member.client.connection().round_trip());
  }
  return static_cast<int>(
      std::min<std::int64_t>(protocol::ticks_in(2 * slowest), max_ticks_to_lock_on));
}

bool has_connected_player_besides(const Roster& roster, protocol::PersonId id) {
  return std::ranges::any_of(roster.members(), [id](const Member& member) {
    return member.is_seated() && is_connected(&member) && member.client.id() != id;
  });
}

}  // namespace

Pacing::Pacing(const Roster& roster) : state_(Countdown{start_delay + ticks_to_lock_on(roster)}) {}

Pacing Pacing::resumed() {
  Pacing pacing;
  pacing.state_ = Paused{};
  pacing.ticks_to_wait_for_others_ = longest_wait_for_others;
  return pacing;
}

Pacing::Verdict Pacing::tick(const Roster& roster, std::uint32_t game_tick) {
  if (should_pause(roster, game_tick)) {
    if (is_paused()) return Verdict::hold;
    state_ = Paused{};
    return Verdict::hold_and_tell;
  }
  if (is_paused()) {
    const bool restarted = std::exchange(ticks_to_wait_for_others_, std::nullopt).has_value();
    state_ = Countdown{restarted ? restart_delay : resume_delay + ticks_to_lock_on(roster)};
    return Verdict::hold_and_tell;
  }
  if (auto* countdown = std::get_if<Countdown>(&state_)) {
    const int ticks_left = --countdown->ticks_left;
    if (ticks_left == 0) state_ = Running{};
    return ticks_left % protocol::ticks_per_snapshot == 0 ? Verdict::hold_and_tell : Verdict::hold;
  }
  return Verdict::step;
}

bool Pacing::should_pause(const Roster& roster, std::uint32_t game_tick) {
  if (is_paused() && pause_ticks_left_ && --*pause_ticks_left_ < 0) request_.reset();
  if (request_) {
    if (!request_->by_owner && has_connected_player_besides(roster, request_->player)) {
      request_->overruled = true;
    } else if (game_tick >= request_->game_tick) {
      return true;
    }
  }
  if (roster.seated() > 0 && !has_connected_player_besides(roster, protocol::nobody)) return true;
  return ticks_to_wait_for_others_ && roster.connected() < roster.seated() &&
         --*ticks_to_wait_for_others_ > 0;
}

int Pacing::starts_in() const {
  const auto* countdown = std::get_if<Countdown>(&state_);
  return countdown != nullptr ? countdown->ticks_left : 0;
}

void Pacing::request_pause(const Client& player, std::uint32_t game_tick, bool by_owner) {
  if (by_owner || !request_ || !request_->by_owner)
    request_ = PauseRequest{player.id(), game_tick, by_owner};
}

void Pacing::withdraw_pause(protocol::PersonId player) {
  if (request_ && request_->player == player) request_.reset();
}

void Pacing::note_turn(const Client& player) {
  if (request_ && request_->overruled) withdraw_pause(player.id());
}

void Pacing::limit_pauses() { pause_ticks_left_ = limited_pause_ticks; }

}  // namespace pacman::server
