#pragma once

// What has been said in a room, but for those whom the player has muted.

#include <deque>
#include <set>
#include <string>

#include "protocol/messages.hpp"

namespace pacman::gui {

class ChatLog {
 public:
  struct Entry {
    protocol::ChatLine line;
    double at = 0;            // In seconds.
    Sentence announcement{};  // The server's own words, in place of the line.
  };
  static constexpr std::size_t most_kept = 100;

  // False if it is not to be heard.
  bool add(const protocol::ChatLine& line, double now);
  void announce(const Sentence& words, double now);
  // The server's announcements stay.
  void clear();
  // Oldest first.
  const std::deque<Entry>& entries() const { return entries_; }
  // The quick phrase that hangs over that person just now, if any.
  Sentence phrase_of(protocol::PersonId person, double now) const;

  // Muting also takes away what they have said. Events are never muted.
  void mute(protocol::PersonId person, bool muted);
  void mute_all(bool muted);
  bool is_muted(protocol::PersonId person) const { return muted_.contains(person); }

  std::string draft;  // What is being written, which outlasts the screen that it is written on.

 private:
  bool hears(const protocol::ChatLine& line) const;
  void drop_muted();

  std::deque<Entry> entries_;
  std::set<protocol::PersonId> muted_;
  bool all_muted_ = false;
};

}  // namespace pacman::gui
