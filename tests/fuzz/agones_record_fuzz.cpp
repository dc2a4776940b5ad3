// The sidecar's record of a game server.

#include <cstdlib>
#include <exception>

#include "server/ops/monitoring/agones_sidecar.hpp"

// It is read or refused. The life cycle subtracts counts, so none may be negative.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  try {
    if (pacman::server::parse_game_server(text).reserved.value_or(0) < 0) std::abort();
  } catch (const std::exception&) {
    return 0;
  }
  return 0;
}
