#include "client/net/file_keyring.hpp"

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "app/log/log.hpp"
#include "protocol/text.hpp"
#include "protocol/time.hpp"

namespace pacman::client {
namespace {

namespace fs = std::filesystem;

// Each file is three lines: one of these, then the address or room, then the fingerprint or token.
constexpr std::string_view server_format = "pacman-known-server 1";
constexpr std::string_view token_format = "pacman-seat-ticket 1";
constexpr const char* token_extension = ".ticket";
constexpr std::size_t max_file_bytes = 4096;
// Far longer than a seat is held, for a laptop that has slept or a clock that has been set.
constexpr std::chrono::hours token_life(24);

struct KeyringEntry {
  std::string subject;
  protocol::Token value{};
};

std::string text_of(std::string_view format, const std::string& subject, const std::string& hex) {
  return std::string(format) + "\n" + subject + "\n" + hex + "\n";
}

std::optional<KeyringEntry> read_record(const fs::path& path, std::string_view format) try {
  std::istringstream text(app::read_file(path, max_file_bytes));
  std::string first;
  std::string subject;
  std::string hex;
  std::getline(std::getline(std::getline(text, first), subject), hex);
  const auto value = protocol::token_from_hex(hex);
  if (!value || first.find(format) == std::string::npos) return std::nullopt;
  return KeyringEntry{subject, *value};
} catch (const InputError&) {
  return std::nullopt;
}

// Users' text never becomes part of a path.
std::string file_name_for(const std::string& text) {
  return protocol::to_hex(protocol::hash_bytes(protocol::bytes_of(text)));
}

// Nothing if it cannot be opened, or another client holds it.
std::optional<os::File> open_locked(const fs::path& path) try {
  os::File file(path, os::File::Open::existing);
  if (!file.try_lock()) return std::nullopt;
  return file;
} catch (const std::system_error&) {
  return std::nullopt;
}

// Newest first. Removes every token that is long out of date.
std::vector<fs::path> token_files_named(const fs::path& folder, const std::string& prefix) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    const auto written = entry.last_write_time(ignored);
    if (entry.path().extension() != token_extension) continue;
    if (written < fs::file_time_type::clock::now() - token_life) {
      fs::remove(entry.path(), ignored);
    } else if (entry.path().filename().string().starts_with(prefix)) {
      found.emplace_back(written, entry.path());
    }
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<fs::path> paths;
  paths.reserve(found.size());
  for (auto& each : found) paths.push_back(std::move(each.second));
  return paths;
}

}  // namespace

FileKeyring::FileKeyring(fs::path folder, const protocol::HostAndPort& server)
    : folder_(std::move(folder)),
      server_(protocol::comparable_name(to_string(server))),
      server_file_(folder_ / "servers" / file_name_for(server_)) {}

std::optional<std::string> FileKeyring::known_fingerprint() {
  // Asked before reading, because another client may write the record at any moment.
  if (std::error_code ignored; !fs::exists(server_file_, ignored)) return std::nullopt;
  if (const auto record = read_record(server_file_, server_format))
    return protocol::to_hex(record->value);
  // A damaged record must not pass for a first visit, which would be trusted with the password.
  return "(unreadable: " + server_file_.string() + ")";
}

void FileKeyring::remember_fingerprint(const std::string& fingerprint) {
  try {
    os::replace_file(server_file_, text_of(server_format, server_, fingerprint));
  } catch (const std::system_error& error) {
    warn(error.code().message());
  }
}

std::optional<SeatToken> FileKeyring::claim_seat_token(const std::string& fingerprint,
                                                       const std::string& name,
                                                       const std::optional<std::string>& room) {
  drop_seat_token();
  for (const fs::path& path :
       token_files_named(folder_ / "seats", file_name_for(fingerprint + name))) {
    const auto record = read_record(path, token_format);
    if (!record ||
        (room && protocol::comparable_name(*room) != protocol::comparable_name(record->subject)))
      continue;
    token_file_ = open_locked(path);
    if (token_file_) return SeatToken{record->subject, record->value};
  }
  return std::nullopt;
}

void FileKeyring::keep_seat_token(const std::string& fingerprint, const std::string& name,
                                  const SeatToken& seat) {
  const std::string prefix = file_name_for(fingerprint + name);
  if (token_file_ && !token_file_->path().filename().string().starts_with(prefix))
    drop_seat_token();
  try {
    if (!token_file_) {
      const std::string serial = std::to_string(protocol::random_value<std::uint64_t>());
      fs::create_directories(folder_ / "seats");
      token_file_.emplace(folder_ / "seats" / (prefix + "-" + serial + token_extension),
                          os::File::Open::new_only);
      token_file_->lock();
    }
    token_file_->overwrite(text_of(token_format, seat.room, protocol::to_hex(seat.token)));
  } catch (const std::system_error& error) {
    warn(error.code().message());
  }
}

void FileKeyring::drop_seat_token() {
  if (!token_file_) return;
  std::error_code ignored;
  fs::remove(token_file_->path(), ignored);
  token_file_.reset();
}

void FileKeyring::warn(const std::string& problem) {
  if (std::exchange(warned_, true)) return;
  app::log_warning("Cannot write to " + folder_.string() + " (" + problem +
                   "), so this server's key and your seat will not be remembered.");
}

}  // namespace pacman::client
