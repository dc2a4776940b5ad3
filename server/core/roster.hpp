#pragma once

// Who is in a room, who owns it, who sits where, and who waits for a seat. The roster owns its
// members: others read them, and change them only through it.

#include <array>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "server/core/client.hpp"
#include "server/core/leavers.hpp"
#include "server/core/rate_limit.hpp"
#include "server/core/saved_room.hpp"

namespace pacman::server {

// A client's place in one room. With a seat it is a player, and without one a spectator.
struct Member {
  const Client& client;
  int seat = protocol::unseated;
  int match = 0;  // Which of the round's that seat is in.
  bool wants_seat = false;
  bool ready = false;
  bool can_own = false;
  bool is_announced = true;  // The chat has told of their coming.
  protocol::Follow followed;
  std::string name;  // The client's, told apart from the other members'.
  std::string comparable_name;
  Record record;
  TokenBucket speech;
  std::optional<std::uint32_t> score_on_leaving;  // Its last seat here.

  bool is_seated() const { return seat != protocol::unseated; }
};

// Of one match. Null where a seat is free.
using Seats = std::array<const Member*, max_seats>;

inline bool is_connected(const Member* player) {
  return player != nullptr && !player->client.has_dropped_out();
}

class Roster {
 public:
  Roster() = default;
  Roster(const Roster&) = delete;
  Roster& operator=(const Roster&) = delete;

  // In the order of the queue for seats.
  const std::list<Member>& members() const { return members_; }
  const Seats& seats(int match) const;
  // As the protocol numbers it.
  int room_seat(const Member& member) const;
  const Member& member(const Client& client) const { return *find(client); }
  const Member* find_member(protocol::PersonId id) const;
  const Leavers& leavers() const { return leavers_; }
  // Each is `nobody` in a room that has none, and may be a leaver.
  protocol::PersonId owner() const { return owner_; }
  protocol::PersonId founder() const;
  bool is_owner(const Client& client) const { return owner_ == client.id(); }
  // Null unless that member has a seat.
  const Member* player(const Client& client) const {
    return member(client).is_seated() ? find(client) : nullptr;
  }
  // Of the players who are not away, the one who came first; null if there is none.
  const Member* senior_player() const;
  std::vector<protocol::Player> players() const;
  std::vector<protocol::Person> people() const;

  int seated() const { return seated_; }
  int connected() const;  // Of the seated.
  int ready() const;      // Of the present.
  int spectators() const { return static_cast<int>(members_.size()) - seated(); }
  // Who would take a seat first, if one were free. Null if nobody would.
  const Member* next_in_line() const;
  bool has_queue() const { return next_in_line() != nullptr; }
  // Even when every match is between games.
  bool has_too_few_seats() const;
  // Whether as many have seats as may.
  bool is_full() const { return seated_ >= capacity_; }

  void add(const Client& client, const protocol::Join& join);
  void remove(const Client& client, bool may_return);
  void set_owner(protocol::PersonId owner) { owner_ = owner; }
  void make_founder(const Client& client);
  // How many sit in one match, and in all. If there are now too many players, the last to come go
  // back to the queue, but not the owner.
  void set_seat_count(int per_match, int capacity);
  // Each list becomes a match. Any other player goes back to the queue, and keeps their place in
  // it.
  void deal(const std::vector<std::vector<const Member*>>& matches);
  // The first that has a free seat.
  int first_open_match() const;
  bool is_open(int match) const;
  // In the match's first free seat.
  void seat_in(const Member& member, int match);
  // Gives up the seat, and goes behind everybody who waits.
  void send_to_back(const Client& client);
  // Goes to the back of the queue, not ready, unless it has a seat or is in the queue already.
  void request_seat(const Client& client);
  // Gives up its seat, or its place in the queue.
  void spectate(const Client& client);

  void set_score_on_leaving(const Client& client, std::uint32_t score);
  void set_ready(const Client& client, bool ready);
  void unready_players();
  void set_followed(const Client& client, const protocol::Follow& followed) {
    find(client)->followed = followed;
  }
  void set_announced(const Client& client) { find(client)->is_announced = true; }
  Record& record_of(const Client& client) { return find(client)->record; }
  void take_new_name(const Client& client) { give_name(*find(client)); }
  // False if the member has said too much of late.
  bool take_turn_to_speak(const Client& client, protocol::Time now);
  void add_result(const protocol::Standing& standing);

  // Keeps the client from a seat until `clear_bench`, even if it leaves the room and comes back.
  void bench(const Client& client);
  void clear_bench();

  void save(SavedRoom& saved) const;
  // `members` are as Room::restore has them.
  void restore(const SavedRoom& saved, const std::vector<const Client*>& members,
               const Config& config);

 private:
  static Member* find(const Client& client) { return client.member_; }
  std::list<Member>::iterator position_of(const Client& client);
  void seat(Member& member, int match, int seat);
  void take_free_seat(Member& member, int match);
  void unseat(Member& member);
  void give_name(Member& member);
  int deal_colour();
  template <typename Change>
  void change_records(Change change);

  int seat_count_ = 0;
  int capacity_ = 0;
  int seated_ = 0;
  std::list<Member> members_;
  std::vector<Seats> matches_;
  protocol::PersonId owner_ = protocol::nobody;
  Leavers leavers_;
};

}  // namespace pacman::server
