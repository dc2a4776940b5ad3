#pragma once

// This process's file, environment, limits and memory.

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace pacman::os {

// Empty if the system does not say.
std::filesystem::path executable_path();

// Every variable, by name.
std::map<std::string, std::string> environment();

// Allows as many open files and sockets as the system lets this user have, and says how many.
std::int64_t raise_open_file_limit();

// Makes sleeps and timers good to a millisecond, where the system's usual step is near a whole
// tick.
void use_fine_timers();

std::int64_t resident_bytes();

}  // namespace pacman::os
