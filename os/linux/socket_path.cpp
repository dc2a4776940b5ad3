#include "os/socket_path.hpp"

#include <fcntl.h>
#include <sys/un.h>
#include <unistd.h>

namespace pacman::os {

SocketPath::SocketPath(const std::filesystem::path& path) : name_(path) {
  if (name_.size() < sizeof(sockaddr_un::sun_path) - 1) return;
  folder_ = open(path.parent_path().c_str(), O_PATH | O_CLOEXEC);
  name_ = "/proc/self/fd/" + std::to_string(folder_) + "/" + path.filename().string();
}

SocketPath::~SocketPath() {
  if (folder_ >= 0) close(folder_);
}

}  // namespace pacman::os
