#include "server/ops/settings.hpp"

#include <unistd.h>

#include <CLI/App.hpp>
#include <algorithm>
#include <cstdlib>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/version/version.hpp"
#include "protocol/text.hpp"
#include "server/ops/config_file.hpp"

namespace pacman::server {
namespace {

constexpr std::string_view variable_prefix = "PACMAN_";
constexpr std::uint64_t megabyte = 1'000'000;
constexpr int largest_limit = 1'000'000;

std::string with_default(const std::string& help, std::uint64_t value) {
  return help + " (default: " + std::to_string(value) + ")";
}

protocol::Ip parse_own_ip(const std::string& text) {
  if (const auto ip = protocol::parse_ip(text)) return *ip;
  throw InputError("\"" + text + "\" is not an IP address such as 127.0.0.1 or ::1");
}

std::uint16_t parse_port(const std::string& text) {
  return static_cast<std::uint16_t>(app::parse_number(text, 0, UINT16_MAX));
}

bool parse_on_or_off(const std::string& text) {
  const std::string word = protocol::comparable_name(text);
  if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
  if (word == "off" || word == "false" || word == "no" || word == "0") return false;
  throw InputError("\"" + text + "\" is not on or off");
}

app::LogFormat parse_log_format(const std::string& text) {
  const std::string word = protocol::comparable_name(text);
  if (word == "text") return app::LogFormat::timed;
  if (word == "json") return app::LogFormat::json;
  throw InputError("\"" + text + "\" is not text or json");
}

std::string parse_password(const std::string& text) {
  if (text.size() <= protocol::max_password_bytes && protocol::printable(text) == text) return text;
  throw InputError("a password is UTF-8 text of at most " +
                   std::to_string(protocol::max_password_bytes) +
                   " bytes, with no control characters");
}

std::string variable_for(const CLI::Option& option) {
  std::string name(variable_prefix);
  for (const char letter : option.get_single_name()) {
    name += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

// Empty counts as unset, which is what a compose file makes of a missing one.
std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

// Takes the value as if it had come with the flag, but blames `source` for a bad one.
void apply(CLI::Option& option, const std::string& value, const std::string& source) {
  try {
    option.clear();
    option.add_result(value)->run_callback();
  } catch (const InputError& error) {
    std::string_view cause = error.what();
    if (cause.starts_with(option.get_name())) cause.remove_prefix(option.get_name().size());
    throw InputError(source + std::string(cause));
  }
}

std::optional<std::uint16_t> agones_port() {
  const std::string name = "AGONES_SDK_HTTP_PORT";
  if (variable(name).empty()) return std::nullopt;
  try {
    return parse_port(variable(name));
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace

void SettingsReader::declare(CLI::App& program) {
  const std::vector<CLI::Option*> built_in = program.get_options();
  app::add_game_flags(program, game_);
  declare_network(program);
  declare_limits(program);
  declare_storage(program);
  declare_monitoring(program);
  app::add_seconds(program, settings_.lifetime);
  app::add_text(program, "--config", "FILE", "A file of \"key = value\" lines", config_file_);

  options_ = program.get_options();
  options_.erase(options_.begin(), options_.begin() + std::ssize(built_in));
  program.footer(
      "The game's flags set up the default room. Each flag is also a variable and a config key:\n"
      "--data-dir is PACMAN_DATA_DIR and data-dir. Flag beats variable beats file.");
}

void SettingsReader::declare_network(CLI::App& program) {
  app::add_value(program, "--bind", "IP", "The address to listen on (default: all, IPv4 and IPv6)",
                 [this](const std::string& text) { settings_.bind = parse_own_ip(text); });
  app::add_value(program, "--port", "N",
                 with_default("The UDP port; 0 takes any free one", settings_.port),
                 [this](const std::string& text) { settings_.port = parse_port(text); });
  app::add_value(program, "--name", "TEXT",
                 "The name that players see (default: " + settings_.server.name + ")",
                 [this](const std::string& text) {
                   settings_.server.name =
                       protocol::require_name(text, "the name", protocol::max_server_name_length);
                 });
  app::add_value(
      program, "--password", "TEXT", "Needed for everything but status (default: none)",
      [this](const std::string& text) { settings_.server.password = parse_password(text); });
}

void SettingsReader::declare_limits(CLI::App& program) {
  const auto add = [&](const char* flag, const char* help, int& limit, int least) {
    app::add_number(program, flag, with_default(help, limit), limit, least, largest_limit);
  };
  Config& server = settings_.server;
  add("--max-rooms", "Rooms, the default one included", server.max_rooms, 1);
  add("--max-clients", "Players and spectators together", server.max_clients, 1);
  add("--max-per-address", "Clients from one IP address; 0 is no limit", server.max_per_address, 0);
}

void SettingsReader::declare_storage(CLI::App& program) {
  StorageOptions& storage = settings_.storage;
  app::add_text(program, "--data-dir", "DIR",
                "For the key, scores, bans and replays (default: ~/.local/share/pacman)",
                settings_.data_dir);
  app::add_value(program, "--replays", "on|off", "Record every game (default: on)",
                 [&](const std::string& text) { storage.record_replays = parse_on_or_off(text); });
  app::add_value(program, "--replay-quota-mb", "N",
                 with_default("Disk space for replays", storage.replay_quota_bytes / megabyte),
                 [&](const std::string& text) {
                   storage.replay_quota_bytes =
                       app::parse_number(text, 1, largest_limit) * megabyte;
                 });
}

void SettingsReader::declare_monitoring(CLI::App& program) {
  app::add_value(program, "--metrics-port", "N",
                 "The TCP port for /metrics and /healthz; 0 takes any free one (default: none)",
                 [this](const std::string& text) { settings_.metrics_port = parse_port(text); });
  app::add_value(program, "--metrics-bind", "IP",
                 "The address for those (default: " + to_string(settings_.metrics_bind) + ")",
                 [this](const std::string& text) { settings_.metrics_bind = parse_own_ip(text); });
  app::add_value(
      program, "--log-format", "text|json", "How log lines look (default: text)",
      [this](const std::string& text) { settings_.log_format = parse_log_format(text); });
}

Settings SettingsReader::read() {
  // CLI11 would let the file beat a variable, so all three are applied here, the weakest first.
  std::vector<std::pair<CLI::Option*, std::string>> flags;
  for (CLI::Option* option : options_) {
    if (option->count() > 0) flags.emplace_back(option, option->results().back());
  }
  if (config_file_.empty()) config_file_ = variable(variable_for(*find("config")));
  if (!config_file_.empty()) apply_file(config_file_);
  apply_variables();
  for (const auto& [option, value] : flags) apply(*option, value, option->get_name());

  if (settings_.data_dir.empty()) settings_.data_dir = app::data_folder();
  settings_.agones_port = agones_port();
  settings_.server.version = app::version();
  settings_.server.default_game = app::load_game(game_);
  return settings_;
}

void SettingsReader::apply_file(const std::string& path) {
  const std::string text = app::read_file(path, max_config_bytes);
  try {
    for (const ConfigEntry& entry : parse_config(text)) {
      const std::string line = "line " + std::to_string(entry.line) + ": ";
      CLI::Option* option = entry.key == "config" ? nullptr : find(entry.key);
      if (option == nullptr) throw InputError(line + "unknown key \"" + entry.key + "\"");
      apply(*option, entry.value, line + entry.key);
    }
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

void SettingsReader::apply_variables() {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view assignment = *entry;
    if (!assignment.starts_with(variable_prefix)) continue;
    const std::string name(assignment.substr(0, assignment.find('=')));
    const auto option = std::find_if(options_.begin(), options_.end(),
                                     [&](const auto* each) { return variable_for(*each) == name; });
    if (option == options_.end()) {
      settings_.unknown_variables.push_back(name);
    } else if (!variable(name).empty()) {
      apply(**option, variable(name), name);
    }
  }
}

CLI::Option* SettingsReader::find(const std::string& key) const {
  const auto option = std::find_if(options_.begin(), options_.end(), [&](const auto* each) {
    return each->get_single_name() == key;
  });
  return option == options_.end() ? nullptr : *option;
}

}  // namespace pacman::server
