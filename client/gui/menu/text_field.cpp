#include "client/gui/menu/text_field.hpp"

#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; }

// Pasted text loses the spaces and line ends that were copied along with it.
std::string cleaned(std::string text) {
  std::erase_if(text, is_control);
  if (character_count(text) <= 1) return text;
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

bool is_typing(const Input& input) {
  return !cleaned(input.text).empty() || input.key.size() == 1 || input.key == "Space";
}

std::size_t stop_before(const TextField& field) {
  const std::vector stops = caret_stops(field.text);
  return field.caret == 0 ? 0 : *(std::lower_bound(stops.begin(), stops.end(), field.caret) - 1);
}

std::size_t stop_after(const TextField& field) {
  const std::vector stops = caret_stops(field.text);
  return *std::upper_bound(stops.begin(), stops.end() - 1, field.caret);
}

void erase_between(TextField& field, std::size_t from, std::size_t to) {
  field.text.erase(from, to - from);
  field.caret = from;
}

// As much of it as fits. What is there already is never pushed out.
void insert_at_caret(TextField& field, std::string_view added) {
  const std::size_t room = field.longest - std::min(field.longest, character_count(field.text));
  std::string_view fitting;
  for (const std::size_t stop : caret_stops(added)) {
    if (character_count(added.substr(0, stop)) > room) break;
    fitting = added.substr(0, stop);
  }
  field.text.insert(field.caret, fitting);
  field.caret += fitting.size();
}

// A pad writes as on an arcade's score table: right adds a character, left takes one away, and the
// shoulder buttons turn the last one like a dial.
void edit_by_pad(TextField& field, Command command) {
  constexpr std::string_view dial =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -_[]:.0123456789";
  const std::size_t start = stop_before(field);
  const std::string last = field.text.substr(start, field.caret - start);
  if (command != Command::right) erase_between(field, start, field.caret);
  if (command == Command::left) return;

  const std::size_t place = last.empty() ? std::string::npos : dial.find(last);
  if (command == Command::right && !last.empty()) return insert_at_caret(field, last);
  if (place == std::string::npos) return insert_at_caret(field, "a");
  const std::size_t turned = place + (command == Command::next ? 1 : dial.size() - 1);
  insert_at_caret(field, dial.substr(turned % dial.size(), 1));
}

}  // namespace

bool TextField::takes(const Input& input) {
  const Command command = input.command;
  if (command == Command::left || command == Command::right) return true;
  if (input.replaces) return true;
  if (input.from_pad()) return command == Command::previous || command == Command::next;
  return is_typing(input) || command == Command::erase || input.key == "Home" ||
         input.key == "End" || input.key == "Delete";
}

void TextField::edit(const Input& input) {
  caret = std::min(caret, text.size());
  if (input.replaces) {
    // Not `cleaned`, as a space at its end is the start of the next word.
    std::string whole = input.text;
    std::erase_if(whole, is_control);
    erase_between(*this, 0, text.size());
    insert_at_caret(*this, whole);
  } else if (input.from_pad()) {
    edit_by_pad(*this, input.command);
  } else if (is_typing(input)) {
    insert_at_caret(*this, cleaned(input.text));
  } else if (input.key == "Home" || input.key == "End") {
    caret = input.key == "Home" ? 0 : text.size();
  } else if (input.key == "Delete") {
    erase_between(*this, caret, stop_after(*this));
  } else if (input.command == Command::erase) {
    erase_between(*this, stop_before(*this), caret);
  } else {
    caret = input.command == Command::left ? stop_before(*this) : stop_after(*this);
  }
}

std::vector<std::size_t> caret_stops(std::string_view utf8) {
  std::vector<std::size_t> stops = grapheme_ends(utf8);
  stops.insert(stops.begin(), 0);
  return stops;
}

}  // namespace pacman::gui
