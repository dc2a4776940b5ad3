#include "client/web/services/store.hpp"

#include <algorithm>

namespace pacman::web {

std::optional<std::string> Store::read(const std::string& key) const {
  return browser::take_handed(browser::store_read(which_, key));
}

std::size_t Store::size_of(const std::string& key) const {
  return static_cast<std::size_t>(std::max(browser::store_read(which_, key), 0));
}

std::vector<std::string> Store::keys_starting(const std::string& prefix) const {
  const std::string lines = browser::take_handed(browser::store_keys(which_, prefix)).value_or("");
  std::vector<std::string> keys;
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view key = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(key.size() + 1, rest.size()));
    keys.emplace_back(key);
  }
  std::ranges::sort(keys);
  return keys;
}

void Store::set_aside(const std::string& key) const {
  std::string aside = key + ".damaged";
  for (int number = 2; read(aside); ++number) aside = key + ".damaged-" + std::to_string(number);
  write(aside, read(key).value_or(""));
}

}  // namespace pacman::web
