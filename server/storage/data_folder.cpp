#include "server/storage/data_folder.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>

#include "app/files/files.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// The file is this word, which holds its format's version, and 64 hex digits.
constexpr std::string_view key_format = "pacman-server-key-1";

std::error_code last_error() { return {errno, std::generic_category()}; }

void make_writable_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (!error && access(path.c_str(), R_OK | W_OK | X_OK) != 0) error = last_error();
  if (error) throw access_error("write to", path, error.message());
}

std::optional<protocol::Key> parse_key_file(std::istream& file) {
  std::string format;
  std::string hex;
  file >> format >> hex;
  protocol::Key seed{};
  if (format != key_format || hex.size() != 2 * seed.size()) return std::nullopt;
  const auto first = protocol::token_from_hex(hex.substr(0, hex.size() / 2));
  const auto second = protocol::token_from_hex(hex.substr(hex.size() / 2));
  if (!first || !second) return std::nullopt;
  std::copy(second->begin(), second->end(), std::copy(first->begin(), first->end(), seed.begin()));
  return seed;
}

}  // namespace

DataFolder::DataFolder(const fs::path& path) : path_(fs::absolute(path)) {
  make_writable_folder(path_);
  make_writable_folder(replays());
}

protocol::Key DataFolder::key_seed() const {
  const fs::path path = path_ / "server.key";
  if (!fs::exists(path)) {
    const auto fresh = protocol::random_value<protocol::Key>();
    try {
      app::replace_file(path, std::string(key_format) + " " + protocol::to_hex(fresh) + "\n");
    } catch (const std::system_error& error) {
      throw access_error("write to", path, error.code().message());
    }
  }

  std::ifstream file(path);
  if (!file) throw access_error("read", path, last_error().message());
  if (const auto seed = parse_key_file(file)) return *seed;
  throw std::runtime_error(path.string() +
                           " is damaged; restore it, or move it away to get a new key");
}

std::runtime_error access_error(std::string_view verb, const fs::path& path,
                                std::string_view cause) {
  return std::runtime_error("cannot " + std::string(verb) + " " + path.string() + " as user id " +
                            std::to_string(geteuid()) + ": " + std::string(cause));
}

}  // namespace pacman::server
