// What a hostile server might send as a game's transcript.

#include <cstdlib>

#include "protocol/wire/transcript.hpp"

using namespace pacman;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto file = protocol::replay_from_transcript({data, size});
  if (!file) return 0;
  const protocol::Replay replay(*file);
  if (!replay.complete() || replay.first_mismatch()) std::abort();
  return 0;
}
