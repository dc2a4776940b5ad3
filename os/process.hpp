#pragma once

// This process's environment, limits and memory.

#include <cstdint>
#include <map>
#include <string>

namespace pacman::os {

// Every variable, by name.
std::map<std::string, std::string> environment();

// Allows as many open files and sockets as the system lets this user have.
void raise_open_file_limit();

std::int64_t resident_bytes();

}  // namespace pacman::os
