#pragma once

// What Windows's key codes stand for, under the layouts that are loaded.

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace pacman::os {

// As KeyboardEvent names it. An extended key's scan code has 0xE0 in its second byte.
std::string place_of(unsigned virtual_key, unsigned scan_code);

// As Keyboard::layout.
std::map<std::string, std::vector<std::string>, std::less<>> key_symbols();

}  // namespace pacman::os
