#pragma once

// Gathers the settings from their four sources. A flag beats a variable, which beats the config
// file, which beats the default.

#include <map>
#include <string>

#include "server/ops/settings.hpp"

namespace pacman::server {

// Values as they were typed, by the name of their setting or variable.
using TypedValues = std::map<std::string, std::string>;

// Declares a flag for each setting. Parsing only collects their values in `flags`.
void declare_flags(CLI::App& program, TypedValues& flags);

// Throws an InputError that names the flag, variable or line, even for a bad value that another
// source overrides.
ServerSettings read_settings(const TypedValues& flags, const TypedValues& environment);

}  // namespace pacman::server
