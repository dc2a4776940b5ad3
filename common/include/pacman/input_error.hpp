#pragma once

#include <stdexcept>

namespace pacman {

/// Something that a person supplied cannot be used. The message is one sentence with the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace pacman
