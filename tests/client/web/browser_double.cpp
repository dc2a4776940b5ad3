#include "tests/client/web/browser_double.hpp"

#include "client/web/browser.hpp"

namespace pacman::web {
namespace {

std::string to_hand;

std::string string_of(const browser::Bytes& bytes) {
  return {static_cast<const char*>(bytes.data), bytes.size};
}

std::map<std::string, std::string>& values_of(browser::Store store) {
  return store == browser::Store::lasting ? test::stored : test::stored_in_tab;
}

int hand(std::string text) {
  to_hand = std::move(text);
  return static_cast<int>(to_hand.size());
}

}  // namespace

void browser::copy_handed(void* out) { to_hand.copy(static_cast<char*>(out), to_hand.size()); }

int browser::store_read(Store store, const Bytes& key) {
  const auto found = values_of(store).find(string_of(key));
  return found != values_of(store).end() ? hand(found->second) : -1;
}

void browser::store_write(Store store, const Bytes& key, const Bytes& value) {
  values_of(store)[string_of(key)] = string_of(value);
}

void browser::store_remove(Store store, const Bytes& key) {
  values_of(store).erase(string_of(key));
}

int browser::store_keys(Store store, const Bytes& prefix) {
  std::string lines;
  for (const auto& [key, value] : values_of(store)) {
    if (key.starts_with(string_of(prefix))) lines += key + '\n';
  }
  return hand(lines);
}

bool browser::store_lasts() { return !test::storage_is_forbidden; }

void browser::set_address(const Bytes& /*address*/) {}

}  // namespace pacman::web
