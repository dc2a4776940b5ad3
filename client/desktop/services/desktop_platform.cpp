#include "client/desktop/services/desktop_platform.hpp"

#include <fmt/chrono.h>

#include "app/log/log.hpp"

namespace pacman::desktop {

std::optional<std::tm> DesktopPlatform::local_time(std::int64_t unix_seconds) const try {
  return fmt::localtime(static_cast<std::time_t>(unix_seconds));
} catch (const fmt::format_error&) {
  return std::nullopt;
}

void DesktopPlatform::warning(const std::string& sentence) { app::log_warning(sentence); }
void DesktopPlatform::error(const std::string& sentence) { app::log_error(sentence); }

}  // namespace pacman::desktop
