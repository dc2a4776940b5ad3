#include "thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

namespace pacman::agents {
namespace {

using Clock = std::chrono::steady_clock;

/// How long a thread that has to wait stays awake. A caller that does little but step is back by
/// then, and one that runs a network in between soon has the processors to itself.
constexpr std::chrono::microseconds patience{150};
constexpr std::size_t largest_chunk = 32;
constexpr std::size_t cache_line = 64;

}  // namespace

class ThreadPool::Rounds {
 public:
  Rounds(std::size_t threads, std::size_t items)
      : shares_(threads),
        chunk_(std::clamp<std::size_t>(items / threads / 8, 1, largest_chunk)),
        has_a_processor_each_(threads <= std::thread::hardware_concurrency()) {
    for (std::size_t thread = 0; thread < threads; ++thread) {
      Share& share = shares_[thread];
      share.begin = items * thread / threads;
      share.next = share.end = items * (thread + 1) / threads;
    }
  }

  void lead(const Job& job) {
    job_ = &job;
    unfinished_ = static_cast<unsigned>(shares_.back().end);
    for (Share& share : shares_) share.next = share.begin;
    start_round();
    work(0);
    while (const unsigned left = unfinished_) await_change(unfinished_, left);
    failed_.clear();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

  void follow(std::size_t thread) {
    for (unsigned round = round_; !stopping_; round = round_) {
      work(thread);
      await_change(round_, round);
    }
  }

  void stop() {
    stopping_ = true;
    start_round();
  }

 private:
  /// A thread does its own share first, which is still in its cache from the last round, and goes
  /// on to help with the others.
  struct alignas(cache_line) Share {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::atomic<std::size_t> next = 0;
  };

  void await_change(const std::atomic<unsigned>& value, unsigned old) const {
    const auto bedtime = Clock::now() + patience;
    while (has_a_processor_each_ && value == old && Clock::now() < bedtime) continue;
    value.wait(old);
  }

  void start_round() {
    ++round_;
    round_.notify_all();
  }

  void work(std::size_t thread) {
    std::size_t done = 0;
    for (std::size_t offset = 0; offset < shares_.size(); ++offset) {
      Share& share = shares_[(thread + offset) % shares_.size()];
      for (std::size_t first = 0; (first = share.next.fetch_add(chunk_)) < share.end;) {
        const std::size_t end = std::min(first + chunk_, share.end);
        do_chunk(first, end);
        done += end - first;
      }
    }
    const unsigned left = unfinished_ -= static_cast<unsigned>(done);
    if (left == 0) unfinished_.notify_all();
  }

  void do_chunk(std::size_t first, std::size_t end) {
    try {
      (*job_)(first, end);
    } catch (...) {
      if (!failed_.test_and_set()) failure_ = std::current_exception();
    }
  }

  std::vector<Share> shares_;
  std::size_t chunk_;
  bool has_a_processor_each_;
  const Job* job_ = nullptr;
  std::exception_ptr failure_;
  std::atomic_flag failed_;
  std::atomic<bool> stopping_ = false;
  alignas(cache_line) std::atomic<unsigned> round_ = 0;
  alignas(cache_line) std::atomic<unsigned> unfinished_ = 0;
};

ThreadPool::ThreadPool(std::size_t threads, std::size_t items)
    : rounds_(std::make_shared<Rounds>(threads, items)) {
  try {
    for (std::size_t thread = 1; thread < threads; ++thread) {
      std::thread(&Rounds::follow, rounds_, thread).detach();
    }
  } catch (...) {
    rounds_->stop();
    throw;
  }
}

ThreadPool::~ThreadPool() { rounds_->stop(); }

void ThreadPool::run(const Job& job) { rounds_->lead(job); }

}  // namespace pacman::agents
