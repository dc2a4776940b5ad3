#include "client/gui/settings/settings.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "client/gui/settings/game_json.hpp"
#include "client/gui/settings/json_repair.hpp"
#include "protocol/address.hpp"
#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr std::size_t max_recent_servers = 5;

constexpr std::size_t longest_quote = 40;

Json parse_repaired(const RepairedJson& repaired) {
  return Json::parse(repaired.text, nullptr, true, true);
}

std::string notice_at(std::size_t line, const std::string& cause) {
  return "settings.json, line " + std::to_string(line) + ": " + cause + ".";
}

Json document_of(const Settings& settings) {
  Json document = {{"name", settings.name},
                   {"volume", settings.volume},
                   {"fullscreen", settings.fullscreen},
                   {"colour_blind", settings.colour_blind},
                   {"reduced_flashing", settings.reduced_flashing}};
  for (const Bindable& bindable : bindables) {
    document["keys"][std::string(bindable.id)] = settings.keys.binding_of(bindable.command);
  }
  document["recent_servers"] = settings.recent_servers;
  document["gamepads"] = settings.gamepads;
  document["gamepad_buttons"] = Json::object();
  for (const auto& [model, buttons] : settings.pad_buttons.chosen) {
    for (const PadBindable& bindable : pad_bindables) {
      if (!buttons.contains(bindable.command)) continue;
      document["gamepad_buttons"][model][std::string(bindable.id)] = buttons.at(bindable.command);
    }
  }
  document["other_names"] = settings.other_names;
  document["chat"] = settings.chat;
  document["game"] = game_json(settings.game);
  return document;
}

// Reads each value by itself, so that a bad one loses nothing else.
class SettingsReader {
 public:
  SettingsReader(const std::string& text, LoadedSettings& loaded)
      : text_(text), settings_(loaded.settings), notices_(loaded.notices) {}

  void read(const Json& document) {
    from_later_release_ = document.value("format", Json(format)) != format;
    each_member(document,
                [this](const auto& name, const Json& value) { read_setting(name, value); });
  }

 private:
  static void require(bool condition, const std::string& complaint) {
    if (!condition) throw InputError(complaint);
  }

  // Runs `read`, and turns its complaint into a notice about the member of that name.
  void attempt(const std::string& name, const auto& read) {
    try {
      read();
    } catch (const InputError& error) {
      const std::string quoted = '"' + protocol::printable(name, longest_quote) + '"';
      notices_.push_back(notice_at(line_at(text_, read_up_to_), quoted + " " + error.what()));
    }
  }

  void each_member(const Json& object, const auto& read) {
    require(object.is_object(), "must be an object in { }, so it was ignored");
    for (const auto& member : object.items()) {
      const std::size_t found = text_.find('"' + member.key() + '"', read_up_to_);
      if (found != std::string::npos) read_up_to_ = found;
      attempt(member.key(), [&] { read(member.key(), member.value()); });
    }
  }

  static bool flag_in(const Json& value) {
    require(value.is_boolean(), "must be true or false, with no quotes, so it was ignored");
    return value.get<bool>();
  }

  static std::string name_in(const Json& value) {
    require(value.is_string(), "must be text in quotes, so it was ignored");
    return protocol::printable(value.get<std::string>(), protocol::max_name_length);
  }

  void read_setting(const std::string& name, const Json& value) {
    if (name == "name") {
      settings_.name = name_in(value);
    } else if (name == "other_names") {
      read_other_names(value);
    } else if (name == "chat") {
      settings_.chat = flag_in(value);
    } else if (name == "game") {
      each_member(value, [this](const auto& id, const Json& part) { read_game(id, part); });
    } else if (name == "volume") {
      read_volume(value);
    } else if (name == "fullscreen") {
      settings_.fullscreen = flag_in(value);
    } else if (name == "colour_blind") {
      settings_.colour_blind = flag_in(value);
    } else if (name == "reduced_flashing") {
      settings_.reduced_flashing = flag_in(value);
    } else if (name == "gamepads") {
      settings_.gamepads = flag_in(value);
    } else if (name == "keys") {
      each_member(value, [this](const auto& id, const Json& key) { read_key(id, key); });
    } else if (name == "gamepad_buttons") {
      each_member(value, [this](const auto& model, const Json& all) { read_buttons(model, all); });
    } else if (name == "recent_servers") {
      read_servers(name, value);
    } else {
      require_known(name == "format");
    }
  }

  void require_known(bool known) const {
    require(known || from_later_release_, "is not a setting, so it was ignored");
  }

  void read_other_names(const Json& names) {
    require(names.is_array() && names.size() < max_seats,
            "must be a list in [ ] of up to four names, so it was ignored");
    for (const Json& name : names) settings_.other_names.push_back(name_in(name));
  }

  void read_game(const std::string& name, const Json& value) {
    const std::optional mode = parse_mode(name);
    if (!mode) return require_known(read_preference(name, value, settings_.game));
    GameOptions& options = settings_.game.options_by_mode[static_cast<std::size_t>(*mode)];
    each_member(value, [&](const std::string& id, const Json& option) {
      require_known(read_option(id, option, options));
    });
  }

  void read_volume(const Json& value) {
    require(value.is_number(), "must be a number from 0 to 100, so it was ignored");
    const double volume = std::clamp(value.get<double>(), 0.0, 100.0);
    settings_.volume = static_cast<int>(volume);
    require(value == volume, "runs from 0 to 100, so it is " + std::to_string(settings_.volume));
  }

  // Nothing for a name that a later release may know.
  std::optional<Command> command_named(const std::string& id, const auto& table) const {
    for (const auto& bindable : table) {
      if (bindable.id == id) return bindable.command;
    }
    require(from_later_release_, "is not something that can be bound, so it was ignored");
    return std::nullopt;
  }

  void read_key(const std::string& id, const Json& value) {
    const std::optional command = command_named(id, bindables);
    if (!command) return;
    const std::string spelling = value.is_string() ? value.get<std::string>() : value.dump();
    const std::string refusal = "stays on " + settings_.keys.binding_of(*command) + ", as \"" +
                                protocol::printable(spelling, longest_quote) + "\" ";
    const std::optional binding = parse_binding(spelling);
    if (!binding) throw InputError(refusal + "is not a key");
    if (fixed_command_for(*binding) == *command) return;
    require(keys_taken_.insert(*binding).second && settings_.keys.bind(*command, *binding),
            refusal + "has another job");
  }

  void read_buttons(const std::string& model, const Json& buttons) {
    each_member(buttons, [&](const std::string& id, const Json& number) {
      const std::optional command = command_named(id, pad_bindables);
      if (!command) return;
      require(number.is_number_unsigned() && number < max_pad_buttons,
              "must be a button's number, from 0 to 31, so it was ignored");
      settings_.pad_buttons.chosen[model][*command] = number.get<unsigned>();
    });
  }

  void read_servers(const std::string& name, const Json& servers) {
    require(servers.is_array(), "must be a list in [ ], so it was ignored");
    for (auto server = servers.rbegin(); server != servers.rend(); ++server) {
      attempt(name, [&] { settings_.remember_server(address_in(*server)); });
    }
  }

  static std::string address_in(const Json& server) try {
    return to_string(protocol::parse_host_and_port(server.get<std::string>()));
  } catch (const std::exception&) {
    throw InputError("has " + protocol::printable(server.dump(), longest_quote) +
                     ", which is not an address and was left out");
  }

  const std::string& text_;
  Settings& settings_;
  std::vector<std::string>& notices_;
  std::size_t read_up_to_ = 0;
  bool from_later_release_ = false;
  std::set<std::string> keys_taken_;
};

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  recent_servers.resize(std::min(recent_servers.size(), max_recent_servers));
}

std::string Settings::player_name(std::size_t person) const {
  if (person == 0) return protocol::clean_name(name).value_or("Player");
  return protocol::clean_name(person <= other_names.size() ? other_names[person - 1] : "")
      .value_or("Player " + std::to_string(person + 1));
}

void Settings::set_player_name(std::size_t person, const std::string& chosen) {
  other_names.resize(std::max(other_names.size(), person));
  (person == 0 ? name : other_names[person - 1]) = chosen;
}

LoadedSettings load_settings(SettingsFile& file) {
  LoadedSettings loaded;
  try {
    const RepairedJson repaired = repair_json(file.read().value_or("{}"));
    for (const JsonFault& fault : repaired.faults) {
      loaded.notices.push_back(notice_at(fault.line, fault.cause));
    }
    SettingsReader(repaired.text, loaded).read(parse_repaired(repaired));
  } catch (const InputError& error) {
    loaded.notices.push_back("The settings could not be read: " + std::string(error.what()));
  }
  return loaded;
}

std::optional<std::string> save_settings(SettingsFile& file, const Settings& settings,
                                         const std::optional<Settings>& before) {
  const RepairedJson stored = repair_json(file.read().value_or("{}"));
  Json document = {{"format", format}};
  document.update(parse_repaired(stored));
  const Json old = before ? document_of(*before) : Json::object();
  const Json current = document_of(settings);
  for (const auto& member : current.items()) {
    const std::string& name = member.key();
    if (document.contains(name) && old.value(name, Json()) == member.value()) continue;
    if ((name == "keys" || name == "game") && document[name].is_object()) {
      document[name].merge_patch(member.value());
    } else {
      document[name] = member.value();
    }
  }

  std::optional<std::string> notice;
  if (!stored.faults.empty()) notice = "The damaged settings are kept as " + file.set_aside() + ".";
  file.write(document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
  return notice;
}

}  // namespace pacman::gui
