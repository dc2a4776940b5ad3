#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "os/file.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// Known servers and seat tokens as small files, one for each, so that clients which share a home
// folder never write to the same one. A token's file is locked while its client runs.
class FileKeyring : public Keyring {
 public:
  FileKeyring(std::filesystem::path folder, const protocol::HostAndPort& server);

  std::optional<std::string> known_fingerprint() override;
  void remember_fingerprint(const std::string& fingerprint) override;
  std::optional<SeatToken> claim_seat_token(const std::string& fingerprint, const std::string& name,
                                            const std::optional<std::string>& room) override;
  void keep_seat_token(const std::string& fingerprint, const std::string& name,
                       const SeatToken& seat) override;
  void drop_seat_token() override;

 private:
  void warn(const std::string& problem);

  std::filesystem::path folder_;
  std::string server_;
  std::filesystem::path server_file_;
  std::optional<os::File> token_file_;
  bool warned_ = false;
};

}  // namespace pacman::client
