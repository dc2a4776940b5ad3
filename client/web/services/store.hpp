#pragma once

// What the browser keeps for the page, as values under keys.

#include <optional>
#include <string>
#include <vector>

#include "client/web/browser.hpp"

namespace pacman::web {

class Store {
 public:
  explicit constexpr Store(browser::Store which) : which_(which) {}

  std::optional<std::string> read(const std::string& key) const;
  // 0 if there is none.
  std::size_t size_of(const std::string& key) const;
  // It can be read back at once. If it cannot be made to last, an `Unsaved` is reported later.
  void write(const std::string& key, const browser::Bytes& value) const {
    browser::store_write(which_, key, value);
  }
  void remove(const std::string& key) const { browser::store_remove(which_, key); }
  // In order.
  std::vector<std::string> keys_starting(const std::string& prefix) const;
  // Copies a damaged value, never over an earlier copy.
  void set_aside(const std::string& key) const;

 private:
  browser::Store which_;
};

// Every tab shares the first. The second outlasts a reload, and ends with its tab.
inline constexpr Store lasting_store(browser::Store::lasting);
inline constexpr Store tab_store(browser::Store::this_tab);

}  // namespace pacman::web
