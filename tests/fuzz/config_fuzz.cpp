#include <cstdint>
#include <cstdlib>

#include <pacman/input_error.hpp>

#include "server/ops/config_file.hpp"

// Any file is read or refused, and no value reaches past its line.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    for (const auto& entry :
         pacman::server::parse_config({reinterpret_cast<const char*>(data), size})) {
      if (entry.key.empty() || entry.value.find_first_of("\r\n") != std::string::npos) std::abort();
    }
  } catch (const pacman::InputError&) {
    return 0;
  }
  return 0;
}
