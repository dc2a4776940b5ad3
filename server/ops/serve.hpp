#pragma once

// The dedicated server: its storage, loop, admin socket and monitoring, put together.

#include "server/ops/settings_reader.hpp"

namespace pacman::server {

// Runs until a signal, its time limit or a finished drain stops it. Throws InputError for a bad
// setting, and std::runtime_error if it cannot start or if scores were lost.
void serve(const TypedValues& flags);

}  // namespace pacman::server
