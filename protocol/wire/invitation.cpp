#include "protocol/wire/invitation.hpp"

#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr std::string_view invitation_prefix = "inv-";
// Crockford's base 32, which leaves out the letters that are misread.
constexpr std::string_view invitation_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";

}  // namespace

std::string invitation_from(const Token& secret) {
  std::string invitation(invitation_prefix);
  for (std::size_t byte = 0; invitation.size() < max_name_length; ++byte)
    invitation += invitation_alphabet[secret.at(byte) % invitation_alphabet.size()];
  return invitation;
}

bool looks_like_invitation(std::string_view name) {
  return name.size() == max_name_length && name.starts_with(invitation_prefix) &&
         name.find_first_not_of(invitation_alphabet, invitation_prefix.size()) ==
             std::string_view::npos;
}

}  // namespace pacman::protocol
