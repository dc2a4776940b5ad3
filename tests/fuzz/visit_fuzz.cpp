// The note that lets a window rejoin after a crash.

#include <cstdlib>

#include "client/gui/session/visit.hpp"

using namespace pacman::gui;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::optional visit = parse_visit(std::string(data, data + size));
  if (!visit) return 0;
  if (visit->names.empty()) std::abort();
  // A link grows as it is written, and may then be too long to read.
  const std::optional again = parse_visit(to_string(*visit));
  if (again && (again->names != visit->names || again->link.room != visit->link.room)) std::abort();
  return 0;
}
