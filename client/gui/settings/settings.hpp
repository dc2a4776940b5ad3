#pragma once

// What the player has chosen, and how settings.json holds it.

#include <optional>
#include <string>
#include <vector>

#include "client/gui/input/keys.hpp"
#include "client/gui/platform/storage.hpp"

namespace pacman::gui {

struct Settings {
  // Puts an address first among the recent ones.
  void remember_server(const std::string& address);
  // `name` if it is a valid one, or else a stand-in.
  std::string player_name() const;

  std::string name;
  Keys keys;
  int volume = 80;
  bool fullscreen = false;
  bool colour_blind = false;
  bool reduced_flashing = false;
  // Newest first.
  std::vector<std::string> recent_servers;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct LoadedSettings {
  Settings settings;
  // A sentence for the player, if the file was damaged.
  std::optional<std::string> notice;
};

// A missing file gives the usual settings. So does a damaged one, which is renamed.
LoadedSettings load_settings(SettingsFile& file);
// Keeps whatever else the file holds, as a later release may have put it there. Throws.
void save_settings(SettingsFile& file, const Settings& settings);

}  // namespace pacman::gui
