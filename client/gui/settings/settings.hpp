#pragma once

// What the player has chosen, and how settings.json holds it.

#include <optional>
#include <string>
#include <vector>

#include "client/gui/input/keys.hpp"
#include "client/gui/input/pad_buttons.hpp"
#include "client/gui/platform/player_storage.hpp"
#include "client/gui/settings/game_preferences.hpp"

namespace pacman::gui {

struct Settings {
  // Puts an address first among the recent ones.
  void remember_server(const std::string& address);
  // Of one of the people at the window, from 0: nothing unless they have a valid one.
  std::optional<std::string> player_name(std::size_t person) const;
  void set_player_name(std::size_t person, const std::string& chosen);

  std::string name;
  // Of the second person at the window, and so on.
  std::vector<std::string> other_names;
  GamePreferences game;
  bool chat = true;
  Keys keys;
  bool gamepads = true;
  PadButtons pad_buttons;
  int volume = 80;
  bool fullscreen = false;
  bool colour_blind = false;
  bool reduced_flashing = false;
  std::string language;  // Its code, or empty for the system's.
  int text_size = 100;   // In percent, up to 200.
  bool plain_font = false;
  bool high_contrast = false;
  int slowness = 1;    // Of a lone game: 1, 2 or 4.
  bool cross = false;  // On a touch screen, in place of swipes.
  bool cross_on_the_left = false;
  // Newest first.
  std::vector<std::string> recent_servers;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct LoadedSettings {
  Settings settings;
  // A sentence for each thing that is wrong with the file.
  std::vector<Sentence> warnings;
};

// Whatever is missing or cannot be understood has its usual value. The file is left as it is.
LoadedSettings load_settings(SettingsFile& file);
// Writes what differs from `before`, or all with no `before`. The rest of the file is kept, as the
// player, another window or a later release may have put it there. Throws, and leaves alone a file
// that cannot be read.
void save_settings(SettingsFile& file, const Settings& settings,
                   const std::optional<Settings>& before = std::nullopt);

}  // namespace pacman::gui
