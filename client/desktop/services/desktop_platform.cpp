#include "client/desktop/services/desktop_platform.hpp"

#include <ctime>

#include "app/log/log.hpp"

namespace pacman::desktop {

std::optional<std::tm> DesktopPlatform::local_time(std::int64_t unix_seconds) const {
  const auto time = static_cast<std::time_t>(unix_seconds);
  // Its result is shared by all threads, but only the window's calls it.
  const std::tm* local = std::localtime(&time);
  return local != nullptr ? std::optional(*local) : std::nullopt;
}

void DesktopPlatform::warning(const std::string& sentence) { app::log_warning(sentence); }
void DesktopPlatform::error(const std::string& sentence) { app::log_error(sentence); }

}  // namespace pacman::desktop
