#pragma once

// A setting as data, so that one declaration can serve a flag, a variable, a config file and the
// help. The functions below make the usual kinds of value; each refers to the field that it fills.

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>

#include "app/flags/flags.hpp"

namespace pacman::app {

struct Value {
  std::string placeholder;  // "N", or the choices: "on|off".
  std::string range;        // "1 to 255". Empty where the placeholder says enough.
  // Throws an InputError that says what is wrong with the text.
  std::function<void(const std::string&)> store;
};

struct Setting {
  std::string name;  // With no leading dashes.
  Value value;
  std::string default_value;  // As one would type it. If there is none, the help says what happens.
  std::string help;
};

// The help, with the range and the default.
std::string describe(const Setting& setting);

// Declares the flag `--name`.
CLI::Option* add_setting(CLI::App& app, const Setting& setting);

Value text_value(std::string& field, std::string placeholder);
Value on_or_off_value(bool& field);
Value number_value(std::uint64_t least, std::uint64_t most,
                   std::function<void(std::uint64_t)> store);

template <std::integral Number>
Value number_value(Number& field, std::type_identity_t<Number> least,
                   std::type_identity_t<Number> most) {
  return number_value(least, most,
                      [&field](std::uint64_t number) { field = static_cast<Number>(number); });
}

template <std::integral Number>
Value number_value(std::optional<Number>& field, std::type_identity_t<Number> least,
                   std::type_identity_t<Number> most) {
  return number_value(least, most,
                      [&field](std::uint64_t number) { field = static_cast<Number>(number); });
}

// `parse` turns the text into the field's type, or throws InputError.
template <typename Field, typename Parse>
Value parsed_value(Field& field, Parse parse, std::string placeholder, std::string range = "") {
  return {std::move(placeholder), std::move(range),
          [&field, parse](const std::string& text) { field = parse(text); }};
}

}  // namespace pacman::app
