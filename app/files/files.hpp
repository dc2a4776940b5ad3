#pragma once

// The files that a user names: read within a limit, and never damaged by the program's own output.

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace pacman::app {

// These read no further than the limit, and throw an InputError that names the file and the cause.
// `read_file` refuses a longer file.
std::string read_start(const std::filesystem::path& path, std::size_t most);
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Call it before opening `output`. Throws an InputError if that is, under any name, one of `inputs`
// or where a standard stream goes. Inputs that name no file are passed over.
void require_separate_output(const std::filesystem::path& output,
                             const std::vector<std::filesystem::path>& inputs);

}  // namespace pacman::app
