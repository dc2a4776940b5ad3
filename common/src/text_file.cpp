#include <pacman/text_file.hpp>

#include <algorithm>

#include <pacman/input_error.hpp>

namespace pacman {

void refuse(std::size_t line, std::size_t column, const Sentence& cause) {
  throw InputError(tr("line {line}, column {column}: {cause}", line, column, cause));
}

LineReader::LineReader(std::string_view text, std::size_t max_bytes) : rest_(text) {
  if (text.size() > max_bytes) {
    refuse(1, 1, tr("the file is larger than {size} KiB", max_bytes / 1024));
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    refuse(1, 1, tr("the file is in UTF-16; save it as UTF-8"));
  }
  if (text.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
}

bool LineReader::next(std::string_view& line) {
  if (rest_.empty()) return false;
  line = rest_.substr(0, rest_.find_first_of("\r\n"));
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
  ++line_number_;
  return true;
}

Sentence describe(char mark) {
  const auto byte = static_cast<unsigned char>(mark);
  if (mark == '\t') return tr("a tab");
  if (byte >= 0x80) return tr("a character that is not plain ASCII");
  if (byte < ' ' || byte == 0x7F) return tr("control character {code}", int{byte});
  return std::string{'\'', mark, '\''};
}

}  // namespace pacman
