// Names, addresses, links and fingerprints, as people type them.

#include <cstdlib>

#include <pacman/input_error.hpp>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/link.hpp"
#include "protocol/text.hpp"

using namespace pacman::protocol;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  if (!is_plain_text(printable(text, max_sentence_length), max_sentence_length)) std::abort();
  if (const auto name = clean_name(text)) {
    if (clean_name(*name) != name || comparable_name(*name).empty()) std::abort();
  }
  if (const auto token = token_from_hex(text); token && parse_fingerprint(text) != to_hex(*token))
    std::abort();
  try {
    const HostAndPort where = parse_host_and_port(text);
    if (parse_host_and_port(to_string(where)) != where) std::abort();
    const Link link = parse_link(text);
    const Link again = parse_link(to_string(link));
    if (again.room != link.room || again.key != link.key || again.server.port != link.server.port)
      std::abort();
  } catch (const pacman::InputError& error) {
    if (std::string_view(error.what()).empty()) std::abort();
  }
  return 0;
}
