#pragma once

#include <set>
#include <string>
#include <vector>

#include "app/admin/admin_socket.hpp"
#include "server/net/host.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/database.hpp"

namespace pacman::server {

// What each command of `pacman-cli admin` does. It waits for the loop and the disk, so it runs on
// neither's thread.
class Admin {
 public:
  // Hands the stored bans to the server, before that takes its first datagram.
  Admin(Host& host, const DataFolder& folder);

  std::string handle(const app::AdminRequest& request);

 private:
  std::string list(bool json);
  std::string kick(const std::string& who);
  std::string ban(const std::string& who);
  std::string unban(const std::string& address);
  std::string announce(const std::string& text);
  std::string drain();
  std::string health();

  ClientListing find_client(const std::string& who);
  std::vector<protocol::Ip> bans();
  void enforce_bans();

  Host& host_;
  Database database_;
  std::set<protocol::Ip> unsaved_bans_;
};

}  // namespace pacman::server
