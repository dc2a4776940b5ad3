#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "protocol/crypto.hpp"

namespace pacman::server {

// Where a server keeps what outlasts it. Several servers may share one.
class DataFolder {
 public:
  // Makes the folder if need be. Throws std::runtime_error if this user cannot write to it.
  explicit DataFolder(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const { return path_ / "server.db"; }
  std::filesystem::path replays() const { return path_ / "replays"; }

  // The seed of the server's lasting key, made on first use. A damaged one is reported and left
  // alone, since clients warn of a key that has changed. Throws std::runtime_error.
  protocol::Key key_seed() const;

 private:
  std::filesystem::path path_;
};

// Names the user id too: in a container it is seldom the one that owns the mounted folder.
std::runtime_error access_error(std::string_view verb, const std::filesystem::path& path,
                                std::string_view cause);

}  // namespace pacman::server
