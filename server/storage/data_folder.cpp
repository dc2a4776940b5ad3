#include "server/storage/data_folder.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>

#include "os/file.hpp"
#include "os/user.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// The file is this word, which holds its format's version, and 64 hex digits.
constexpr std::string_view key_format = "pacman-server-key-1";

void make_writable_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (!error) error = os::check_writable(path);
  if (error) throw access_error("write to", path, error.message());
}

std::optional<protocol::Key> parse_key_file(const std::string& text) {
  std::string format;
  std::string hex;
  std::istringstream(text) >> format >> hex;
  protocol::Key seed{};
  if (format != key_format || hex.size() != 2 * seed.size()) return std::nullopt;
  const auto first = protocol::token_from_hex(hex.substr(0, hex.size() / 2));
  const auto second = protocol::token_from_hex(hex.substr(hex.size() / 2));
  if (!first || !second) return std::nullopt;
  std::copy(second->begin(), second->end(), std::copy(first->begin(), first->end(), seed.begin()));
  return seed;
}

protocol::Key read_key(const fs::path& path) try {
  constexpr std::size_t max_bytes = 4096;
  if (const auto seed = parse_key_file(os::read_start(path, max_bytes))) return *seed;
  throw std::runtime_error(path.string() +
                           " is damaged; restore it, or move it away to get a new key");
} catch (const std::system_error& error) {
  throw access_error("read", path, error.code().message());
}

// Of servers that start together, the first writes the key and the others find it there.
void write_key_unless_present(const fs::path& path, const protocol::Key& seed) try {
  if (fs::exists(path)) return;
  os::File lock(path.string() + ".lock", os::File::Open::existing_or_new);
  lock.lock();
  if (!fs::exists(path)) {
    os::replace_file(path, std::string(key_format) + " " + protocol::to_hex(seed) + "\n");
  }
  std::error_code ignored;
  fs::remove(lock.path(), ignored);
} catch (const std::system_error& error) {
  // Windows will not open the lock while the first server is removing it.
  if (std::error_code ignored; fs::exists(path, ignored)) return;
  throw access_error("write to", path, error.code().message());
}

}  // namespace

DataFolder::DataFolder(const fs::path& path)
    : path_(fs::absolute(path)), key_seed_(protocol::random_value<protocol::Key>()) {
  make_writable_folder(path_);
  make_writable_folder(replays());
  write_key_unless_present(key_file(), key_seed_);
  key_seed_ = read_key(key_file());
}

bool DataFolder::is_whole() const { return fs::exists(key_file()) && fs::exists(replays()); }

void DataFolder::make_whole() const {
  if (!fs::exists(replays())) make_writable_folder(replays());
  write_key_unless_present(key_file(), key_seed_);
}

void make_private_folder(const fs::path& path) {
  if (fs::create_directories(path)) fs::permissions(path, fs::perms::owner_all);
}

fs::path unused_name(const fs::path& path) {
  fs::path name = path;
  for (int number = 2; fs::exists(name); ++number)
    name = path.string() + "-" + std::to_string(number);
  return name;
}

fs::path set_aside(const fs::path& file) {
  fs::path aside = unused_name(file.string() + ".damaged");
  fs::rename(file, aside);
  return aside;
}

std::runtime_error access_error(std::string_view verb, const fs::path& path,
                                std::string_view cause) {
  return std::runtime_error("cannot " + std::string(verb) + " " + path.string() + " as " +
                            os::describe_user() + ": " + std::string(cause));
}

}  // namespace pacman::server
