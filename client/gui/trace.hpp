#pragma once

#include <cstdint>
#include <string>

namespace pacman::gui {

class Context;

// --trace: what the window shows, as lines of JSON, whenever it changes.
class Trace {
 public:
  // Those for what has changed since the last call, each with its newline.
  std::string new_lines(const Context& context);

 private:
  std::string screen_line_;
  std::uint64_t hash_ = 0;
};

}  // namespace pacman::gui
