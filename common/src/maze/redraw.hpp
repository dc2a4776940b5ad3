#pragma once

#include "maze/picture.hpp"

namespace pacman {

/// Turns other ordinary ways of drawing a maze into the one that MazeBuilder reads. That is also
/// all that release 1 reads, and its clients are sent the picture. One that it loaded is left as it
/// is.
void redraw_plainly(Picture& picture);

}  // namespace pacman
