#pragma once

// One group of people: who comes and goes, and what they say. Its GameRunner runs their games.
// Nothing marks a change: the room is shown to its Publisher after each request and ten times a
// second, and that finds what differs.

#include <cstdint>
#include <optional>
#include <string>

#include "server/core/admission.hpp"
#include "server/core/chat.hpp"
#include "server/core/game_runner.hpp"
#include "server/core/publisher.hpp"
#include "server/core/roster.hpp"

namespace pacman::server {

class Room {
 public:
  Room(std::string name, protocol::GamePlan plan, RoomServices& services);

  const std::string& name() const { return name_; }
  protocol::RoomSummary summary() const;
  Roster& roster() { return roster_; }
  Admission& admission() { return admission_; }
  GameRunner& games() { return games_; }

  void add(const Client& client, const protocol::Join& join, bool as_owner);
  void remove(const Client& client);
  void note_reconnection(const Client& client, std::uint32_t last_chat_line);

  // Adds who said it. False if they, or the room, have said too much of late.
  bool say(const Client& client, protocol::ChatLine line);
  // Nothing if the client may take another name now, which `note_new_name` then follows.
  std::optional<protocol::Cause> admit_renaming(const Client& client);
  void note_new_name(const Client& client);

  // Ends the evening. A running game ends at once, and its members get time to fetch the replay.
  void close_soon();
  // Its members are to be sent home.
  bool is_closed() const { return closes_at_ && services_.clock.now() >= *closes_at_; }

  // Brings that member up to date now, and the others at the next tick.
  void publish_to(const Client& client);
  void tick();

 private:
  void show_to_publisher();

  std::string name_;
  RoomServices& services_;
  Roster roster_;
  Admission admission_{services_.clock};
  Chat chat_{services_.clock};
  Publisher publisher_{chat_.lines()};
  GameRunner games_;
  std::optional<protocol::Time> closes_at_;
  int ticks_until_publishing_ = 0;
};

}  // namespace pacman::server
