#include "app/flags/flags.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <sstream>
#include <system_error>

#include <pacman/input_error.hpp>

#include "app/flags/arguments.hpp"
#include "app/version/version.hpp"
#include "os/process.hpp"
#include "os/streams.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/text.hpp"

namespace pacman::app {
namespace {

constexpr int run_time_failure = 1;
constexpr int bad_input = 2;
constexpr int unknown_rules = 3;

int complain(const std::string& program, const std::string& sentence, int exit_code) {
  os::report_failure(program, protocol::printable(sentence));
  return exit_code;
}

std::optional<std::uint64_t> as_whole_number(const std::string& text) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

// By a stream, as libc++'s std::from_chars reads no fractions.
std::optional<double> as_fraction(const std::string& text) {
  double number = 0;
  std::istringstream stream(text);
  if (!(stream >> std::noskipws >> number) || !stream.eof()) return std::nullopt;
  return number;
}

// False if the arguments asked only for the help or the version, which has then been printed.
bool parse_arguments(CLI::App& program, const std::vector<std::string>& arguments) {
  std::vector<std::string> last_first = disambiguate(program, arguments);
  std::reverse(last_first.begin(), last_first.end());
  try {
    program.parse(last_first);
    return true;
  } catch (const CLI::Success& help_or_version) {
    program.exit(help_or_version);
    return false;
  }
}

void finish_output() {
  if (std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write the output");
}

}  // namespace

int run_program(int argc, char** argv, const std::string& name, const std::string& description,
                const std::function<void(CLI::App&)>& declare, const std::function<void()>& run) {
  os::prepare_standard_streams();
  os::use_fine_timers();
  CLI::App program(description, name);
  try {
    program.set_version_flag("--version", name + " " + std::string(version()));
    program.option_defaults()->take_last();
    declare(program);
    if (parse_arguments(program, {argv + std::min(argc, 1), argv + argc}) && run) run();
    finish_output();
    return 0;
  } catch (const CLI::ParseError& error) {
    return complain(name, std::string(error.what()) + " (see --help)", bad_input);
  } catch (const protocol::UnknownRules& error) {
    return complain(name, error.what(), unknown_rules);
  } catch (const InputError& error) {
    return complain(name, error.what(), bad_input);
  } catch (const std::exception& error) {
    return complain(name, error.what(), run_time_failure);
  }
}

CLI::App& add_command(CLI::App& program, const std::string& name, const std::string& help,
                      std::function<void()> run) {
  program.require_subcommand(1);
  return *program.add_subcommand(name, help)->callback(std::move(run));
}

CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& placeholder,
                       const std::string& help, std::function<void(const std::string&)> take) {
  const auto take_or_name_the_flag = [name, take = std::move(take)](const std::string& text) {
    try {
      take(text);
    } catch (const InputError& error) {
      throw InputError(name + ": " + error.what());
    }
  };
  CLI::Option* option = app.add_option_function<std::string>(name, take_or_name_the_flag, help);
  if (option->get_positional()) option->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  return option->type_name(placeholder);
}

CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& placeholder,
                      const std::string& help, std::string& text) {
  return add_value(app, name, placeholder, help,
                   [&text](const std::string& given) { text = given; });
}

CLI::Option* add_action(CLI::App& app, const std::string& name, const std::string& help,
                        std::function<void()> act) {
  return app.add_flag_callback(name, std::move(act), help);
}

CLI::Option* add_switch(CLI::App& app, const std::string& name, const std::string& help, bool& on) {
  return app.add_flag(name, on, help);
}

CLI::Option* add_words(CLI::App& app, const std::string& name, const std::string& help,
                       std::string& text) {
  take_free_text(app);
  return add_text(app, name, "", help, text);
}

CLI::Option* add_seconds(CLI::App& app, std::optional<protocol::Duration>& limit) {
  return add_value(app, "--seconds", "N", "End cleanly after this many seconds",
                   [&limit](const std::string& text) { limit = parse_seconds(text); });
}

protocol::Duration parse_seconds(const std::string& text) {
  const std::optional<double> seconds = as_fraction(text);
  if (!seconds || !(*seconds >= 0 && *seconds <= max_seconds)) {
    throw InputError("\"" + text + "\" is not a number of seconds from 0 to " +
                     std::to_string(max_seconds));
  }
  return std::chrono::duration_cast<protocol::Duration>(std::chrono::duration<double>(*seconds));
}

std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> number = as_whole_number(text);
  if (!number || *number < least || *number > most) {
    throw InputError("\"" + text + "\" is not a whole number from " + std::to_string(least) +
                     " to " + std::to_string(most));
  }
  return *number;
}

void set_footer(CLI::App& app, const std::string& text) { app.footer(text); }
void require(CLI::Option* option) { option->required(); }
void allow_alone(CLI::Option* option, const std::string& meaning) {
  option->expected(0, 1)->default_str(meaning);
}
void exclude(CLI::Option* one, CLI::Option* other) { one->excludes(other); }

}  // namespace pacman::app
