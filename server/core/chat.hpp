#pragma once

// What is said in a room, and who comes and goes, at a rate that people can read.

#include <optional>
#include <string>

#include "server/core/clock.hpp"
#include "server/core/feed.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

class Chat {
 public:
  explicit Chat(const Clock& clock) : clock_(clock) {}

  const Feed& lines() const { return lines_; }
  // False if the room as a whole is talking too fast.
  bool say(const protocol::ChatLine& line);
  // Left out if there have lately been too many.
  void report(protocol::LineKind event, const std::string& name, const std::string& new_name = "");
  // Somebody has come or gone. In a room of many members, those are summed up every few seconds.
  void report_passage(protocol::LineKind event, const std::string& name, std::size_t members);
  void sum_up_passages();

 private:
  static constexpr std::size_t lines_kept = 64;

  const Clock& clock_;
  Feed lines_{lines_kept};
  TokenBucket speech_;
  TokenBucket events_;
  std::optional<protocol::ChatLine> arrivals_;
  std::optional<protocol::ChatLine> departures_;
  protocol::Time summed_up_;
};

}  // namespace pacman::server
