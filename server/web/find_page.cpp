#include "os/process.hpp"
#include "server/web/gateway.hpp"

namespace pacman::server {

std::optional<std::filesystem::path> find_page() {
  const std::filesystem::path program = os::executable_path();
  const std::filesystem::path prefix = program.parent_path().parent_path();
  std::error_code unreadable;
  const std::filesystem::path page = exists(prefix / "CMakeCache.txt", unreadable)
                                         ? prefix.parent_path() / "web"
                                         : prefix / PACMAN_DATA_FOLDER / program.stem() / "web";
  if (!exists(page / "index.html", unreadable)) return std::nullopt;
  return page;
}

}  // namespace pacman::server
