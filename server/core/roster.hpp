#pragma once

// Who is in a room, who sits where, and who waits for a seat. The roster owns its members: others
// read them, and change them only through it.

#include <array>
#include <deque>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pacman/maze.hpp>

#include "protocol/reports.hpp"
#include "server/core/client.hpp"

namespace pacman::server {

// A client's place in one room. With a seat it is a player, and without one a spectator.
struct Member {
  const Client& client;
  int seat = protocol::unseated;
  std::string seat_name;  // The client's name, told apart from the other players'.
  bool wants_seat = false;
  bool ready = false;
  bool benched = false;  // Lost lives that a new seat would give back, so gets none for now.

  // The one that it was last told of. It fetches that in pieces, while the room may move on.
  std::shared_ptr<const Maze> maze;
  std::optional<std::uint32_t> score_on_leaving;  // Its last seat here.

  bool is_seated() const { return seat != protocol::unseated; }
};

// Null where a seat is free.
using Seats = std::array<const Member*, max_seats>;

inline bool is_connected(const Member* player) {
  return player != nullptr && !player->client.has_dropped_out();
}

class Roster {
 public:
  explicit Roster(int seat_count) : seat_count_(seat_count) {}
  Roster(const Roster&) = delete;
  Roster& operator=(const Roster&) = delete;

  // In the order of the queue for seats.
  const std::list<Member>& members() const { return members_; }
  const Seats& seats() const { return seats_; }
  const Member& member(const Client& client) const;
  // Null unless the client has a seat.
  const Member* player(const Client& client) const;
  // Of the players who are not away, the one who came first; null if there is none.
  const Member* senior_player() const;
  std::vector<protocol::Player> players() const;

  int seated() const;
  int connected() const;  // Of the seated.
  int ready() const;      // Of the present.
  int spectators() const { return static_cast<int>(members_.size()) - seated(); }
  // Whether anyone would take a seat, if one were free.
  bool has_queue() const;

  void add(const Client& client, bool wants_seat, bool ready);
  void remove(const Client& client);
  // Goes to the back of the queue, not ready, unless it has a seat or is in the queue already.
  void request_seat(const Client& client);
  // Gives up its seat, or its place in the queue.
  void spectate(const Client& client);
  // Gives free seats to those who have waited longest. Returns whether any was taken.
  bool fill_seats();

  void set_score_on_leaving(const Client& client, std::uint32_t score);
  void set_maze(const Client& client, std::shared_ptr<const Maze> maze);
  void set_ready(const Client& client, bool ready);
  void unready_players();

  // Keeps the client from a seat until `clear_bench`, even if it leaves the room and comes back.
  void bench(const Client& client);
  void clear_bench();

 private:
  // What a benched member is known by after leaving, since a new login makes a new client.
  struct Leaver {
    std::string name;
    std::optional<protocol::Ip> subscriber;
  };

  std::list<Member>::iterator find(const Client& client);
  bool take_benched_leaver(const Client& client);
  std::string distinct_name(const std::string& name) const;

  int seat_count_;
  std::list<Member> members_;
  Seats seats_{};
  std::deque<Leaver> benched_leavers_;
};

}  // namespace pacman::server
