// Any bytes are refused, or are a replay that can be sought through and checked.

#include <pacman/input_error.hpp>

#include "protocol/game/replay.hpp"
#include "protocol/game/replay_records.hpp"
#include "tests/fuzz/exercise.hpp"

namespace {

using namespace pacman;

void read_through(std::span<const std::uint8_t> bytes) {
  try {
    const protocol::Replay replay(bytes);
    for (const std::uint32_t tick :
         {0U, replay.first_state().tick + 70, replay.last_state().tick - 1}) {
      test::look_at(replay.rules(), replay.maze(), replay.state_at(tick));
      replay.names_at(tick);
    }
    replay.first_mismatch();
  } catch (const InputError&) {
  }
}

/// The same records with their checksums made good, so that mutations reach what lies behind them.
std::vector<std::uint8_t> resealed(std::span<const std::uint8_t> bytes) {
  constexpr std::size_t frame = 12;
  std::vector<std::uint8_t> file;
  protocol::append_signature(file);
  while (file.size() + frame < bytes.size()) {
    const auto rest = bytes.subspan(file.size());
    const std::size_t length = rest[0] | rest[1] << 8U;
    protocol::append_record(file, rest.subspan(frame, std::min(length, rest.size() - frame)));
  }
  return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  read_through({data, size});
  read_through(resealed({data, size}));
  return 0;
}
