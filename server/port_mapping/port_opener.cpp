#include "server/port_mapping/port_opener.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "os/signals.hpp"
#include "server/port_mapping/port_leases.hpp"

namespace pacman::server {

class PortOpener::Worker {
 public:
  // Searches are slow, so none is begun or acted on for ports that are no longer wanted.
  explicit Worker(std::vector<RouterSearch> searches) {
    for (RouterSearch& search : searches) {
      searches_.emplace_back([this, search = std::move(search)] {
        std::unique_ptr<Router> found = is_overtaken() ? nullptr : search();
        return is_overtaken() ? nullptr : std::move(found);
      });
    }
  }

  void want(std::optional<Ports> ports, Listener listener) {
    const std::lock_guard lock(mutex_);
    wanted_ = ports;
    listener_ = std::move(listener);
    status_ = {.asking = ports.has_value()};
    overtaken_ = true;
    changed_.notify_one();
    if (ports && !thread_.joinable()) {
      os::ignore_write_signals();  // miniupnpc writes to sockets that the router may have closed.
      thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }
  }

  PortStatus status() const {
    const std::lock_guard lock(mutex_);
    return status_;
  }

 private:
  bool is_overtaken() const {
    const std::lock_guard lock(mutex_);
    return overtaken_;
  }

  void run(const std::stop_token& stop) {
    while (const std::optional<Ports> ports = next_wish(stop)) {
      PortLeases leases(*ports, searches_);
      protocol::Time due;
      do {
        due = leases.update(std::chrono::steady_clock::now());
      } while (report_and_wait(leases.status(), due, stop));
    }
  }

  std::optional<Ports> next_wish(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return wanted_.has_value(); });
    overtaken_ = false;
    return stop.stop_requested() ? std::nullopt : wanted_;
  }

  // False once these ports are no longer wanted.
  bool report_and_wait(const PortStatus& status, protocol::Time due, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!overtaken_ && std::exchange(status_, status) != status && listener_) listener_(status);
    changed_.wait_until(lock, stop, due, [this] { return overtaken_; });
    return !overtaken_ && !stop.stop_requested();
  }

  std::vector<RouterSearch> searches_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Ports> wanted_;
  bool overtaken_ = false;  // The thread has yet to take up the latest wish.
  Listener listener_;
  PortStatus status_;

  std::jthread thread_;
};

PortOpener::PortOpener(std::vector<RouterSearch> searches)
    : worker_(std::make_unique<Worker>(std::move(searches))) {}

PortOpener::~PortOpener() { close(); }

void PortOpener::open(const Ports& ports, Listener listener) {
  worker_->want(ports, std::move(listener));
}

void PortOpener::close() { worker_->want(std::nullopt, {}); }
PortStatus PortOpener::status() const { return worker_->status(); }

}  // namespace pacman::server
