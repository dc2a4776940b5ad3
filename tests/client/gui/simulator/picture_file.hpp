#pragma once

#include <filesystem>

#include "client/gui/paint/canvas.hpp"

namespace pacman::test {

// Fills the canvas's triangles as a graphics card would, into a PPM file, for a person to look at.
void save_picture(const gui::Canvas& canvas, const std::filesystem::path& file);

}  // namespace pacman::test
