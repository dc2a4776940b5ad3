#include <cstdint>
#include <cstdlib>

#include <pacman/input_error.hpp>

#include "server/ops/config_file.hpp"
#include "server/ops/settings.hpp"

using namespace pacman;

// Any file is read or refused, and so is any value of any setting. None reaches past its line.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  server::ServerSettings settings;
  const std::vector<app::Setting> table = server::settings_table(settings);
  try {
    for (const auto& entry : server::parse_config({reinterpret_cast<const char*>(data), size})) {
      if (entry.key.empty() || entry.value.find_first_of("\r\n") != std::string::npos) std::abort();
      for (const app::Setting& setting : table) {
        if (setting.name == entry.key) setting.value.store(entry.value);
      }
    }
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
