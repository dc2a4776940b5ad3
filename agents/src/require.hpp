#pragma once

// Checks of what a caller supplied. Each throws InputError.

#include <cstdint>
#include <string>
#include <string_view>

#include <pacman/input_error.hpp>

namespace pacman::agents {

inline void require(bool holds, const char* complaint) {
  if (!holds) throw InputError(complaint);
}

[[noreturn]] inline void refuse_number(std::string_view name, std::int64_t value,
                                       std::int64_t least, std::int64_t most) {
  const std::string bounds = least == most
                                 ? std::to_string(least)
                                 : "from " + std::to_string(least) + " to " + std::to_string(most);
  throw InputError(std::string(name) + " must be " + bounds + ", not " + std::to_string(value));
}

inline void require_within(const char* name, std::int64_t value, std::int64_t least,
                           std::int64_t most) {
  if (value < least || value > most) refuse_number(name, value, least, most);
}

inline void require_size(const char* name, std::size_t size, std::size_t wanted) {
  const auto exactly = static_cast<std::int64_t>(wanted);
  require_within(name, static_cast<std::int64_t>(size), exactly, exactly);
}

}  // namespace pacman::agents
