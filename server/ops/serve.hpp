#pragma once

#include "server/ops/settings.hpp"

namespace pacman::server {

// Runs a dedicated server until a signal, its time limit or a finished drain stops it. Throws
// std::runtime_error with one sentence if it cannot start.
void serve(Settings settings);

}  // namespace pacman::server
