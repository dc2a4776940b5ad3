// settings.json, as anybody may have edited it.

#include <cstdlib>

#include <pacman/input_error.hpp>

#include "client/gui/settings/settings.hpp"

using namespace pacman;

namespace {

struct SettingsText : gui::SettingsFile {
  std::optional<std::string> read() override { return text; }
  void write(const std::string& written) override { text = written; }

  std::string text;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  SettingsText file;
  const std::string original = file.text = std::string(data, data + size);
  const gui::LoadedSettings loaded = gui::load_settings(file);
  // Whatever was accepted is a game that can be played.
  if (!protocol::plan_builtin(loaded.settings.game.choice())) std::abort();
  if (!is_valid(loaded.settings.game.options())) std::abort();

  gui::Settings changed = loaded.settings;
  changed.chat = !changed.chat;
  try {
    gui::save_settings(file, changed, loaded.settings);
    if (gui::load_settings(file).settings.chat != changed.chat) std::abort();
  } catch (const InputError&) {
    if (file.text != original || loaded.warnings.empty()) std::abort();
  }
  return 0;
}
