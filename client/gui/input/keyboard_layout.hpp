#pragma once

// A key is known by its place, which is named for what a US keyboard has there: the place "W" is
// the Z of a French keyboard and the Ц of a Russian one. Keys that type nothing have names of their
// own, such as "Left" and "F11".

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::gui {

// What is at each place on the player's keyboard. An empty one is a US keyboard.
struct KeyboardLayout {
  std::string label_at(std::string_view place) const;
  // The key that types it, or else the place of that name.
  std::string place_of(std::string_view symbol) const;

  // By place: the key's label, and then whatever else it types, the most usual first.
  std::map<std::string, std::vector<std::string>, std::less<>> symbols;
};

// Our name for a key, however a person spells it: "space", "page up", "esc", "w", "é".
std::optional<std::string> key_named(std::string_view spelling);

}  // namespace pacman::gui
