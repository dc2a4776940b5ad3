#include "client/gui/settings/settings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "client/gui/settings/game_json.hpp"

#include "client/gui/language/languages.hpp"
#include "protocol/address.hpp"
#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr std::size_t max_recent_servers = 5;

constexpr std::size_t longest_quote = 40;
// Copying and printing JSON recurse.
constexpr int deepest_nesting = 32;

constexpr std::pair<const char*, bool Settings::*> switches[] = {
    {"fullscreen", &Settings::fullscreen},
    {"colour_blind", &Settings::colour_blind},
    {"reduced_flashing", &Settings::reduced_flashing},
    {"plain_font", &Settings::plain_font},
    {"high_contrast", &Settings::high_contrast},
    {"cross", &Settings::cross},
    {"cross_on_the_left", &Settings::cross_on_the_left},
    {"gamepads", &Settings::gamepads},
    {"chat", &Settings::chat}};

struct Range {
  const char* name;
  int Settings::*member;
  int least;
  int most;
};
constexpr Range ranges[] = {{"volume", &Settings::volume, 0, 100},
                            {"text_size", &Settings::text_size, 100, 200},
                            {"slowness", &Settings::slowness, 1, 4}};

std::string quote_of(const std::string& text) { return protocol::printable(text, longest_quote); }

Sentence at_line(std::string_view text, std::size_t byte, const Sentence& cause) {
  const auto line = 1 + std::ranges::count(text.substr(0, byte), '\n');
  return tr("settings.json, line {line}: {cause}", line, cause);
}

// Throws InputError.
Json parse_document(const std::string& text) {
  if (text.empty()) return Json::object();
  // Only an error of syntax tells its place. Any other lies just after the last key.
  std::size_t last_key = 0;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (event == Json::parse_event_t::key)
      last_key = std::min(text.find(parsed.get<std::string>(), last_key), text.size());
    if (depth > deepest_nesting)
      throw InputError(at_line(text, last_key, tr("it is nested too deeply.")));
    return true;
  };
  try {
    Json document = Json::parse(text, watch, true, true);
    if (document.is_object()) return document;
    throw InputError(at_line(text, 0, tr("the settings must be an object in curly brackets.")));
  } catch (const Json::exception& error) {
    const auto* syntax = dynamic_cast<const Json::parse_error*>(&error);
    // The library's own words come after its number for the error and its place.
    const std::string_view words = error.what();
    const std::string cause =
        protocol::printable(words.substr(words.find(syntax != nullptr ? ": " : "] ") + 2),
                            protocol::max_sentence_length);
    throw InputError(at_line(text, syntax != nullptr ? syntax->byte - 1 : last_key,
                             tr("this is not valid JSON ({cause}).", cause)));
  }
}

Json document_of(const Settings& settings) {
  Json document = {{"name", settings.name}, {"language", settings.language}};
  for (const Range& range : ranges) document[range.name] = settings.*range.member;
  for (const auto& [name, member] : switches) document[name] = settings.*member;
  for (const Bindable& bindable : bindables) {
    document["keys"][std::string(bindable.id)] = settings.keys.binding_of(bindable.command);
  }
  document["recent_servers"] = settings.recent_servers;

  document["gamepad_buttons"] = Json::object();
  for (const auto& [model, buttons] : settings.pad_buttons.chosen) {
    for (const PadBindable& bindable : pad_bindables) {
      if (!buttons.contains(bindable.command)) continue;
      document["gamepad_buttons"][model][std::string(bindable.id)] = buttons.at(bindable.command);
    }
  }
  document["other_names"] = settings.other_names;

  document["game"] = game_json(settings.game);
  return document;
}

// Reads each value by itself, so that a bad one loses nothing else.
class SettingsReader {
 public:
  SettingsReader(const std::string& text, LoadedSettings& loaded)
      : text_(text), settings_(loaded.settings), warnings_(loaded.warnings) {}

  void read(const Json& document) {
    from_later_release_ = document.value("format", Json(format)) != format;
    each_member(document,
                [this](const auto& name, const Json& value) { read_setting(name, value); });
  }

 private:
  // The complaint names the member that is being read.
  void require(bool condition, Msgid complaint) const {
    if (!condition) throw InputError(Sentence(complaint, {member_}));
  }

  void warn(const Sentence& cause) { warnings_.push_back(at_line(text_, read_up_to_, cause)); }

  void each_member(const Json& object, const auto& read) {
    require(object.is_object(),
            msgid("\"{setting}\" must be an object in curly brackets, so it was ignored."));
    for (const auto& member : object.items()) {
      const std::size_t found = text_.find('"' + member.key() + '"', read_up_to_);
      if (found != std::string::npos) read_up_to_ = found;
      member_ = quote_of(member.key());
      try {
        read(member.key(), member.value());
      } catch (const InputError& error) {
        warn(error.sentence());
      }
    }
  }

  std::string name_in(const Json& value) const {
    return protocol::printable(text_in(member_, value), protocol::max_name_length);
  }

  void read_setting(const std::string& name, const Json& value) {
    for (const auto& [key, member] : switches) {
      if (name != key) continue;
      require(value.is_boolean(),
              msgid("\"{setting}\" must be true or false, with no quotes, so it was ignored."));
      settings_.*member = value.get<bool>();
      return;
    }
    for (const Range& range : ranges) {
      if (name == range.name) return read_number(range, value);
    }
    if (name == "name") {
      settings_.name = name_in(value);
    } else if (name == "other_names") {
      read_other_names(value);
    } else if (name == "game") {
      each_member(value, [this](const auto& id, const Json& part) { read_game(id, part); });
    } else if (name == "language") {
      settings_.language = name_in(value);
      require(settings_.language.empty() || find_language(settings_.language) != nullptr ||
                  from_later_release_,
              msgid("\"{setting}\" names no language of the game's, so it was ignored."));
    } else if (name == "keys") {
      each_member(value, [this](const auto& id, const Json& key) { read_key(id, key); });
    } else if (name == "gamepad_buttons") {
      each_member(value, [this](const auto& model, const Json& all) { read_buttons(model, all); });
    } else if (name == "recent_servers") {
      read_servers(value);
    } else {
      require_known(name == "format");
    }
  }

  void require_known(bool known) const {
    require(known || from_later_release_,
            msgid("\"{setting}\" is not a setting, so it was ignored."));
  }

  void read_other_names(const Json& names) {
    require(names.is_array() && names.size() < max_seats,
            msgid("\"{setting}\" must be a list in [ ] of up to four names, so it was ignored."));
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

  void read_number(const Range& range, const Json& value) {
    if (!value.is_number())
      throw InputError(
          tr("\"{setting}\" must be a number from {least} to {most}, so it was ignored.", member_,
             range.least, range.most));
    const double number = std::clamp<double>(value.get<double>(), range.least, range.most);
    settings_.*range.member = static_cast<int>(number);
    if (value != number)
      warn(tr("\"{setting}\" runs from {least} to {most}, so it is {value}.", member_, range.least,
              range.most, settings_.*range.member));
  }

  // Nothing for a name that a later release may know.
  std::optional<Command> command_named(const std::string& id, const auto& table) const {
    for (const auto& bindable : table) {
      if (bindable.id == id) return bindable.command;
    }
    require(from_later_release_,
            msgid("\"{setting}\" is not something that can be bound, so it was ignored."));
    return std::nullopt;
  }

  void read_key(const std::string& id, const Json& value) {
    const std::optional command = command_named(id, bindables);
    if (!command) return;
    const std::string spelling = value.is_string() ? value.get<std::string>() : value.dump();
    const std::string usual = settings_.keys.binding_of(*command);
    const std::optional binding = parse_binding(spelling);
    if (!binding) {
      warn(tr("\"{setting}\" stays on {key}, as \"{text}\" is not a key.", id, usual,
              quote_of(spelling)));
    } else if (fixed_command_for(*binding) != *command &&
               !(keys_taken_.insert(*binding).second && settings_.keys.bind(*command, *binding))) {
      warn(tr("\"{setting}\" stays on {key}, as \"{text}\" has another job.", id, usual,
              quote_of(spelling)));
    }
  }

  void read_buttons(const std::string& model, const Json& buttons) {
    each_member(buttons, [&](const std::string& id, const Json& number) {
      const std::optional command = command_named(id, pad_bindables);
      if (!command) return;
      require(number.is_number_unsigned() && number < max_pad_buttons,
              msgid("\"{setting}\" must be a button's number, from 0 to 31, so it was ignored."));
      settings_.pad_buttons.chosen[model][*command] = number.get<unsigned>();
    });
  }

  void read_servers(const Json& servers) {
    require(servers.is_array(), msgid("\"{setting}\" must be a list in [ ], so it was ignored."));
    for (auto server = servers.rbegin(); server != servers.rend(); ++server) {
      try {
        settings_.remember_server(to_string(protocol::parse_host_and_port(text_in("", *server))));
      } catch (const InputError&) {
        warn(tr("\"{setting}\" has {text}, which is not an address and was left out.", member_,
                quote_of(server->dump())));
      }
    }
  }

  const std::string& text_;
  Settings& settings_;
  std::vector<Sentence>& warnings_;
  std::string member_;
  std::size_t read_up_to_ = 0;
  bool from_later_release_ = false;
  std::set<std::string> keys_taken_;
};

// Leaves alone what has not changed here, at any depth: it may have been changed elsewhere.
void apply_changes(Json& stored, const Json& old, const Json& current) {
  for (const auto& member : old.items()) {
    if (!current.contains(member.key())) stored.erase(member.key());
  }
  for (const auto& member : current.items()) {
    const std::string& name = member.key();
    if (stored.contains(name) && old.value(name, Json()) == member.value()) continue;
    if (member.value().is_object() && stored[name].is_object()) {
      apply_changes(stored[name], old.value(name, Json::object()), member.value());
    } else {
      stored[name] = member.value();
    }
  }
}

// Another window may have added servers too. They go after those that are new here.
Settings with_stored_servers(const Settings& settings, const Settings& before, SettingsFile& file) {
  const std::vector<std::string>& own = settings.recent_servers;
  if (own == before.recent_servers) return settings;
  const std::vector<std::string> stored = load_settings(file).settings.recent_servers;
  Settings merged = settings;
  for (auto address = stored.rbegin(); address != stored.rend(); ++address)
    merged.remember_server(*address);
  for (auto address = own.rbegin(); address != own.rend(); ++address) {
    if (*address == own.front() || std::ranges::count(before.recent_servers, *address) == 0)
      merged.remember_server(*address);
  }
  return merged;
}

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  recent_servers.resize(std::min(recent_servers.size(), max_recent_servers));
}

std::optional<std::string> Settings::player_name(std::size_t person) const {
  if (person > other_names.size()) return std::nullopt;
  return protocol::clean_name(person == 0 ? name : other_names[person - 1]);
}

void Settings::set_player_name(std::size_t person, const std::string& chosen) {
  other_names.resize(std::max(other_names.size(), person));
  (person == 0 ? name : other_names[person - 1]) = chosen;
}

LoadedSettings load_settings(SettingsFile& file) {
  LoadedSettings loaded;
  try {
    const std::string text = file.read().value_or("");
    SettingsReader(text, loaded).read(parse_document(text));
  } catch (const InputError& error) {
    loaded.warnings = {error.sentence(), tr("The usual settings are in use, and none is saved "
                                            "until settings.json is mended or removed.")};
  }
  return loaded;
}

void save_settings(SettingsFile& file, const Settings& settings,
                   const std::optional<Settings>& before) {
  Json document = {{"format", format}};
  document.update(parse_document(file.read().value_or("")));
  apply_changes(document, before ? document_of(*before) : Json::object(),
                document_of(before ? with_stored_servers(settings, *before, file) : settings));
  file.write(document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace pacman::gui
