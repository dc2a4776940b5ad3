#pragma once

// Undoes what chat programs, browsers and keyboards do to an address on its way to us.

#include <string>
#include <string_view>

namespace pacman::protocol {

// The "host:port" in `text`: with ASCII digits and punctuation, and without invisible characters,
// the quotes and brackets around it, or the rest of a link. It does not check what is left.
std::string clean_pasted_address(std::string_view text);

}  // namespace pacman::protocol
