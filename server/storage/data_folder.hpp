#pragma once

// Where a server keeps what outlasts it. Several servers may share one folder.

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "protocol/crypto.hpp"

namespace pacman::server {

class DataFolder {
 public:
  // Makes the folder and its key if need be. Throws std::runtime_error if this user cannot write
  // there. A damaged key is reported and left alone, since clients warn of a key that has changed.
  explicit DataFolder(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const { return path_ / "server.db"; }
  std::filesystem::path replays() const { return path_ / "replays"; }
  // The seed of the server's lasting key.
  protocol::Key key_seed() const { return key_seed_; }

  // Whether the key and the replay folder are still there.
  bool is_whole() const;
  // Puts back what has been deleted of those. Throws std::runtime_error.
  void make_whole() const;

 private:
  std::filesystem::path key_file() const { return path_ / "server.key"; }

  std::filesystem::path path_;
  protocol::Key key_seed_;
};

// Names the user too: in a container it is seldom the one that owns the mounted folder.
std::runtime_error access_error(std::string_view verb, const std::filesystem::path& path,
                                std::string_view cause);

}  // namespace pacman::server
