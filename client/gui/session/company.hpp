#pragma once

// The people at this window while it is on a server: their names, what they hold, and their
// sessions. They are numbered from 0, the one who came first.

#include <memory>
#include <string>
#include <vector>

#include "client/core/party.hpp"
#include "client/gui/input/sofa.hpp"

namespace pacman::gui {

class Company {
 public:
  Company(std::vector<std::string> names, Device in_hand)
      : names_(std::move(names)), sofa_(names_.size(), in_hand) {}

  // Starts everyone's sessions anew. If `dial` throws, there are none.
  void connect(const client::Party::Dial& dial, client::SessionOptions options);
  // Whoever the server has removed leaves the sofa too.
  void update(protocol::Time now);

  std::size_t size() const { return names_.size(); }
  const std::vector<std::string>& names() const { return names_; }
  Sofa& sofa() { return sofa_; }
  // Null until connected.
  client::Party* party() const { return party_.get(); }
  // Null until that person is in the room.
  const client::RoomView* room_of(std::size_t person) const;
  bool includes(protocol::PersonId person) const;
  bool has_seat(int seat) const;
  int seated() const;

  bool is_full() const { return size() >= max_seats; }
  void add(const std::string& name, Device device);
  void remove(std::size_t person);
  void rename(std::size_t person, const std::string& name);
  // Does nothing for somebody who has yet to connect.
  void request(std::size_t person, const client::Request& request);

 private:
  std::vector<std::string> names_;
  Sofa sofa_;
  std::unique_ptr<client::Party> party_;
};

}  // namespace pacman::gui
