#pragma once

// A slip in a JSON file that somebody edited should cost no more than the value that it is in.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::gui {

struct JsonFault {
  std::size_t line;
  // What is wrong there and what was done about it, as a clause.
  std::string cause;
};

struct RepairedJson {
  // Always a sound object, though it may have comments. What is kept stays on its line.
  std::string text;
  std::vector<JsonFault> faults;
};

RepairedJson repair_json(std::string text);

// Counting from 1.
std::size_t line_at(std::string_view text, std::size_t byte);

}  // namespace pacman::gui
