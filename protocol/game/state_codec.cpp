#include "protocol/game/state_codec.hpp"

#include <pacman/fields.hpp>

#include "protocol/game/packing.hpp"

namespace pacman::protocol {
namespace {

std::size_t dot_bytes(const Maze& maze) { return (maze.dot_count() + 7) / 8; }

/// A group is a bit for each field that is not at its default, and then those fields.
template <typename Value>
std::uint8_t* write_field(std::uint8_t* out, const Maze& maze, const Value& value) {
  if constexpr (std::is_scalar_v<Value>) {
    return packing::put_number(out, value);
  } else if constexpr (std::is_same_v<Value, DotBits>) {
    return std::copy_n(value.data(), dot_bytes(maze), out);
  } else {
    std::uint64_t present = 0;
    for_each_field(value, [&](int number, const auto& field, const auto& standard, std::int64_t) {
      present |= std::uint64_t{field != standard} << number;
    });
    out = packing::put_number(out, present);
    for_each_field(value, [&](int number, const auto& field, const auto&, std::int64_t) {
      if ((present >> number & 1U) != 0) out = write_field(out, maze, field);
    });
    return out;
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
  out.assign(bytes.data(), write_field(bytes.data(), maze, state));
}

std::optional<GameState> decode_state(const Maze& maze, std::span<const std::uint8_t> bytes) {
  packing::Unpacker in(bytes);
  GameState state;
  read_field(in, maze, state);
  if (!in.good() || !in.rest().empty() || !is_valid(maze, state)) return std::nullopt;
  return state;
}

}  // namespace pacman::protocol
