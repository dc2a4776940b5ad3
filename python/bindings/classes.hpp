#pragma once

// The classes of pacman_env._core. _core.pyi gives their signatures.

#include <nanobind/nanobind.h>

#include <pacman/agents/environment.hpp>

namespace pacman::python {

void bind_environment(nanobind::module_& module);
void bind_replays(nanobind::module_& module);
void bind_batch(nanobind::module_& module);

/// The first seat's `rgb` observation, whichever kind the environment's own is.
nanobind::object picture_of(const agents::Episode& episode);

}  // namespace pacman::python
