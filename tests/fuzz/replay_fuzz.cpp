// Replays of today's format, as they are and with their checks made good, so that mutations reach
// what lies behind those.

#include "protocol/game/replay_format.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pacman::protocol;
  pacman::test::read_through({data, size});

  packing::Buffer file(replay_format::signature.begin(), replay_format::signature.end());
  std::uint32_t sum = packing::checksum(file);
  packing::Unpacker in({data, size});
  in.bytes(file.size());
  // Each frame is a second to play, and a longer game would only slow the search.
  for (int frames = 0; frames < 30 && !in.rest().empty(); ++frames) {
    const std::size_t length = in.byte() % 8;
    replay_format::append_frame(file, sum, length == 7 ? in.sized() : in.bytes(length));
    if (length == 7) in.word();
  }
  pacman::test::read_through(file);
  return 0;
}
