// The note that lets a window rejoin after a crash.

#include <cstdlib>

#include "client/gui/session/bookmark.hpp"

using namespace pacman::gui;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::optional bookmark = parse_bookmark(std::string(data, data + size));
  if (!bookmark) return 0;
  if (bookmark->names.empty()) std::abort();
  // A link grows as it is written, and may then be too long to read.
  const std::optional again = parse_bookmark(to_string(*bookmark));
  if (again && (again->names != bookmark->names || again->link.room != bookmark->link.room))
    std::abort();
  return 0;
}
