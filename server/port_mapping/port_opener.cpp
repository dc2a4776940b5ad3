#include "server/port_mapping/port_opener.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "os/signals.hpp"
#include "server/port_mapping/lasting_mappings.hpp"
#include "server/port_mapping/port_leases.hpp"

namespace pacman::server {

class PortOpener::Worker {
 public:
  struct Wish {
    Ports ports;
    bool may_last;
  };

  Worker(std::vector<RouterSearch> searches, std::filesystem::path notes)
      : searches_(std::move(searches)), notes_(std::move(notes)) {
    if (has_lasting_mappings(notes_)) start();
  }

  void want(std::optional<Wish> wish, Listener listener) {
    const std::lock_guard lock(mutex_);
    wanted_ = wish;
    listener_ = std::move(listener);
    status_ = {.asking = wish.has_value()};
    overtaken_ = true;
    changed_.notify_one();
    if (wish && !thread_.joinable()) start();
  }

  PortStatus status() const {
    const std::lock_guard lock(mutex_);
    return status_;
  }

 private:
  void start() {
    os::ignore_write_signals();  // miniupnpc writes to sockets that the router may have closed.
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  bool is_overtaken() const {
    const std::lock_guard lock(mutex_);
    return overtaken_;
  }

  // Searches are slow, so none is begun or acted on for ports that are no longer wanted.
  std::vector<RouterSearch> searches_for(const Wish& wish) const {
    std::vector<RouterSearch> wrapped;
    wrapped.reserve(searches_.size());
    for (const RouterSearch& search : searches_) {
      wrapped.emplace_back([this, search, wish]() -> std::unique_ptr<Router> {
        std::unique_ptr<Router> found = is_overtaken() ? nullptr : search();
        if (!found || is_overtaken()) return nullptr;
        if (wish.may_last) return with_lasting_mappings(std::move(found), notes_);
        return found;
      });
    }
    return wrapped;
  }

  void run(const std::stop_token& stop) {
    remove_lasting_mappings(notes_, searches_);
    while (const std::optional<Wish> wish = next_wish(stop)) {
      PortLeases leases(wish->ports, searches_for(*wish));
      protocol::Time due;
      do {
        due = leases.update(std::chrono::steady_clock::now());
      } while (report_and_wait(leases.status(), due, stop));
    }
  }

  std::optional<Wish> next_wish(const std::stop_token& stop) {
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

  const std::vector<RouterSearch> searches_;
  const std::filesystem::path notes_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::optional<Wish> wanted_;
  bool overtaken_ = false;  // The thread has yet to take up the latest wish.
  Listener listener_;
  PortStatus status_;

  std::jthread thread_;
};

PortOpener::PortOpener(std::vector<RouterSearch> searches, std::filesystem::path notes)
    : worker_(std::make_unique<Worker>(std::move(searches), std::move(notes))) {}

PortOpener::~PortOpener() { close(); }

void PortOpener::open(const Ports& ports, Listener listener, bool may_last) {
  worker_->want(Worker::Wish{ports, may_last}, std::move(listener));
}

void PortOpener::close() { worker_->want(std::nullopt, {}); }
PortStatus PortOpener::status() const { return worker_->status(); }

}  // namespace pacman::server
