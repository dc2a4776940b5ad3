#include "tests/network/simulator/seeded_random.hpp"

#include <sodium.h>

#include <algorithm>
#include <random>

#include "protocol/crypto.hpp"

namespace pacman::test {
namespace {

std::mt19937_64 generator;

std::uint32_t next_number() { return static_cast<std::uint32_t>(generator()); }

void fill(void* bytes, std::size_t size) {
  std::generate_n(static_cast<std::uint8_t*>(bytes), size,
                  [] { return static_cast<std::uint8_t>(generator()); });
}

}  // namespace

void seed_all_randomness(std::uint64_t seed) {
  // Starting libsodium draws numbers too, and would put only the first test out of step.
  protocol::random_value<std::uint8_t>();
  static randombytes_implementation seeded{
      [] { return "seeded"; }, next_number, nullptr, nullptr, fill, nullptr};
  randombytes_set_implementation(&seeded);
  generator.seed(seed);
}

}  // namespace pacman::test
