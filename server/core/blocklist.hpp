// The words that a host does not allow in names, rooms and chat.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pacman::server {

class Blocklist {
 public:
  static constexpr std::size_t max_bytes = 200'000;

  Blocklist() = default;
  // One word or phrase to a line, and # begins a comment. Throws InputError.
  explicit Blocklist(std::string_view file);

  // Whatever the letter case or accents.
  bool blocks(std::string_view text) const;

 private:
  std::vector<std::string> words_;
};

}  // namespace pacman::server
