#include "server/web/gateway.hpp"

namespace pacman::server {

std::optional<std::filesystem::path> find_page() {
  const std::filesystem::path built = PACMAN_BUILT_PAGE;
  std::error_code unreadable;
  if (exists(built / "index.html", unreadable)) return built;
  return std::nullopt;
}

}  // namespace pacman::server
