#pragma once

#include <cstdint>
#include <string>

namespace pacman::gui {

class App;

// --trace: what the window shows, as lines of JSON on standard output, whenever it changes.
class Trace {
 public:
  void report(App& app);

 private:
  std::string screen_line_;
  std::uint64_t hash_ = 0;
};

}  // namespace pacman::gui
