#pragma once

// The "game" of settings.json. Each `read` throws an InputError that names the member.

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "client/gui/settings/game_preferences.hpp"

namespace pacman::gui {

nlohmann::ordered_json game_json(const GamePreferences& game);

// Both give false for a name that they do not know. A mode's name holds that mode's options.
bool read_preference(const std::string& name, const nlohmann::ordered_json& value,
                     GamePreferences& game);
bool read_option(const std::string& name, const nlohmann::ordered_json& value,
                 GameOptions& options);
std::string text_in(const std::string& name, const nlohmann::ordered_json& value);

}  // namespace pacman::gui
