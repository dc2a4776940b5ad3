#pragma once

// Where a server keeps what outlasts it. Several servers may share one folder.

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "protocol/crypto.hpp"

namespace pacman::server {

class DataFolder {
 public:
  static constexpr const char* key_name = "server.key";
  static constexpr const char* database_name = "server.db";
  static constexpr const char* replays_name = "replays";
  static constexpr const char* rooms_name = "rooms";

  // Makes the folder and its key if need be. Throws std::runtime_error if this user cannot write
  // there. A damaged key is reported and left alone, since clients warn of a key that has changed.
  explicit DataFolder(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const { return path_ / database_name; }
  std::filesystem::path replays() const { return path_ / replays_name; }
  std::filesystem::path rooms() const { return path_ / rooms_name; }
  // The seed of the server's lasting key.
  protocol::Key key_seed() const { return key_seed_; }

  // Whether the key and the replay folder are still there.
  bool is_whole() const;
  // Puts back what has been deleted of those. Throws std::runtime_error.
  void make_whole() const;

 private:
  std::filesystem::path key_file() const { return path_ / key_name; }

  std::filesystem::path path_;
  protocol::Key key_seed_;
};

// If it is new, only this user can look into it.
void make_private_folder(const std::filesystem::path& path);
// `path`, or if that is taken, `path` with a number.
std::filesystem::path unused_name(const std::filesystem::path& path);
// Renames a damaged file, and returns its new name.
std::filesystem::path set_aside(const std::filesystem::path& file);

// Names the user too: in a container it is seldom the one that owns the mounted folder.
std::runtime_error access_error(std::string_view verb, const std::filesystem::path& path,
                                std::string_view cause);

}  // namespace pacman::server
