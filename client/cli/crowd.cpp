#include "client/cli/crowd.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace pacman::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Each visitor is updated once a tick, as a window would be, but not all at the same moment.
constexpr std::size_t shares_per_tick = 8;
constexpr auto arrival_interval = 1200us;
constexpr auto most_catch_up = 20ms;

// Each visitor has a socket of its own.
void allow_many_sockets() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

Visitor::Visitor(const protocol::HostAndPort& server, client::SessionOptions options,
                 const std::optional<std::filesystem::path>& state_folder,
                 const client::Autopilot& autopilot)
    : connection_(server, std::move(options), state_folder), autopilot_(autopilot) {
  session().on_snapshot([this](const GameState& state) { note_snapshot(state); });
}

void Visitor::note_snapshot(const GameState& state) {
  const client::RoomView& room = *session().room();
  score_.observe(room.game_id, room.seat, state);
  if (state.phase != Phase::over) unfinished_game_ = room.game_id;
  if (on_snapshot) on_snapshot(room, state);
}

void Visitor::update(bool steering) {
  if (session().status() == client::Status::ended) return;
  connection_.update();
  if (steering) autopilot_.steer(session());

  const client::RoomView* room = session().room();
  if (room == nullptr) return;
  was_in_a_room_ = true;
  if (room->info.summary.stage == protocol::Stage::results &&
      room->results.game_id == unfinished_game_) {
    unfinished_game_.reset();
    ++games_finished_;
    if (on_results) on_results(*room);
  }
}

Crowd::Crowd(std::size_t size, Invite invite)
    : size_(size), invite_(std::move(invite)), next_arrival_(Clock::now()) {
  if (size > 1) allow_many_sockets();
}

void Crowd::update(bool steering) {
  const protocol::Time now = Clock::now();
  next_arrival_ = std::max(next_arrival_, now - most_catch_up);
  for (; !is_complete() && next_arrival_ <= now; next_arrival_ += arrival_interval) {
    visitors_.push_back(invite_(visitors_.size()));
  }
  if (size_ == 1) {
    visitors_.front()->connection().wait(3ms);
    return visitors_.front()->update(steering);
  }

  next_share_ =
      std::max(next_share_, now - most_catch_up) + protocol::duration_of_ticks(1) / shares_per_tick;
  std::this_thread::sleep_until(next_share_);
  share_ = (share_ + 1) % shares_per_tick;
  for (std::size_t index = share_; index < visitors_.size(); index += shares_per_tick)
    visitors_[index]->update(steering);
}

}  // namespace pacman::cli
