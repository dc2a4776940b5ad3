#include "os/local_socket.hpp"

#include <fcntl.h>
#include <sys/un.h>
#include <unistd.h>

#include <asio/local/stream_protocol.hpp>

namespace pacman::os {
namespace {

namespace fs = std::filesystem;

// The address of the socket at a path, good while this lives. An address holds only about a hundred
// bytes, so Linux reaches a longer path through its open folder.
class SocketAddress {
 public:
  explicit SocketAddress(const fs::path& path) : name_(path) {
#ifdef __linux__
    if (name_.size() < sizeof(sockaddr_un::sun_path) - 1) return;
    folder_ = open(path.parent_path().c_str(), O_PATH | O_CLOEXEC);
    name_ = "/proc/self/fd/" + std::to_string(folder_) + "/" + path.filename().string();
#endif
  }
  ~SocketAddress() {
    if (folder_ >= 0) close(folder_);
  }
  SocketAddress(const SocketAddress&) = delete;
  SocketAddress& operator=(const SocketAddress&) = delete;

  asio::generic::stream_protocol::endpoint endpoint() const {
    return asio::local::stream_protocol::endpoint(name_);
  }

 private:
  std::string name_;
  int folder_ = -1;
};

}  // namespace

void LocalAcceptor::listen_at(const fs::path& path) {
  const SocketAddress address(path);
  open(address.endpoint().protocol());
  bind(address.endpoint());
  // Nobody can connect before `listen`, so the socket is never open to others.
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  listen();
}

// The system has seen to it.
bool LocalAcceptor::admits(LocalStream& /*caller*/) const { return true; }

std::error_code connect_local(LocalStream& stream, const fs::path& path) {
  stream.connect(SocketAddress(path).endpoint());
  if (stream.error() == asio::error::access_denied) {
    return make_error_code(std::errc::permission_denied);
  }
  return stream.error();
}

}  // namespace pacman::os
