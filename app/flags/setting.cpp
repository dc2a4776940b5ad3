#include "app/flags/setting.hpp"

#include <pacman/input_error.hpp>

#include "protocol/text.hpp"

namespace pacman::app {
namespace {

bool parse_on_or_off(const std::string& text) {
  const std::string word = protocol::comparable_name(text);
  if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  throw InputError("\"" + text + "\" is not on or off");
}

}  // namespace

std::string describe(const Setting& setting) {
  std::string details = setting.value.range;
  if (!setting.default_value.empty()) {
    details += (details.empty() ? "default: " : "; default: ") + setting.default_value;
  }
  return details.empty() ? setting.help : setting.help + " (" + details + ")";
}

CLI::Option* add_setting(CLI::App& app, const Setting& setting) {
  return add_value(app, "--" + setting.name, setting.value.placeholder, describe(setting),
                   setting.value.store);
}

Value text_value(std::string& field, std::string placeholder) {
  return {std::move(placeholder), "", [&field](const std::string& text) { field = text; }};
}

Value on_or_off_value(bool& field) { return parsed_value(field, parse_on_or_off, "on|off"); }

Value number_value(std::uint64_t least, std::uint64_t most,
                   std::function<void(std::uint64_t)> store) {
  return {"N", std::to_string(least) + " to " + std::to_string(most),
          [least, most, store = std::move(store)](const std::string& text) {
            store(parse_number(text, least, most));
          }};
}

}  // namespace pacman::app
