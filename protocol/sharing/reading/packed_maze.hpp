// A maze's picture in about two bits a tile. docs/replays.md gives the format.
#pragma once

#include <string>

#include "protocol/game/packing.hpp"

namespace pacman::protocol {

// `picture` has even rows of known marks, as Maze::text has. It need not be playable.
void pack_maze(std::string_view picture, packing::Buffer& out);
std::string unpack_maze(packing::Unpacker& in);

}  // namespace pacman::protocol
