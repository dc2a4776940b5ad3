#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// Known servers and seat tickets as small files, one for each, so that clients which share a home
// folder never write to the same one. A ticket's file is locked while its client runs.
class FileKeyring : public Keyring {
 public:
  FileKeyring(std::filesystem::path folder, const protocol::HostAndPort& server);
  FileKeyring(const FileKeyring&) = delete;
  FileKeyring& operator=(const FileKeyring&) = delete;
  ~FileKeyring() override;

  std::optional<std::string> known_fingerprint() override;
  void remember_fingerprint(const std::string& fingerprint) override;
  std::optional<SeatTicket> claim_ticket(const std::string& fingerprint, const std::string& name,
                                         const std::optional<std::string>& room) override;
  void keep_ticket(const std::string& fingerprint, const std::string& name,
                   const SeatTicket& ticket) override;
  void drop_ticket() override;

 private:
  void warn(const std::string& problem);

  std::filesystem::path folder_;
  std::string server_;
  std::filesystem::path server_file_;
  std::filesystem::path ticket_file_;
  int ticket_handle_ = -1;
  bool warned_ = false;
};

}  // namespace pacman::client
