#pragma once

#include <stdexcept>
#include <string>

namespace pacman::test {

// The message of the `Error` that `action` throws, or "no error".
template <typename Error = std::runtime_error, typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace pacman::test
