#pragma once

// Makes a random maze's tables. Those of a fixed set are made once, when first played, and are
// shared by every copy of an environment on any thread.

#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>

#include <pacman/agents/options.hpp>

namespace pacman::agents {

class MazeSet {
 public:
  explicit MazeSet(const Options& options)
      : kind_(options.observation), ticks_per_step_(options.ticks_per_step) {
    for (const std::uint64_t seed : options.mazes) made_.try_emplace(seed);
  }

  Observer observer_of(std::shared_ptr<const Maze> maze) const {
    return {kind_, std::move(maze), ticks_per_step_};
  }

  Observer observer_of(std::uint64_t seed) {
    const auto found = made_.find(seed);
    if (found == made_.end()) return observer_of(generate_maze(seed));
    const std::lock_guard lock(mutex_);
    std::optional<Observer>& made = found->second;
    if (!made) made = observer_of(generate_maze(seed));
    return *made;
  }

 private:
  Observation kind_;
  int ticks_per_step_;
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::optional<Observer>> made_;  // Its keys never change.
};

}  // namespace pacman::agents
