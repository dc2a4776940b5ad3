#pragma once

// Where rooms and their running matches outlast the server's process. It is called on the ticking
// thread, so no call but `load` waits for a disk, and none throws. Changes are kept in their order,
// and within a quarter of a second. This one keeps nothing.

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/crypto.hpp"

namespace pacman::server {

class RoomStore {
 public:
  struct Entry {
    std::string key;
    std::vector<std::uint8_t> room;
    std::vector<std::uint8_t> recording;  // Of the match that was running, if any.
  };

  virtual ~RoomStore() = default;

  // What the last run left. Called once, before any of the rest.
  virtual std::vector<Entry> load() { return {}; }
  // The key is a room's comparable name, so it may be any text.
  virtual void save_room(const std::string& /*key*/, protocol::Bytes /*room*/) {}
  // Comes once a second for each running match, with a few bytes, and maybe before `save_room`.
  virtual void append_recording(const std::string& /*key*/, protocol::Bytes /*bytes*/) {}
  virtual void erase_recording(const std::string& /*key*/) {}
  // With its recording.
  virtual void erase_room(const std::string& /*key*/) {}

  static RoomStore& none() {
    static RoomStore none;
    return none;
  }
};

}  // namespace pacman::server
