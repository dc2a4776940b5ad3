#pragma once

#include <filesystem>
#include <string>

namespace pacman::os {

// A name by which to bind or reach the local socket at a path, good while this lives. The path
// itself may not do, since a socket's address holds only about a hundred bytes.
class SocketPath {
 public:
  explicit SocketPath(const std::filesystem::path& path);
  ~SocketPath();
  SocketPath(const SocketPath&) = delete;
  SocketPath& operator=(const SocketPath&) = delete;

  const std::string& name() const { return name_; }

 private:
  std::string name_;
  int folder_ = -1;
};

}  // namespace pacman::os
