#include <pacman/agents/batch.hpp>

#include <algorithm>
#include <string>

#include "require.hpp"
#include "thread_pool.hpp"

namespace pacman::agents {

Batch::Batch(const Options& options, const BatchOptions& batch, std::uint64_t seed)
    : options_(batch), players_(options.game.players) {
  require_within("the number of environments", batch.size, 1, max_batch_size);
  require_within("threads", batch.threads, 1, max_threads);
  const Environment first(options);
  environments_.assign(batch.size, first);
  for (Environment& environment : environments_) environment.seed(seed++);
  outcomes_.resize(seats());
  infos_.resize(seats());
  final_infos_.resize(seats());
  if (options.record) ended_episodes_.resize(batch.size);
  pool_ = std::make_unique<ThreadPool>(std::min(batch.threads, batch.size), batch.size);
}

Batch::~Batch() = default;

/// Several games are played and then all observed, so that each job finds its own code and tables
/// still in the processor's nearest caches.
template <typename Play>
void Batch::run_and_observe(std::span<std::byte> observations, Play play) {
  pool_->run([&](std::size_t first, std::size_t end) {
    const bool own_mazes = environments_[first].options().game.random_mazes;
    for (const Environment& each : std::span(&environments_[first], own_mazes ? end - first : 0))
      each.observer().prefetch_maze(each.episode().state);
    for (std::size_t index = first; index < end; ++index) {
      play(index);
      const Environment& played = environments_[index];
      if (own_mazes) played.observer().prefetch_tables(played.episode().state);
    }
    for (std::size_t index = first; index < end; ++index) observe_one(index, observations, infos_);
  });
}

void Batch::reset(std::span<std::byte> observations, std::span<const bool> which,
                  const Start& start) {
  check(start, environments_.front().options());
  require_room(observations);
  if (!which.empty()) require_size("the length of the mask", which.size(), environments_.size());
  run_and_observe(observations, [&](std::size_t index) {
    if (which.empty() || which[index]) environments_[index].reset(start);
  });
}

void Batch::observe(std::span<std::byte> observations) {
  require_room(observations);
  run_and_observe(observations, [](std::size_t) {});
}

void Batch::step(std::span<const Direction> actions, std::span<std::byte> observations,
                 std::span<std::byte> final_observations) {
  require_size("the number of actions", actions.size(), seats());
  require_room(observations);
  if (!final_observations.empty()) require_room(final_observations);
  if (options_.auto_reset == AutoReset::disabled) {
    for (std::size_t index = 0; index < environments_.size(); ++index) {
      if (!environments_[index].episode().over) continue;
      throw InputError("the episode of environment " + std::to_string(index) +
                       " is over, so reset it before the next step");
    }
  }

  run_and_observe(observations, [&](std::size_t index) {
    Environment& environment = environments_[index];
    const std::span outcomes = std::span(outcomes_).subspan(index * players_, players_);
    if (environment.episode().over) {
      environment.reset();
      std::ranges::fill(outcomes, Outcome());
    } else {
      environment.step(actions.subspan(index * players_, players_), outcomes);
    }
    if (environment.episode().over) {
      if (!ended_episodes_.empty()) ended_episodes_[index] = environment.episode();
      if (options_.auto_reset == AutoReset::same_step) {
        observe_one(index, final_observations, final_infos_);
        environment.reset();
      }
    }
  });
}

void Batch::require_room(std::span<const std::byte> observations) const {
  require_size("the number of bytes for observations", observations.size(),
               seats() * environments_.front().observer().bytes());
}

void Batch::observe_one(std::size_t index, std::span<std::byte> observations,
                        std::span<Info> infos) {
  const Environment& environment = environments_[index];
  const std::size_t bytes = environment.observer().bytes();
  for (int seat = 0; seat < static_cast<int>(players_); ++seat) {
    const std::size_t place = index * players_ + seat;
    if (!observations.empty())
      environment.observe(seat, observations.subspan(place * bytes, bytes));
    new (&infos[place]) Info(environment.info(seat));  // A copy would wait for its small stores.
  }
}

}  // namespace pacman::agents
