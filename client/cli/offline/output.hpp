#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace pacman::cli {

/// A line of results on standard output. These throw std::system_error if it cannot be written.
void print_line(std::string_view line);
void flush_output();

/// A line on standard error that rewrites itself, when that is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void show(std::string_view text);
  void clear();

 private:
  bool terminal_;
  bool showing_ = false;
};

/// A file written as it goes, so that an interrupted run leaves all but its last moment.
class GrowingFile {
 public:
  /// Throws InputError.
  explicit GrowingFile(std::string path);
  /// Throws std::system_error.
  void append(std::span<const std::uint8_t> bytes);

 private:
  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace pacman::cli
