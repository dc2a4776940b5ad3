#pragma once

#include <cstddef>
#include <string_view>

#include <pacman/sentence.hpp>

namespace pacman {

/// Throws InputError. Lines and columns count from 1.
[[noreturn]] void refuse(std::size_t line, std::size_t column, const Sentence& cause);

/// Hands out a file's lines alike whichever editor saved it: LF, CRLF or CR, with or without a
/// byte-order mark.
class LineReader {
 public:
  /// Refuses a file of more than `max_bytes`, and one in UTF-16.
  LineReader(std::string_view text, std::size_t max_bytes);

  /// False at the end.
  bool next(std::string_view& line);
  std::size_t line_number() const { return line_number_; }

 private:
  std::string_view rest_;
  std::size_t line_number_ = 0;
};

/// Names a byte for a message without ever putting a control character in it.
Sentence describe(char mark);

}  // namespace pacman
