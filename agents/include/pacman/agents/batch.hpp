#pragma once

// Many environments, stepped together. Each has generators of its own, so the
// results are the same on any number of threads.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <pacman/agents/environment.hpp>

namespace pacman::agents {

inline constexpr int max_batch_size = 1 << 20;
inline constexpr int max_threads = 1024;

/// As Gymnasium defines them. With `next_step`, the step after an episode's last only resets.
enum class AutoReset : std::uint8_t { next_step, same_step, disabled };

struct BatchOptions {
  int size = 1;
  int threads = 1;  ///< Counting the caller's.
  AutoReset auto_reset = AutoReset::next_step;
};

class ThreadPool;

/// Observations, actions, outcomes and infos are one for each player, environment by environment.
/// Whatever does not fit throws InputError before any game moves.
class Batch {
 public:
  /// Environment i is seeded with `seed` + i. Reset before the first step.
  Batch(const Options& options, const BatchOptions& batch, std::uint64_t seed = 0);
  ~Batch();

  const BatchOptions& options() const { return options_; }
  /// Any of them can be seeded, cloned or restored by itself.
  std::span<Environment> environments() { return environments_; }

  /// Resets those that `which` marks, or all if it is empty, and observes all.
  void reset(std::span<std::byte> observations, std::span<const bool> which = {},
             const Start& start = {});
  void observe(std::span<std::byte> observations);
  /// With AutoReset::same_step, an episode that ends leaves its last observation in its place in
  /// `final_observations`, unless that is empty.
  void step(std::span<const Direction> actions, std::span<std::byte> observations,
            std::span<std::byte> final_observations = {});

  std::span<const Outcome> outcomes() const { return outcomes_; }
  /// These go with the observations, and the next with the final observations.
  std::span<const Info> infos() const { return infos_; }
  std::span<const Info> final_infos() const { return final_infos_; }

  /// For each environment, the last recorded episode to have ended. Empty without Options::record.
  std::span<std::optional<Episode>> ended_episodes() { return ended_episodes_; }

 private:
  template <typename Play>
  void run_and_observe(std::span<std::byte> observations, Play play);
  void require_room(std::span<const std::byte> observations) const;
  void observe_one(std::size_t index, std::span<std::byte> observations, std::span<Info> infos);

  std::size_t seats() const { return environments_.size() * players_; }

  BatchOptions options_;
  std::size_t players_;
  std::vector<Environment> environments_;
  std::vector<Outcome> outcomes_;
  std::vector<Info> infos_;
  std::vector<Info> final_infos_;
  std::vector<std::optional<Episode>> ended_episodes_;
  std::unique_ptr<ThreadPool> pool_;
};

}  // namespace pacman::agents
