#pragma once

// The secret of an unlisted room. It has the form of a room's name and stands in for one, so that
// a link, or a client that knows nothing of invitations, needs no other way to carry it.

#include <string>
#include <string_view>

#include "protocol/crypto.hpp"

namespace pacman::protocol {

// "inv-" and 12 letters and digits: 60 bits of the secret.
std::string invitation_from(const Token& secret);
inline std::string random_invitation() { return invitation_from(random_value<Token>()); }
// Takes lower case only.
bool looks_like_invitation(std::string_view name);

}  // namespace pacman::protocol
