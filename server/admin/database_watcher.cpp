#include "server/admin/database_watcher.hpp"

#include <chrono>
#include <utility>

#include "app/log/log.hpp"

namespace pacman::server {

DatabaseWatcher::DatabaseWatcher(CachedDatabase& database, Host& host)
    : database_(database), host_(host) {
  enforce_bans();
  watching_ = std::async(std::launch::async, [this, stop = stop_.get_future()] {
    while (stop.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout) check();
  });
}

DatabaseWatcher::~DatabaseWatcher() {
  stop_.set_value();
  watching_.wait();
}

void DatabaseWatcher::enforce_bans() {
  const std::lock_guard lock(mutex_);
  std::vector<protocol::Ip> bans = database_.bans();
  if (bans == enforced_) return;
  enforced_ = bans;
  host_.post([bans = std::move(bans)](Server& server) { server.set_bans(bans); });
}

void DatabaseWatcher::check() {
  try {
    database_.refresh();
    warned_ = false;
  } catch (const std::runtime_error& error) {
    // A file that is only locked, or half copied, will be readable in a moment.
    if (!database_.is_saved() && !std::exchange(warned_, true)) app::log_error(error.what());
  }
  enforce_bans();
}

}  // namespace pacman::server
