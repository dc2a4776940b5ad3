#include "client/net/file_keyring.hpp"

#include <sstream>
#include <utility>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "app/log/log.hpp"
#include "os/file.hpp"
#include "protocol/text.hpp"

namespace pacman::client {
namespace {

namespace fs = std::filesystem;

// Each file is three lines: one of these, then a subject, then the fingerprint or secret.
constexpr std::string_view server_format = "pacman-known-server 1";
constexpr std::string_view secret_format = "pacman-secret 1";
constexpr std::size_t max_file_bytes = 4096;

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

Secret FileKeyring::secret() try {
  const fs::path file = folder_ / "secret";
  if (const auto record = read_record(file, secret_format)) return {record->value};
  // Programs that start together must end up with the same one.
  fs::create_directories(folder_);
  os::File lock(folder_ / "secret.lock", os::File::Open::existing_or_new);
  lock.lock();
  if (const auto record = read_record(file, secret_format)) return {record->value};
  const Secret fresh;
  os::replace_file(file, text_of(secret_format, "Whoever has this can play as you.",
                                 protocol::to_hex(fresh.bytes)));
  return fresh;
} catch (const std::system_error& error) {
  warn(error.code().message());
  static const Secret of_this_run{.will_be_lost = true};
  return of_this_run;
}

void FileKeyring::warn(const std::string& problem) {
  if (std::exchange(warned_, true)) return;
  app::log_warning("Cannot write to " + folder_.string() + " (" + problem +
                   "), so this server's key and who you are will not be remembered.");
}

}  // namespace pacman::client
