#pragma once

// Owns every client: who may log in, who is away, and who is gone. It tells a client's room of each
// change, and takes the client out of that room before forgetting it.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/client.hpp"
#include "server/core/config.hpp"
#include "server/core/connection_table.hpp"
#include "server/core/event_log.hpp"
#include "server/core/feed.hpp"
#include "server/core/room_table.hpp"

namespace pacman::server {

class ClientTable {
 public:
  ClientTable(const Config& config, const Clock& clock, EventLog& log, ConnectionTable& connections,
              RoomTable& rooms);

  int size() const { return static_cast<int>(clients_.size()); }
  const Client* find(ClientId id) const;

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& entry : clients_) visit(entry.second);
  }

  // Nothing if the connection now has a client.
  std::optional<protocol::Cause> log_in(Connection& connection, const protocol::Login& login);
  // Nothing if the client now has that name.
  std::optional<protocol::Cause> rename(const Client& client, std::string_view name);
  void note_input(const Client& client);

  // To everyone who has logged in by now.
  void announce(const protocol::Announcement& announcement);
  // Those that the client's last connection lost.
  void repeat_announcements(const Client& client, std::uint32_t last_received);

  // Forgets the connection and its client. `why` ends a log line, such as "left".
  void drop(Connection& connection, const std::string& why);
  // Tells the peer first.
  void disconnect(Connection& connection, protocol::Cause cause);
  void disconnect_all(protocol::Cause cause);
  void send_home_from_closed_rooms();
  // Marks the silent as away, and drops those who have been silent, or not read, too long.
  void expire();

  void set_bans(const std::vector<protocol::Ip>& banned);
  bool is_banned(const Connection& connection) const;

 private:
  protocol::Token keyed_hash(protocol::Bytes secret) const;
  std::optional<protocol::Cause> check_password(const Path& path, const std::string& given);
  std::optional<protocol::Cause> check_capacity(const Path& path) const;
  void add(Connection& connection, const std::string& name, const protocol::Login& login);
  void resume(Client& client, Connection& connection, const protocol::Login& login);
  bool is_out_of_touch(const Client& client) const;
  void set_dropped_out(Client& client, bool dropped_out);
  bool has_timed_out(const Connection& connection) const;

  const Config& config_;
  const Clock& clock_;
  EventLog& log_;
  ConnectionTable& connections_;
  RoomTable& rooms_;

  std::unordered_map<ClientId, Client> clients_;
  std::map<protocol::Token, ClientId> by_token_hash_;
  std::map<protocol::Ip, int> count_by_subscriber_;
  ClientId next_id_ = 1;

  static constexpr std::size_t announcements_kept = 8;
  Feed announcements_{announcements_kept};
  std::unordered_map<ClientId, Feed::Cursor> announced_;

  std::set<protocol::Ip> banned_;
  protocol::Time swept_;  // For connections that have timed out.
  AddressLimit guesses_;
  protocol::Key hash_key_ = protocol::random_value<protocol::Key>();
};

}  // namespace pacman::server
