#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// The secret and the known servers as small files, one for each, so that clients which share a home
// folder do not get in each other's way.
class FileKeyring : public Keyring {
 public:
  FileKeyring(std::filesystem::path folder, const protocol::HostAndPort& server);

  Secret secret() override;
  std::optional<std::string> known_fingerprint() override;
  void remember_fingerprint(const std::string& fingerprint) override;

 private:
  void warn(const std::string& problem);

  std::filesystem::path folder_;
  std::string server_;
  std::filesystem::path server_file_;
  bool warned_ = false;
};

}  // namespace pacman::client
