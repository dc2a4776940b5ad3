#pragma once

// For this folder alone. Others call read_start.

#include <cstdio>
#include <filesystem>

namespace pacman::os {

// As fopen, but Windows too lets it open a file that another program is renaming into place.
std::FILE* open_to_read(const std::filesystem::path& path);

}  // namespace pacman::os
