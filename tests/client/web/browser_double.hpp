#pragma once

// Stands in for a browser's storage, so that the page's use of it runs on this machine.

#include <map>
#include <string>

namespace pacman::test {

// Bytes by key, for all tabs and for this one.
inline std::map<std::string, std::string> stored;
inline std::map<std::string, std::string> stored_in_tab;
inline bool storage_is_forbidden = false;

}  // namespace pacman::test
