#pragma once

#include <windows.h>

#include "os/file.hpp"

namespace pacman::os {

// Nothing unless it is the handle of a file on a disk.
std::optional<FileId> file_id_of(HANDLE handle);

}  // namespace pacman::os
