#include "client/gui/settings/json_repair.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t sound = std::string::npos;
constexpr int most_repairs = 64;
constexpr int deepest_nesting = 16;
constexpr std::size_t longest_excerpt = 40;
constexpr std::string_view blank_space = " \t\r\n";

// Follows the parser, for the sake of the byte at which it stops.
class FaultFinder : public nlohmann::json::json_sax_t {
 public:
  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool key(string_t&) override { return true; }
  bool start_object(std::size_t) override { return open('}'); }
  bool start_array(std::size_t) override { return !closers.empty() && open(']'); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t bytes_read, const std::string&,
                   const nlohmann::json::exception&) override {
    at = bytes_read - 1;
    return false;
  }

  std::size_t at = sound;
  // The brackets that would close all that is open, innermost first.
  std::string closers;
  bool began = false;

 private:
  bool open(char closer) {
    began = true;
    closers.insert(closers.begin(), closer);
    return closers.size() <= deepest_nesting;
  }
  bool close() {
    closers.erase(0, 1);
    return true;
  }
};

FaultFinder find_fault(const std::string& text) {
  FaultFinder finder;
  nlohmann::json::sax_parse(text, &finder, nlohmann::json::input_format_t::json, true, true);
  return finder;
}

// The last byte before `end` that is not blank.
std::size_t end_of_text_before(const std::string& text, std::size_t end) {
  return end == 0 ? std::string::npos : text.find_last_not_of(blank_space, end - 1);
}

class JsonRepairer {
 public:
  explicit JsonRepairer(std::string text) : result_{std::move(text), {}} {}

  RepairedJson run() && {
    for (int repairs = 0; repairs < most_repairs; ++repairs) {
      const FaultFinder fault = find_fault(text());
      if (!fault.began || fault.closers.size() > deepest_nesting) break;
      if (fault.at == sound) return std::move(result_);
      if (!(drop_comma(fault.at) || add_comma(fault.at) || close_brackets(fault) ||
            drop_value(fault.at))) {
        break;
      }
    }
    if (result_.faults.empty()) note(0, "this is not a JSON object in UTF-8");
    result_.faults.resize(1);
    result_.faults[0].cause += ". None of the file could be used";
    text() = "{}";
    return std::move(result_);
  }

 private:
  std::string& text() { return result_.text; }

  // One repair often calls for another on its line, which is no news.
  void note(std::size_t at, std::string cause) {
    const std::size_t line = line_at(text(), at);
    if (!result_.faults.empty() && result_.faults.back().line >= line) return;
    result_.faults.push_back({line, std::move(cause)});
  }

  // Keeps the change if the parser then gets past `fault`.
  bool try_change(std::size_t at, std::size_t count, std::string_view with, std::size_t fault) {
    std::string changed = std::string(text()).replace(at, count, with);
    if (find_fault(changed).at <= fault + with.size() - count) return false;
    text() = std::move(changed);
    return true;
  }

  bool drop_comma(std::size_t fault) {
    const std::size_t comma = text().rfind(',', fault);
    if (comma == std::string::npos || comma < text().find('{')) return false;
    const bool value_is_missing = text()[end_of_text_before(text(), comma)] == ':';
    if (value_is_missing || !try_change(comma, 1, " ", fault)) return false;
    // What was dropped before may have left this comma behind.
    if (!std::exchange(dropped_value_, false)) note(comma, "there is a comma too many");
    return true;
  }

  // The parser stops at the end of the string that should have had a comma before it.
  bool add_comma(std::size_t fault) {
    if (fault == 0 || fault >= text().size() || text()[fault] != '"') return false;
    const std::size_t start = text().rfind('"', fault - 1);
    if (start == std::string::npos || !try_change(start, 0, ",", fault)) return false;
    note(end_of_text_before(text(), start), "a comma is missing");
    return true;
  }

  bool close_brackets(const FaultFinder& fault) {
    if (fault.at < text().size()) return false;
    const std::size_t last = end_of_text_before(text(), text().size());
    std::string closed = text().substr(0, text()[last] == ',' ? last : last + 1);
    closed += '\n' + fault.closers;
    if (find_fault(closed).at != sound) return false;
    note(last, "the file ends before its last }");
    text() = std::move(closed);
    return true;
  }

  // Blanks all from the comma, bracket or line end before the fault to the one after it.
  bool drop_value(std::size_t fault) {
    constexpr std::string_view ends = ",}]\n";
    const bool past_it = fault >= text().size() || ends.find(text()[fault]) != std::string::npos;
    const std::size_t at = past_it ? end_of_text_before(text(), fault) : fault;
    if (at == std::string::npos || at == 0) return false;
    const std::size_t from = text().find_last_of(",{[\n", at - 1) + 1;
    const std::size_t to = std::min(text().find_first_of(ends, at + 1), text().size());
    const std::size_t first = text().find_first_not_of(blank_space, from);
    const std::string excerpt = text().substr(first, end_of_text_before(text(), to) + 1 - first);
    note(at, protocol::printable(excerpt, longest_excerpt) + " is not JSON, so it was ignored");
    text().replace(from, to - from, to - from, ' ');
    dropped_value_ = true;
    return true;
  }

  RepairedJson result_;
  bool dropped_value_ = false;
};

}  // namespace

RepairedJson repair_json(std::string text) { return JsonRepairer(std::move(text)).run(); }

std::size_t line_at(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte);
  return 1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
}

}  // namespace pacman::gui
