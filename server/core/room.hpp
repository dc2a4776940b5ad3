#pragma once

// One group of people: who comes and goes, and what they say. Its GameRunner runs their games.
// Nothing marks a change: after each request and four times a second, the room is shown to its
// Publisher, which finds what differs, and is stored if anything does.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/admission.hpp"
#include "server/core/chat.hpp"
#include "server/core/game_runner.hpp"
#include "server/core/ownership.hpp"
#include "server/core/publisher.hpp"
#include "server/core/roster.hpp"

namespace pacman::server {

class Room {
 public:
  // `address` is that of whoever made it.
  Room(std::string name, std::optional<protocol::Ip> address, protocol::GamePlan plan,
       RoomServices& services);

  const std::string& name() const { return name_; }
  const std::optional<protocol::Ip>& address() const { return address_; }
  protocol::RoomSummary summary() const;
  Roster& roster() { return roster_; }
  Admission& admission() { return admission_; }
  Ownership& ownership() { return ownership_; }
  GameRunner& games() { return games_; }
  Publisher& publisher() { return publisher_; }
  const Chat& chat() const { return chat_; }

  void add(const Client& client, const protocol::Join& join, bool as_founder);
  void remove(const Client& client, bool may_return);
  void note_reconnection(const Client& client, std::uint32_t last_chat_line);
  void want_seat(const Client& client, bool wanted);
  // That member becomes its founder and owner.
  void hand_over(const Client& client);

  // Adds who said it. Nothing if it is now in the chat.
  std::optional<protocol::Cause> say(const Client& client, protocol::ChatLine line);
  // With no member, everybody but the owner.
  void silence(const Member* member, bool silenced);
  // Nothing if the client may take another name now, which `note_new_name` then follows.
  std::optional<protocol::Cause> admit_renaming(const Client& client);
  void note_new_name(const Client& client);
  void replace_name(const Client& client, const std::string& name);

  // A lone room is for one household. It keeps the game that its player leaves, for their return.
  void make_lone(const protocol::Token& household) { lone_household_ = household; }
  const std::optional<protocol::Token>& lone_household() const { return lone_household_; }
  bool has_kept_game() const { return kept_game_.has_value(); }

  // Ends it for good. A running game ends at once, and its members get time to fetch the replay.
  void close();
  // Null until it is closed.
  const protocol::RoomClosed* closing() const { return closing_ ? &*closing_ : nullptr; }
  bool should_send_members_home() const { return closing_ && services_.clock.now() >= closes_at_; }
  // Unix seconds. 0 while it has members.
  std::int64_t empty_since() const { return empty_since_; }

  // Brings that member up to date now, and the others at the next tick.
  void publish_to(const Client& client);
  void tick();

  // Does nothing if the store has it as it is.
  void save();
  // `members` are the clients of its people that were members, in the same order.
  void restore(const SavedRoom& saved, const std::vector<const Client*>& members,
               protocol::Bytes recording);

 private:
  struct KeptGame {
    std::vector<SavedMatch> matches;
    std::vector<std::uint8_t> recording;
  };

  void keep_game();
  void pass_on_ownership();
  void show_to_publisher();

  std::string name_;
  std::optional<protocol::Ip> address_;
  RoomServices& services_;
  Roster roster_;
  Admission admission_{services_.archive};
  Ownership ownership_{roster_, services_.clock};
  Chat chat_{services_.clock};
  Publisher publisher_{chat_.lines()};
  GameRunner games_;
  std::optional<protocol::Token> lone_household_;
  std::optional<KeptGame> kept_game_;
  std::optional<protocol::RoomClosed> closing_;
  protocol::Time closes_at_;
  std::int64_t empty_since_ = 0;

  int ticks_until_publishing_ = 0;
  bool is_silenced_ = false;
  bool may_have_changed_ = false;
  std::vector<std::uint8_t> stored_;
};

}  // namespace pacman::server
