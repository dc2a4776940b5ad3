#include "tests/client/web/browser_double.hpp"

#include "client/web/browser.hpp"

namespace pacman::web {
namespace {

using test::stored;

std::string to_hand;

std::string string_of(const browser::Bytes& bytes) {
  return {static_cast<const char*>(bytes.data), bytes.size};
}

int hand(std::string text) {
  to_hand = std::move(text);
  return static_cast<int>(to_hand.size());
}

}  // namespace

void browser::copy_handed(void* out) { to_hand.copy(static_cast<char*>(out), to_hand.size()); }

int browser::store_read(Store /*store*/, const Bytes& key) {
  return stored.contains(string_of(key)) ? hand(stored.at(string_of(key))) : -1;
}

bool browser::store_write(Store /*store*/, const Bytes& key, const Bytes& value) {
  stored[string_of(key)] = string_of(value);
  return true;
}

void browser::store_remove(Store /*store*/, const Bytes& key) { stored.erase(string_of(key)); }

int browser::store_keys(Store /*store*/) {
  std::string lines;
  for (const auto& [key, value] : stored) lines += key + '\n';
  return hand(lines);
}

void browser::set_address(const Bytes& /*address*/) {}

}  // namespace pacman::web
