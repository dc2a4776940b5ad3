#include "os/desktop/wishes.hpp"

#include <gio/gio.h>

namespace pacman::os {

std::string wished_languages() {
  std::string tags;
  for (const char* const* tag = g_get_language_names(); *tag != nullptr; ++tag)
    tags.append(*tag) += ':';
  return tags;
}

// Other desktops keep this setting of GNOME's up to date, for GTK's sake.
bool wishes_less_motion() {
  GSettingsSchemaSource* source = g_settings_schema_source_get_default();
  GSettingsSchema* schema = source != nullptr ? g_settings_schema_source_lookup(
                                                    source, "org.gnome.desktop.interface", TRUE)
                                              : nullptr;
  if (schema == nullptr) return false;
  GSettings* settings = g_settings_new_full(schema, nullptr, nullptr);
  const bool is_animated = g_settings_get_boolean(settings, "enable-animations") != FALSE;
  g_object_unref(settings);
  g_settings_schema_unref(schema);
  return !is_animated;
}

}  // namespace pacman::os
