#pragma once

#include <chrono>
#include <functional>

namespace pacman::test {

// Far longer than anything takes, so that only a fault reaches it, even on a loaded machine.
inline constexpr std::chrono::milliseconds patience = std::chrono::seconds(60);

// Polls until `condition` holds. False if it never did.
bool eventually(const std::function<bool()>& condition,
                std::chrono::milliseconds timeout = patience);

}  // namespace pacman::test
