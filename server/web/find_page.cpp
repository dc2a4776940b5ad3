#include "os/process.hpp"
#include "server/web/gateway.hpp"

namespace pacman::server {

std::optional<std::filesystem::path> find_page() {
  const std::filesystem::path program = os::executable_path();
  const std::filesystem::path prefix = program.parent_path().parent_path();
  std::error_code unreadable;
  const std::filesystem::path installed = exists(prefix / "CMakeCache.txt", unreadable)
                                              ? prefix.parent_path()
                                              : prefix / PACMAN_DATA_FOLDER / program.stem();
  // A download has its page beside the programs.
  for (const std::filesystem::path& folder : {installed, program.parent_path()}) {
    if (exists(folder / "web" / "index.html", unreadable)) return folder / "web";
  }
  return std::nullopt;
}

}  // namespace pacman::server
