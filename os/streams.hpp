#pragma once

// The standard streams, where <cstdio> does not reach.

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pacman::os {

// Makes them carry UTF-8 unchanged. Call it before any file is opened: a stream that was closed
// when the program began would lend its place to the next file, and what is printed would go there.
void prepare_standard_streams();

// Says why the program ends: on standard error, or in a box where it was started without one.
void report_failure(const std::string& program, const std::string& sentence);

bool is_terminal(std::FILE* stream);

// Whether the stream goes to that file or pipe. Never true of a terminal or the null device.
bool writes_to(std::FILE* stream, const std::filesystem::path& path);

// What has arrived on standard input, which may be no text at all: it never waits. Nothing once
// the input has ended.
std::optional<std::string> take_standard_input();

// False if the write fails, or standard error is a pipe that stays full for that long. Windows
// cannot tell, and waits.
bool write_to_standard_error(std::string_view text, std::chrono::milliseconds timeout);

// Discards all that the process writes to standard error, libraries included, while it lives.
class StandardErrorSilencer {
 public:
  StandardErrorSilencer();
  ~StandardErrorSilencer();
  StandardErrorSilencer(const StandardErrorSilencer&) = delete;
  StandardErrorSilencer& operator=(const StandardErrorSilencer&) = delete;

 private:
  int saved_;
};

}  // namespace pacman::os
