#pragma once

// The syntax of the file that --config names. It knows nothing of what the keys mean.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::server {

inline constexpr std::size_t max_config_bytes = 65536;

struct ConfigEntry {
  int line = 0;
  std::string key;  // In lower case, with dashes for underscores.
  std::string value;
  bool operator==(const ConfigEntry&) const = default;
};

// Reads lines of `key = value`. CLI11's own reader will not do: it splits a name at its spaces, and
// silently cuts a password at a '#'. Throws an InputError that begins with the line.
std::vector<ConfigEntry> parse_config(std::string_view text);

}  // namespace pacman::server
