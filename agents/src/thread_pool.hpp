#pragma once

// Runs a job for each of a fixed number of items, again and again, on several threads. A round may
// take less time than waking a thread does, so the caller works too, and waits only for items that
// another thread has begun. Nothing ever waits for a thread as such, so a pool still works in a
// forked process, which has none of them.

#include <cstddef>
#include <functional>
#include <memory>

namespace pacman::agents {

class ThreadPool {
 public:
  /// Is given a few items at a time: from `first`, up to but not including `end`.
  using Job = std::function<void(std::size_t first, std::size_t end)>;

  /// `threads` counts the caller's.
  ThreadPool(std::size_t threads, std::size_t items);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// Returns when `job` has run for each item. If any threw, one such exception is thrown.
  void run(const Job& job);

 private:
  class Rounds;
  std::shared_ptr<Rounds> rounds_;  ///< Each thread holds it too, until it ends.
};

}  // namespace pacman::agents
