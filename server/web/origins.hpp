#pragma once

// Whose pages may open the WebSocket. A browser lets any site's page dial any address that its user
// can reach, and only says in Origin which site that is.

#include <string>
#include <string_view>
#include <vector>

namespace pacman::server {

// Reads "https://example.org, http://localhost:8080" into the form that browsers send. Throws
// InputError.
std::vector<std::string> parse_origins(std::string_view text);

// Whether a page of that origin came from `host`, which is as a Host header has it.
bool is_origin_of(std::string_view origin, std::string_view host);

}  // namespace pacman::server
