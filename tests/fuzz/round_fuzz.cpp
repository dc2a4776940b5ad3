// The replays of a round, woven into one file.

#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  pacman::test::read_through({data, size});
  return 0;
}
