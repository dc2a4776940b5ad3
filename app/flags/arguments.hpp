#pragma once

// CLI11 reads two things differently from how people mean them, and has no option for either: it
// gives `--password=` the next argument as its value, and it acts on `--`, `++` and flags in the
// middle of free text. So the arguments are first rewritten into a form that it cannot misread.

#include <span>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace pacman::app {

// Marks a command whose one positional argument is free text, of any number of words.
void take_free_text(CLI::App& command);

// `arguments` does not include the program's name.
std::vector<std::string> disambiguate(const CLI::App& program,
                                      std::span<const std::string> arguments);

}  // namespace pacman::app
