// Links that hold a replay or a maze, and what is inside their check.

#include "protocol/sharing/packed_replay.hpp"
#include "protocol/sharing/reading/packed_maze.hpp"
#include "protocol/sharing/shared_link.hpp"
#include "tests/fuzz/exercise.hpp"

using namespace pacman;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  protocol::packing::Unpacker maze({data, size});
  const std::string picture = protocol::unpack_maze(maze);
  if (maze.good()) {
    const auto opened =
        protocol::parse_shared_link(protocol::link_to(protocol::SharedMaze{"a", picture}));
    if (!opened || std::get<protocol::SharedMaze>(*opened).picture != picture) std::abort();
  }
  protocol::parse_shared_link(std::string(data, data + size));
  protocol::packing::Unpacker replay({data, size});
  const std::vector<std::uint8_t> file = protocol::unpack_replay(replay);
  if (replay.good()) test::read_through(file);
  return 0;
} catch (const InputError&) {
  return 0;
}
