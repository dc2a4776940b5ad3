#pragma once

// Who may enter a room: anyone, or only those with its invitation, and never those whom its owner
// has thrown out.

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "server/core/archive.hpp"
#include "server/core/client.hpp"
#include "server/core/saved_room.hpp"

namespace pacman::server {

class Admission {
 public:
  explicit Admission(Archive& calendar) : calendar_(calendar) {}

  // A listed room has one only if the server needs it of people from outside.
  const std::string& invitation() const { return invitation_; }
  bool is_unlisted() const { return unlisted_; }
  void set_invitation(const std::string& invitation, bool unlisted);

  // Keeps that person out for a few minutes.
  void kick(const Client& client);
  // Keeps out their household, and newcomers from their address, for as long as the room lasts.
  // Whichever of those is the owner's too is spared.
  void ban(const Client& client, const Client& owner);
  bool has_thrown_out(const Client& client) const;
  // Nothing if the client may enter. `is_known` is whether they have been in before.
  std::optional<protocol::Cause> check(const Client& client, bool invited, bool is_known) const;

  void save(SavedRoom& saved) const;
  void restore_bars(const SavedRoom& saved) { bars_.assign(saved.bars.begin(), saved.bars.end()); }

 private:
  using Bar = wire::SavedBarT;

  void add(const Bar& bar);
  bool is_in_force(const Bar& bar) const;
  bool names(const Bar& bar, const Client& client) const;

  Archive& calendar_;
  std::string invitation_;
  bool unlisted_ = false;
  std::deque<Bar> bars_;
};

}  // namespace pacman::server
