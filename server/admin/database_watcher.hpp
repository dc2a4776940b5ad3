#pragma once

// Keeps a running server in step with its database, which other servers and the host may change:
// their bans take hold, their scores are listed, and a deleted file is put back.

#include <future>
#include <mutex>
#include <vector>

#include "server/net/host.hpp"
#include "server/storage/cached_database.hpp"

namespace pacman::server {

class DatabaseWatcher {
 public:
  // Hands the stored bans to the server, before that takes its first datagram.
  DatabaseWatcher(CachedDatabase& database, Host& host);
  ~DatabaseWatcher();

  // From any thread: hands the bans to the server now, if they have changed.
  void enforce_bans();

 private:
  void check();

  CachedDatabase& database_;
  Host& host_;
  bool warned_ = false;

  std::mutex mutex_;
  std::vector<protocol::Ip> enforced_;

  std::promise<void> stop_;
  std::future<void> watching_;
};

}  // namespace pacman::server
