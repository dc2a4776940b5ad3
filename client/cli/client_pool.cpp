#include "client/cli/client_pool.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "os/process.hpp"

namespace pacman::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Each client is updated once a tick, as a window would be, but not all at the same moment.
constexpr std::size_t shares_per_tick = 8;
constexpr auto arrival_interval = 1200us;
constexpr auto most_catch_up = 20ms;

}  // namespace

ClientPool::ClientPool(std::size_t size, MakeClient make_client)
    : size_(size), make_client_(std::move(make_client)), next_arrival_(Clock::now()) {
  // Each client has a socket of its own.
  if (size > 1) os::raise_open_file_limit();
}

void ClientPool::update() {
  const protocol::Time now = Clock::now();
  next_arrival_ = std::max(next_arrival_, now - most_catch_up);
  for (; !is_complete() && next_arrival_ <= now; next_arrival_ += arrival_interval) {
    clients_.push_back(make_client_(clients_.size()));
  }
  if (size_ == 1) {
    clients_.front()->session().wait(3ms);
    return clients_.front()->update(Clock::now());
  }

  next_share_ =
      std::max(next_share_, now - most_catch_up) + protocol::duration_of_ticks(1) / shares_per_tick;
  std::this_thread::sleep_until(next_share_);
  share_ = (share_ + 1) % shares_per_tick;
  for (std::size_t index = share_; index < clients_.size(); index += shares_per_tick)
    clients_[index]->update(Clock::now());
}

}  // namespace pacman::cli
