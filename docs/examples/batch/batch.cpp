// Plays 64 games at once on two threads, by a linear policy over the `features` observation.

#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>

#include <pacman/agents/batch.hpp>

using namespace pacman;
using namespace pacman::agents;

// For the features of one direction, in the order of docs/agents.md.
constexpr std::array<float, 12> weights{9, 0.1F, 0, 1, 1, 0, 1, 0, -2, 5, 3, 0};

Direction choose(const float* features) {
  return std::ranges::max(all_directions, {}, [&](Direction way) {
    const float* of_way = features + static_cast<int>(way) * weights.size();
    return std::inner_product(weights.begin(), weights.end(), of_way, 0.0F);
  });
}

int main() {
  constexpr int games = 64;
  Batch batch({.observation = Observation::features}, {.size = games, .threads = 2});
  const std::size_t length = batch.environments().front().observer().shape().front();
  std::vector<float> observations(games * length);
  std::vector<Direction> actions(games);
  batch.reset(std::as_writable_bytes(std::span(observations)));

  std::vector<std::uint32_t> scores;
  while (scores.size() < 1000) {
    for (int game = 0; game < games; ++game) actions[game] = choose(&observations[game * length]);
    batch.step(actions, std::as_writable_bytes(std::span(observations)));
    for (int game = 0; game < games; ++game) {
      if (batch.outcomes()[game].terminated) scores.push_back(batch.infos()[game].score);
    }
  }
  std::cout << std::reduce(scores.begin(), scores.end()) / scores.size() << " points a game\n";
}
