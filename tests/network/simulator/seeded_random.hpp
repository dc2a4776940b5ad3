#pragma once

#include <cstdint>

namespace pacman::test {

// From here on every key, id and token in this process follows from the seed.
void seed_all_randomness(std::uint64_t seed);

}  // namespace pacman::test
