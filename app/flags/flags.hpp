#pragma once

// Declares flags without including CLI11, which takes many seconds to compile.

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>

#include "protocol/time.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace pacman::app {

// The whole of `main`: --help, --version, then `declare`, the parsing, and `run`. Gives the exit
// code: 3 for UnknownRules, 2 for a bad flag or any other InputError, 1 for any other exception or
// for standard output that could not be written, each with its one sentence.
int run_program(int argc, char** argv, const std::string& name, const std::string& description,
                const std::function<void(CLI::App&)>& declare,
                const std::function<void()>& run = {});

// `run` is called once the whole line has parsed. A program with commands requires one.
CLI::App& add_command(CLI::App& program, const std::string& name, const std::string& help,
                      std::function<void()> run);

// In all of these, a name with no dashes is a positional argument. `take` may throw InputError.
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& placeholder,
                       const std::string& help, std::function<void(const std::string&)> take);
CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& placeholder,
                      const std::string& help, std::string& text);
CLI::Option* add_action(CLI::App& app, const std::string& name, const std::string& help,
                        std::function<void()> act);
CLI::Option* add_switch(CLI::App& app, const std::string& name, const std::string& help, bool& on);
// Free text: the remaining arguments, whatever they look like, joined by spaces.
CLI::Option* add_words(CLI::App& app, const std::string& name, const std::string& help,
                       std::string& text);
CLI::Option* add_seconds(CLI::App& app, std::optional<protocol::Duration>& limit);

// These may have a fraction. Throws InputError.
inline constexpr int max_seconds = 1'000'000'000;
protocol::Duration parse_seconds(const std::string& text);

// Decimal digits only: "010" is ten, and "-1" is no huge number. Throws InputError.
std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most);

template <std::integral Number>
CLI::Option* add_number(CLI::App& app, const std::string& name, const std::string& help,
                        Number& number, std::type_identity_t<Number> least,
                        std::type_identity_t<Number> most) {
  return add_value(app, name, "N", help, [&number, least, most](const std::string& text) {
    number = static_cast<Number>(parse_number(text, least, most));
  });
}

// Shown at the end of --help.
void set_footer(CLI::App& app, const std::string& text);
void require(CLI::Option* option);
// The flag may also come with no value, and then has this one.
void allow_alone(CLI::Option* option, const std::string& meaning);
void exclude(CLI::Option* one, CLI::Option* other);

}  // namespace pacman::app
