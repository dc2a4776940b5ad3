#pragma once

#include <filesystem>

namespace pacman::test {

// Whether other ordinary users are kept from the file.
bool is_private(const std::filesystem::path& file);

}  // namespace pacman::test
