#pragma once

// Who may enter a room: anyone, or only those with its invitation, and never those whom its owner
// has thrown out.

#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "server/core/client.hpp"
#include "server/core/clock.hpp"

namespace pacman::server {

class Admission {
 public:
  explicit Admission(const Clock& clock) : clock_(clock) {}

  // Empty for a listed room.
  const std::string& invitation() const { return invitation_; }
  bool is_unlisted() const { return !invitation_.empty(); }
  void set_invitation(std::string invitation) { invitation_ = std::move(invitation); }

  // Keeps that person out for a few minutes.
  void kick(const Client& client);
  // Keeps their address out for as long as the room lasts. If that is the owner's too, as in one
  // home or behind a proxy, then only their name from it.
  void ban(const Client& client, const Client& owner);
  bool has_thrown_out(const Client& client) const;

  // A guest has made the room again after a crash, and its owner is not back yet.
  void await_owner() { awaits_owner_ = true; }
  // True once after that.
  bool take_back_ownership() { return std::exchange(awaits_owner_, false); }

  // Nothing if the client may enter.
  std::optional<protocol::Cause> check(const Client& client, bool invited) const;

 private:
  struct Bar {
    PersonKey person;
    bool whole_address = false;
    std::optional<protocol::Time> until;  // Nothing for a ban.
  };

  void add(Bar bar);
  bool is_in_force(const Bar& bar) const { return !bar.until || clock_.now() < *bar.until; }

  const Clock& clock_;
  std::string invitation_;
  bool awaits_owner_ = false;
  std::deque<Bar> bars_;
};

}  // namespace pacman::server
