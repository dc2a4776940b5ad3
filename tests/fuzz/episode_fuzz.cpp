// Any bytes are refused, or are an episode that saves again and is safe to observe and to step.

#include "agents/saving/saved_episode.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace pacman;
  const agents::Episode episode = agents::decode_episode({data, size});
  if (agents::decode_episode(agents::encode_episode(episode)).state != episode.state) std::abort();

  agents::Environment environment({.game = episode.game, .max_ticks = 3000});
  environment.restore(episode);
  std::vector<std::byte> observation(environment.observer().bytes());
  std::vector<agents::Outcome> outcomes(episode.game.players);
  for (const Direction turn : all_directions) {
    environment.observe(0, observation);
    environment.info(0);
    environment.step(std::vector(outcomes.size(), turn), outcomes);
  }
  return 0;
} catch (const pacman::InputError&) {
  return 0;
}
