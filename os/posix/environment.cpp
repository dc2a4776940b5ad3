#include "os/process.hpp"

#include <string_view>

// NOLINTNEXTLINE(readability-redundant-declaration): only glibc has it in a header.
extern "C" char** environ;

namespace pacman::os {

std::map<std::string, std::string> environment() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view assignment = *entry;
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) continue;
    variables.emplace(assignment.substr(0, equals), assignment.substr(equals + 1));
  }
  return variables;
}

}  // namespace pacman::os
