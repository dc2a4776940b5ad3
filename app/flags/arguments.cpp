#include "app/flags/arguments.hpp"

#include <CLI/App.hpp>

namespace pacman::app {
namespace {

using Words = std::span<const std::string>;

const CLI::Option* flag_named_by(const CLI::App& command, const std::string& word) {
  if (!word.starts_with('-')) return nullptr;
  return command.get_option_no_throw(word.substr(0, word.find('=')));
}

bool takes_value(const CLI::Option* flag) {
  return flag != nullptr && flag->get_items_expected_min() > 0;
}

// Moves the first of `words` to `out`, with its value if it is a flag that takes one.
void move_first(const CLI::App& command, Words& words, std::vector<std::string>& out) {
  const std::string& word = words.front();
  const bool has_value = takes_value(flag_named_by(command, word));
  const std::size_t equals = word.find('=');
  words = words.subspan(1);

  out.push_back(has_value ? word.substr(0, equals) : word);
  if (has_value && equals != std::string::npos) {
    out.push_back(word.substr(equals + 1));
  } else if (has_value && !words.empty()) {
    out.push_back(words.front());
    words = words.subspan(1);
  }
}

bool are_all_flags(const CLI::App& command, Words words) {
  for (std::vector<std::string> skipped; !words.empty(); move_first(command, words, skipped)) {
    const CLI::Option* flag = flag_named_by(command, words.front());
    if (flag == nullptr || flag == command.get_help_ptr()) return false;
  }
  return true;
}

// The command's own flags may follow the text, unless the text began with `--`.
void move_free_text(const CLI::App& command, Words words, std::vector<std::string>& out) {
  const bool all_is_text = words.size() > 1 && words.front() == "--";
  if (all_is_text) words = words.subspan(1);
  std::string text = words.front();
  for (words = words.subspan(1); !words.empty(); words = words.subspan(1)) {
    if (!all_is_text && are_all_flags(command, words)) break;
    text.append(" ").append(words.front());
  }
  while (!words.empty()) move_first(command, words, out);
  out.insert(out.end(), {"--", text});
}

}  // namespace

void take_free_text(CLI::App& command) { command.positionals_at_end(); }

std::vector<std::string> disambiguate(const CLI::App& program, Words arguments) {
  std::vector<std::string> out;
  const CLI::App* command = &program;
  while (!arguments.empty()) {
    const std::string& word = arguments.front();
    if (command->get_positionals_at_end() && flag_named_by(*command, word) == nullptr) {
      move_free_text(*command, arguments, out);
      break;
    }
    if (word == "--") {
      out.insert(out.end(), arguments.begin(), arguments.end());
      break;
    }
    move_first(*command, arguments, out);
    const auto named =
        command->get_subcommands([&](const CLI::App* each) { return each->check_name(word); });
    if (!named.empty()) command = named.front();
  }
  return out;
}

}  // namespace pacman::app
