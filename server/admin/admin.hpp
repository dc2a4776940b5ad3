#pragma once

// What each command of `pacman-cli admin` does. It waits for the loop and the disk, so it runs on
// neither's thread.

#include <string>

#include "app/admin/admin_socket.hpp"
#include "server/admin/database_watcher.hpp"
#include "server/net/host.hpp"
#include "server/storage/disk_archive.hpp"

namespace pacman::server {

class Admin {
 public:
  Admin(Host& host, DiskArchive& storage, DatabaseWatcher& watcher);

  std::string handle(const app::AdminRequest& request);

 private:
  std::string list(bool json);
  std::string kick(const std::string& who);
  std::string mute(const std::string& who, bool muted);
  std::string rename(const std::string& who_and_name);
  std::string unscore(const std::string& id);
  std::string ban(const std::string& who);
  std::string unban(const std::string& address);
  std::string announce(const std::string& text);
  std::string drain(const std::string& seconds);
  std::string health(bool json);

  ClientListing find_client(const std::string& who);

  Host& host_;
  DiskArchive& storage_;
  DatabaseWatcher& watcher_;
};

}  // namespace pacman::server
