#include <pacman/script.hpp>

#include <algorithm>
#include <charconv>

#include <pacman/names.hpp>
#include <pacman/text_file.hpp>

namespace pacman {
namespace {

struct NumberedTurn {
  ScriptedTurn turn;
  std::size_t line = 0;
};

/// The word at or after `at`, which moves to its start. Empty at the end of the line.
std::string_view word_from(std::string_view line, std::size_t& at) {
  at = std::min(line.find_first_not_of(" \t", at), line.size());
  return line.substr(at, line.find_first_of(" \t", at) - at);
}

ScriptedTurn parse_turn(std::string_view line, std::size_t number) {
  ScriptedTurn turn;
  std::size_t at = 0;
  std::string_view word = word_from(line, at);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), turn.tick);
  if (error == std::errc::result_out_of_range) {
    refuse(number, at + 1, tr("the tick is larger than 4294967295"));
  }
  if (end != word.data() + word.size()) {
    refuse(number, end - line.data() + 1,
           tr("found {character} in the tick; a line looks like \"300 up\"", describe(*end)));
  }

  at += word.size();
  word = word_from(line, at);
  const auto direction = parse_direction(word);
  if (!direction) refuse(number, at + 1, tr("expected up, down, left or right after the tick"));
  turn.direction = *direction;

  at += word.size();
  if (!word_from(line, at).empty()) {
    refuse(number, at + 1, tr("a line holds one turn; start a comment with '#'"));
  }
  return turn;
}

}  // namespace

std::vector<ScriptedTurn> parse_script(std::string_view text) {
  std::vector<NumberedTurn> numbered;
  LineReader reader(text, max_script_bytes);
  for (std::string_view line; reader.next(line);) {
    line = line.substr(0, line.find_first_of("#;"));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    numbered.push_back({parse_turn(line, reader.line_number()), reader.line_number()});
  }
  std::stable_sort(numbered.begin(), numbered.end(),
                   [](const auto& a, const auto& b) { return a.turn.tick < b.turn.tick; });

  std::vector<ScriptedTurn> turns;
  for (const auto& [turn, line] : numbered) {
    if (turns.empty() || turns.back().tick != turn.tick) {
      turns.push_back(turn);
    } else if (turns.back() != turn) {
      refuse(line, 1, tr("tick {tick} already has a different turn", turn.tick));
    }
  }
  return turns;
}

}  // namespace pacman
