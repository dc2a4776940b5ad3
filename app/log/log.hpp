#pragma once

// The log of all three programs, on standard error.

#include <cstdint>
#include <string_view>

namespace pacman::app {

enum class LogFormat : std::uint8_t { plain, timed, json };

// Call it before any thread starts. The default is `plain`: the sentence alone. From then on a
// thread of its own writes the lines, and no caller waits for a slow reader.
void set_log_format(LogFormat format);

// One line on standard error, from any thread. Whatever the text holds, it stays one line.
void log_info(std::string_view text);
void log_warning(std::string_view text);
void log_error(std::string_view text);

}  // namespace pacman::app
