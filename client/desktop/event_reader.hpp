#pragma once

// Passes on what SFML and the system report, as the events that the App takes on any platform.

#include <vector>

#include "client/desktop/sfml_versions.hpp"
#include "client/gui/input/events.hpp"
#include "os/desktop/keyboard.hpp"

namespace pacman::desktop {

// Each adds to `events` all that has happened since its last call.
void read_keyboard(os::Keyboard& keyboard, bool typing, std::vector<gui::Event>& events);
// Also tells whether the window was asked to close.
bool read_mouse(sf::Window& window, std::vector<gui::Event>& events);
// As of the last `read_mouse`, which is when SFML looks at them.
void read_pads(std::vector<gui::Event>& events);

}  // namespace pacman::desktop
