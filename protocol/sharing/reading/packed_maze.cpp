#include "protocol/sharing/reading/packed_maze.hpp"

#include <pacman/maze.hpp>

namespace pacman::protocol {
namespace {

// A tile is its mark's place in this list, in unary. That mark then moves to the front.
constexpr std::string_view first_order = "#. oG-P~_:F234";

void move_to_front(std::string& marks, std::size_t place) {
  const auto mark = marks.begin() + static_cast<std::ptrdiff_t>(place);
  std::rotate(marks.begin(), mark, mark + 1);
}

}  // namespace

void pack_maze(std::string_view picture, packing::Buffer& out) {
  const std::size_t width = picture.find('\n');
  packing::append_numbers(out, width, picture.size() / (width + 1));
  std::string marks(first_order);
  unsigned bits = 0;
  for (const char mark : picture) {
    const std::size_t place = marks.find(mark);
    if (place == std::string::npos) continue;
    for (std::size_t step = 0; step <= place; ++step, ++bits) {
      if (bits % 8 == 0) out.push_back(0);
      if (step < place) out.back() |= static_cast<std::uint8_t>(1U << bits % 8);
    }
    move_to_front(marks, place);
  }
}

std::string unpack_maze(packing::Unpacker& in) {
  const int width = in.number<std::uint8_t>();
  const int height = in.number<std::uint8_t>();
  in.require(std::min(width, height) > 0 && std::max(width, height) <= max_maze_side);
  std::string marks(first_order);
  unsigned bits = 0;
  unsigned byte = 0;
  const auto next_bit = [&] {
    byte = bits++ % 8 == 0 ? in.byte() : byte >> 1U;
    return (byte & 1U) != 0;
  };
  std::string picture;
  for (int tile = 0; tile < width * height && in.good(); ++tile) {
    std::size_t place = 0;
    while (place < marks.size() && next_bit()) ++place;
    in.require(place < marks.size());
    move_to_front(marks, place % marks.size());
    picture += marks[0];
    if ((tile + 1) % width == 0) picture += '\n';
  }
  return picture;
}

}  // namespace pacman::protocol
