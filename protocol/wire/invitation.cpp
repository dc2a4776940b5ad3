#include "protocol/wire/invitation.hpp"

#include "protocol/crypto.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr std::string_view invitation_prefix = "inv-";
// Crockford's base 32, which leaves out the letters that are misread.
constexpr std::string_view invitation_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";

}  // namespace

std::string random_invitation() {
  std::string invitation(invitation_prefix);
  while (invitation.size() < max_name_length)
    invitation += invitation_alphabet[random_value<std::uint8_t>() % invitation_alphabet.size()];
  return invitation;
}

bool looks_like_invitation(std::string_view name) {
  return name.size() == max_name_length && name.starts_with(invitation_prefix) &&
         name.find_first_not_of(invitation_alphabet, invitation_prefix.size()) ==
             std::string_view::npos;
}

}  // namespace pacman::protocol
