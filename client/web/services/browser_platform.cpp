#include "client/web/services/browser_platform.hpp"

#include "client/web/browser.hpp"

namespace pacman::web {

gui::Platform BrowserPlatform::services() {
  return {.network = network_,
          .hosting = hosting_,
          .storage = storage_,
          .calendar = *this,
          .log = *this,
          .clipboard = *this,
          .user_files = *this,
          .translations = *this,
          .can = {.host_others = false,
                  .search_lan = false,
                  .other_servers = false,
                  .screenshots = false,
                  .quit = false}};
}

std::optional<std::tm> BrowserPlatform::local_time(std::int64_t unix_seconds) const {
  // A time too far out for the browser has no offset, so this cannot overflow.
  const std::time_t shifted =
      unix_seconds - 60 * browser::minutes_west_of_utc(static_cast<double>(unix_seconds));
  std::tm parts{};
  if (gmtime_r(&shifted, &parts) == nullptr) return std::nullopt;
  return parts;
}

void BrowserPlatform::warning(const std::string& sentence) {
  browser::print(browser::Level::warning, sentence);
}

void BrowserPlatform::error(const std::string& sentence) {
  browser::print(browser::Level::error, sentence);
}

void BrowserPlatform::copy(const std::string& text) { browser::copy_to_clipboard(text); }

bool BrowserPlatform::share(const std::string& text) { return browser::share(text); }

std::optional<std::string> BrowserPlatform::catalogue_of(const gui::Language& language) {
  return browser::take_handed(browser::catalogue(language.code));
}

void BrowserPlatform::open_chooser() {
  chosen_.reset();
  browser::choose_file();
}

std::string BrowserPlatform::save(const std::string& name, std::string_view bytes) {
  browser::download(name, bytes);
  return name;
}

}  // namespace pacman::web
