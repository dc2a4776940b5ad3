#include "protocol/game/state_codec.hpp"

#include <algorithm>
#include <bit>

#include <pacman/fields.hpp>

#include "protocol/game/packing.hpp"

namespace pacman::protocol {
namespace {

std::size_t dot_bytes(const Maze& maze) { return (maze.dot_count() + 7) / 8; }

/// Writes nothing for a default. A group is a bit for each of its other fields, and then those.
template <typename Value>
std::uint8_t* write_field(std::uint8_t* out, const Maze& maze, const Value& value,
                          const Value& standard) {
  if constexpr (std::is_scalar_v<Value>) {
    return value == standard ? out : packing::put_number(out, value);
  } else if constexpr (std::is_same_v<Value, DotBits>) {
    return value == standard ? out : std::copy_n(value.data(), dot_bytes(maze), out);
  } else {
    std::uint64_t present = 0;
    std::uint8_t* end = out + 1;
    for_each_field(value, [&](int number, const auto& field, const auto& usual, std::int64_t) {
      std::uint8_t* const start = end;
      end = write_field(start, maze, field, usual);
      if (end != start) present |= std::uint64_t{1} << number;
    });
    if (present == 0) return out;
    // The bits usually fit the one byte that was left for them.
    const auto more_bytes = (std::bit_width(present) - 1) / 7;
    if (more_bytes > 0) std::copy_backward(out + 1, end, end + more_bytes);
    packing::put_number(out, present);
    return end + more_bytes;
  }
}

template <typename Value>
void read_field(packing::Unpacker& in, const Maze& maze, Value& value) {
  if constexpr (std::is_scalar_v<Value>) {
    value = in.number<Value>();
  } else if constexpr (std::is_same_v<Value, DotBits>) {
    std::ranges::copy(in.bytes(dot_bytes(maze)), value.begin());
  } else {
    auto unread = in.number<std::uint64_t>();
    for_each_field(value, [&](int number, auto& field, const auto&, std::int64_t) {
      if ((unread >> number & 1U) != 0) read_field(in, maze, field);
      unread &= ~(std::uint64_t{1} << number);
    });
    in.require(unread == 0);
  }
}

}  // namespace

void encode_state(const Maze& maze, const GameState& state, std::vector<std::uint8_t>& out) {
  // A byte of the state takes at most two, and its share of the bits before it at most one.
  std::array<std::uint8_t, 3 * sizeof state> bytes;
  static constexpr GameState standard;
  out.assign(bytes.data(), write_field(bytes.data(), maze, state, standard));
  if (out.empty()) out.push_back(0);
}

std::optional<GameState> decode_state(const Maze& maze, std::span<const std::uint8_t> bytes) {
  packing::Unpacker in(bytes);
  GameState state;
  read_field(in, maze, state);
  if (!in.good() || !in.rest().empty() || !is_valid(maze, state)) return std::nullopt;
  return state;
}

}  // namespace pacman::protocol
