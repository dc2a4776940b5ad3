#include "server/ops/settings_reader.hpp"

#include <algorithm>
#include <cctype>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "app/flags/game_flags.hpp"
#include "app/version/version.hpp"
#include "os/user.hpp"
#include "server/ops/config_file.hpp"

namespace pacman::server {
namespace {

using SettingsTable = std::vector<app::Setting>;

constexpr std::string_view variable_prefix = "PACMAN_";
constexpr const char* agones_variable = "AGONES_SDK_HTTP_PORT";

std::string variable_for(std::string_view setting_name) {
  std::string name(variable_prefix);
  for (const char letter : setting_name) {
    name += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

std::string value_or_empty(const TypedValues& values, const std::string& name) {
  const auto found = values.find(name);
  return found != values.end() ? found->second : "";
}

void store(const app::Value& value, const std::string& text, const std::string& source) {
  try {
    value.store(text);
  } catch (const InputError& error) {
    throw InputError(source + ": " + error.what());
  }
}

// An empty variable counts as unset, since that is what a compose file makes of a missing one.
void store_variable(const app::Value& value, const TypedValues& environment,
                    const std::string& name) {
  const std::string text = value_or_empty(environment, name);
  if (!text.empty()) store(value, text, name);
}

void store_defaults(const SettingsTable& table) {
  for (const app::Setting& setting : table) {
    if (!setting.default_value.empty()) setting.value.store(setting.default_value);
  }
}

void store_file(const SettingsTable& table, const std::string& path) {
  const std::string text = app::read_file(path, max_config_bytes);
  try {
    for (const ConfigEntry& entry : parse_config(text)) {
      const std::string line = "line " + std::to_string(entry.line) + ": ";
      const auto setting = std::find_if(table.begin(), table.end(), [&](const app::Setting& each) {
        return each.name == entry.key;
      });
      if (setting == table.end() || entry.key == "config") {
        throw InputError(line + "unknown key \"" + entry.key + "\"");
      }
      store(setting->value, entry.value, line + entry.key);
    }
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

void store_variables(const SettingsTable& table, const TypedValues& environment) {
  for (const app::Setting& setting : table) {
    store_variable(setting.value, environment, variable_for(setting.name));
  }
}

void store_flags(const SettingsTable& table, const TypedValues& flags) {
  for (const app::Setting& setting : table) {
    const auto flag = flags.find(setting.name);
    if (flag != flags.end()) store(setting.value, flag->second, "--" + setting.name);
  }
}

std::vector<std::string> unknown_variables(const SettingsTable& table, TypedValues environment) {
  for (const app::Setting& setting : table) environment.erase(variable_for(setting.name));
  std::vector<std::string> unknown;
  for (const auto& [name, value] : environment) {
    if (name.starts_with(variable_prefix) && !value.empty()) unknown.push_back(name);
  }
  return unknown;
}

Blocklist read_blocklist(const std::string& path) {
  if (path.empty()) return {};
  const std::string text = app::read_file(path, Blocklist::max_bytes);
  try {
    return Blocklist(text);
  } catch (const InputError& error) {
    throw InputError(path + ": " + error.what());
  }
}

void check_open_port(const ServerSettings& settings) {
  const std::optional<protocol::Ip>& bind = settings.bind;
  if (!settings.access.open_port || !bind || *bind == protocol::Ip{}) return;
  if (bind->is_v4() && protocol::reach_of(*bind) != protocol::Reach::this_machine) return;
  throw InputError("open-port does not go with bind " + to_string(*bind) +
                   ", since a router forwards only to an IPv4 address on its network");
}

}  // namespace

void declare_flags(CLI::App& program, TypedValues& flags) {
  ServerSettings unused;
  for (app::Setting& setting : settings_table(unused)) {
    setting.value.store = [&flags, name = setting.name](const std::string& text) {
      flags[name] = text;
    };
    CLI::Option* const flag = app::add_setting(program, setting);
    if (setting.value.placeholder == "on|off") app::allow_alone(flag, "on");
    if (setting.name == "daily") app::allow_alone(flag, "today");
  }
  app::set_footer(
      program,
      "The flags from --rules on set up the default room. Each flag is also a variable and a\n"
      "config key: --data-dir is PACMAN_DATA_DIR and data-dir. Flag beats variable beats file.");
}

ServerSettings read_settings(const TypedValues& flags, const TypedValues& environment) {
  ServerSettings settings;
  const SettingsTable table = settings_table(settings);
  std::string file = value_or_empty(flags, "config");
  if (file.empty()) file = value_or_empty(environment, variable_for("config"));

  store_defaults(table);
  if (!file.empty()) store_file(table, file);
  store_variables(table, environment);
  store_flags(table, flags);

  store_variable(app::number_value(settings.monitoring.agones_port, 0, UINT16_MAX), environment,
                 agones_variable);
  check_open_port(settings);
  settings.unknown_variables = unknown_variables(table, environment);
  if (settings.data_dir.empty()) settings.data_dir = os::data_folder().string();
  settings.server.version = app::version();
  settings.server.has_front_door = true;
  settings.server.blocked_words = read_blocklist(settings.blocked_words_file);
  settings.server.default_game = app::load_game(settings.server.default_game);
  return settings;
}

}  // namespace pacman::server
