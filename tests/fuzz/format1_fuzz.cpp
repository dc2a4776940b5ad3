// Replays of format 1, as they are and with their checksums made good, and its states alone.

#include "protocol/game/format1.hpp"
#include "protocol/game/packing.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pacman;
  namespace packing = protocol::packing;
  test::read_through({data, size});

  packing::Buffer file{1, 'P', 'A', 'C', 'P', 'L', 'A', 'Y'};
  packing::Unpacker in({data, size});
  in.bytes(file.size());
  while (!in.rest().empty()) {
    const std::uint32_t length = in.word() & 0xFFFFU;
    in.bytes(8);
    const packing::Bytes body = in.bytes(length);
    for (const std::uint32_t word : {length, ~length, packing::checksum(body)})
      packing::append_word(file, word);
    file.insert(file.end(), body.begin(), body.end());
  }
  test::read_through(file);

  const auto maze = builtin_maze("arcade");
  if (const auto state = protocol::format1::decode_state(*maze, {data, size})) {
    test::play_on(rules_for(RuleSet::arcade), *maze, *state, 10);
  }
  return 0;
}
