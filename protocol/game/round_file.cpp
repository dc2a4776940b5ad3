#include "protocol/game/round_file.hpp"

#include <algorithm>
#include <array>

#include "protocol/game/replay_format.hpp"

namespace pacman::protocol {
namespace {

/// The format comes first.
constexpr std::array<std::uint8_t, 8> round_signature{1, 'P', 'A', 'C', 'H', 'E', 'A', 'T'};

}  // namespace

std::vector<std::uint8_t> begin_round_file() {
  return {round_signature.begin(), round_signature.end()};
}

void append_to_round(std::vector<std::uint8_t>& file, int game, Entry entry,
                     std::span<const std::uint8_t> bytes) {
  if (bytes.empty()) return;
  file.push_back(static_cast<std::uint8_t>(game));
  packing::append_numbers(file, 4 * bytes.size() + static_cast<std::size_t>(entry));
  file.insert(file.end(), bytes.begin(), bytes.end());
}

RoundParts split_round(std::span<const std::uint8_t> file) {
  packing::Unpacker in(file);
  const packing::Bytes start = in.bytes(round_signature.size());
  if (!in.good() || !std::equal(start.begin() + 1, start.end(), round_signature.begin() + 1))
    return {.games = {{.bytes = {file.begin(), file.end()}}}};
  if (start[0] != round_signature[0]) replay_format::refuse_format(start[0]);

  RoundParts round{.is_round = true};
  split_more(round, in.rest());
  if (round.games.empty()) replay_format::refuse_start();
  return round;
}

void split_more(RoundParts& round, std::span<const std::uint8_t> more) {
  packing::Unpacker in(more);
  while (!in.rest().empty()) {
    const std::size_t game = in.byte();
    const auto head = in.number<std::uint32_t>();
    const auto entry = static_cast<Entry>(head % 4);
    // A part that is cut short still has whole frames.
    const packing::Bytes bytes = in.bytes(std::min<std::size_t>(head / 4, in.rest().size()));
    if (!in.good()) break;
    if (game == round.games.size() && game < max_entrants) round.games.push_back({entry, {}});
    round.damaged =
        game >= round.games.size() || entry > Entry::latecomer || entry != round.games[game].entry;
    if (round.damaged) break;
    round.games[game].bytes.insert(round.games[game].bytes.end(), bytes.begin(), bytes.end());
  }
}

}  // namespace pacman::protocol
