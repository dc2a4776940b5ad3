#include "client/gui/settings/settings.hpp"

#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>

#include "protocol/address.hpp"
#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr int max_depth = 16;
constexpr std::size_t max_recent_servers = 5;

Json parse_document(const std::string& text) {
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > max_depth) throw InputError("it is nested too deeply");
    return true;
  };
  Json document = Json::parse(text, shallow, false, true);
  if (!document.is_object()) throw InputError("it is not a JSON object");
  return document;
}

template <typename Value>
void read(const Json& object, const std::string& key, Value& value) {
  try {
    value = object.value(key, value);
  } catch (const Json::exception&) {
    throw InputError("\"" + key + "\" is of the wrong type");
  }
}

Settings settings_in(const Json& document) {
  Settings settings;
  read(document, "name", settings.name);
  read(document, "fullscreen", settings.fullscreen);
  read(document, "colour_blind", settings.colour_blind);
  read(document, "reduced_flashing", settings.reduced_flashing);
  settings.name = protocol::printable(settings.name, protocol::max_name_length);

  double volume = settings.volume;
  read(document, "volume", volume);
  settings.volume = static_cast<int>(std::clamp(volume, 0.0, 100.0));

  std::map<std::string, std::string> keys;
  read(document, "keys", keys);
  for (const Bindable& bindable : bindables) {
    std::string key = keys[std::string(bindable.id)];
    if (key.size() == 1 && key[0] >= 'a' && key[0] <= 'z') key[0] += 'A' - 'a';
    settings.keys.bind(bindable.command, protocol::printable(key, protocol::max_name_length));
  }

  std::vector<std::string> servers;
  read(document, "recent_servers", servers);
  for (auto server = servers.rbegin(); server != servers.rend(); ++server) {
    settings.remember_server(to_string(protocol::parse_host_and_port(*server)));
  }
  return settings;
}

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  recent_servers.resize(std::min(recent_servers.size(), max_recent_servers));
}

std::string Settings::player_name() const { return protocol::clean_name(name).value_or("Player"); }

LoadedSettings load_settings(SettingsFile& file) {
  std::string notice;
  try {
    const std::optional<std::string> text = file.read();
    return {text ? settings_in(parse_document(*text)) : Settings()};
  } catch (const InputError& error) {
    notice = "The settings could not be read (" + std::string(error.what()) + ")";
  }
  try {
    return {{}, notice + ", so the file was set aside as " + file.set_aside() + "."};
  } catch (const std::runtime_error& error) {
    return {{}, notice + ", nor set aside (" + error.what() + ")."};
  }
}

void save_settings(SettingsFile& file, const Settings& settings) {
  Json document = {{"format", format}};
  try {
    const Json stored = parse_document(file.read().value_or("{}"));
    settings_in(stored);
    document.update(stored);
  } catch (const InputError&) {
    file.set_aside();
  }
  document["name"] = settings.name;
  document["volume"] = settings.volume;
  document["fullscreen"] = settings.fullscreen;
  document["colour_blind"] = settings.colour_blind;
  document["reduced_flashing"] = settings.reduced_flashing;
  for (const Bindable& bindable : bindables) {
    document["keys"][std::string(bindable.id)] = settings.keys.key_for(bindable.command);
  }
  document["recent_servers"] = settings.recent_servers;
  file.write(document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace pacman::gui
