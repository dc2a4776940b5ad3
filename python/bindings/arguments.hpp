#pragma once

// Python's values as the library's. Each function raises a TypeError or a ValueError that names
// what is wrong.

#include <nanobind/nanobind.h>

#include <cstdint>
#include <string>
#include <string_view>

#include <pacman/agents/batch.hpp>
#include <pacman/agents/environment.hpp>
#include <pacman/input_error.hpp>

namespace pacman::python {

namespace nb = nanobind;

/// In a set. Each takes about 150 kB once it has been played.
inline constexpr std::size_t max_mazes = 100'000;

/// The keywords of pacman_env.Options, where `maze` is a name, the bytes of a picture or a tuple of
/// seeds.
agents::Options options_from(const nb::dict& keywords);

/// What a reset's `options` ask for: `level` and `maze`.
agents::Start start_from(const nb::dict& options);

/// Any integer, NumPy's too.
int integer_from(std::string_view name, nb::handle value);
std::uint64_t seed_from(nb::handle value);
Direction action_from(std::int64_t number);
agents::Observation observation_from(nb::handle value);
BotKind bot_from(nb::handle value);
agents::AutoReset auto_reset_from(nb::handle value);

}  // namespace pacman::python
