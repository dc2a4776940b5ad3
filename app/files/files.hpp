#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace pacman::app {

// Reads no further than the limit. Throws an InputError that names the file and the cause.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Leaves the old contents or the new, whatever happens, for this user's eyes only. Makes missing
// folders. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view contents);

// This program's folders under the user's XDG folders. They may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path state_folder();

}  // namespace pacman::app
