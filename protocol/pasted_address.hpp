#pragma once

// Undoes what chat programs, browsers and keyboards do to an address or a link on its way to us.

#include <string>
#include <string_view>

namespace pacman::protocol {

// Nothing in it has been checked.
struct PastedAddress {
  std::string scheme;     // In lower case. A plain address has none.
  std::string authority;  // "host:port", with ASCII digits and punctuation.
  std::string path;
  std::string fragment;  // What follows the #.
};

// Leaves out invisible characters, and the quotes, brackets and words around the address.
PastedAddress take_apart(std::string_view pasted);

// A % with no two hexadecimal digits after it stands for itself.
std::string percent_decoded(std::string_view text);

}  // namespace pacman::protocol
