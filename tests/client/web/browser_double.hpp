#pragma once

// Stands in for a browser's storage, so that the page's use of it runs on this machine.

#include <map>
#include <string>

namespace pacman::test {

// Bytes by key, without the script's prefix.
inline std::map<std::string, std::string> stored;

}  // namespace pacman::test
