#pragma once

// Owns every client: who is here, who is away, and who is gone. It tells a client's room of each
// change, and takes the client out of that room before forgetting it.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/core/client.hpp"
#include "server/core/config.hpp"
#include "server/core/connection_table.hpp"
#include "server/core/event_log.hpp"
#include "server/core/fair_share.hpp"
#include "server/core/feed.hpp"
#include "server/core/room_table.hpp"

namespace pacman::server {

class ClientTable {
 public:
  ClientTable(const Config& config, const Clock& clock, EventLog& log, ConnectionTable& connections,
              RoomTable& rooms);

  int size() const { return static_cast<int>(clients_.size()); }
  const Client* find(const PersonKey& key) const;
  const Client* find(std::uint32_t number) const;
  const Holdings& places() const { return places_; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& entry : clients_) visit(entry.second.client);
  }

  template <typename Visit>
  void for_each_of(const protocol::Token& household, Visit visit) const {
    for (auto next = clients_.lower_bound({household});
         next != clients_.end() && next->first.household == household; ++next) {
      visit(next->second.client);
    }
  }

  // The connection becomes that person's, in place of any that they had.
  const Client& attach(Connection& connection, const PersonKey& key, const std::string& name,
                       bool bot);
  // Nothing if the client now has that name.
  std::optional<protocol::Cause> rename(const Client& client, std::string_view name);
  // The host's orders, which hold for that person until the server stops.
  void impose_name(const Client& client, const std::string& name);
  bool has_imposed_name(const Client& client) const {
    return imposed_names_.contains(client.key());
  }
  void set_muted(const Client& client, bool muted);
  bool is_muted(const Client& client) const { return muted_.contains(client.key()); }
  void note_input(const Client& client);
  // The connection has ended, but its client keeps its place as if it had only gone silent.
  void hold_place(Connection& connection);

  // To everyone who has logged in by now.
  void announce(const protocol::Announcement& announcement);
  // Those that the client's last connection lost.
  void repeat_announcements(const Client& client, std::uint32_t last_received);

  // Forgets the connection and its client. `why` ends a log line, such as "left".
  void drop(Connection& connection, const std::string& why);
  // Tells the peer first.
  void disconnect(Connection& connection, protocol::Cause cause);
  void disconnect_all(protocol::Cause cause);
  // Marks the silent as away, and drops those who have been silent, or not read, too long.
  void expire();

  void set_bans(const std::vector<protocol::Ip>& banned);
  bool is_banned(const Connection& connection) const;

 private:
  struct Entry {
    Client client;
    Feed::Cursor announced;
  };

  Client& own(const Client& client) { return clients_.at(client.key()).client; }
  bool is_out_of_touch(const Client& client) const;
  void set_dropped_out(Client& client, bool dropped_out);
  bool has_timed_out(const Connection& connection) const;

  const Config& config_;
  const Clock& clock_;
  EventLog& log_;
  ConnectionTable& connections_;
  RoomTable& rooms_;

  std::map<PersonKey, Entry> clients_;
  Holdings places_;
  std::uint32_t next_number_ = 1;
  static constexpr std::size_t announcements_kept = 8;
  Feed announcements_{announcements_kept};
  std::set<protocol::Ip> banned_;
  std::set<PersonKey> muted_;
  std::map<PersonKey, std::string> imposed_names_;
  protocol::Time swept_;  // For connections that have timed out.
};

}  // namespace pacman::server
