#pragma once

// The secret of an unlisted room. It has the form of a room's name and stands in for one, so that
// a link, or a client that knows nothing of invitations, needs no other way to carry it.

#include <string>
#include <string_view>

namespace pacman::protocol {

// "inv-" and 12 letters and digits: 60 random bits.
std::string random_invitation();
// Takes lower case only.
bool looks_like_invitation(std::string_view name);

}  // namespace pacman::protocol
