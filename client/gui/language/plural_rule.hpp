#pragma once

#include <cstdint>
#include <string_view>

namespace pacman::gui {

// Which of a language's plural forms goes with `n`. The rule is the C expression of a catalogue's
// Plural-Forms, such as "n != 1". Throws InputError, whatever `n` is, if it is no such expression.
std::uint64_t plural_form(std::string_view rule, std::uint64_t n);

}  // namespace pacman::gui
