#pragma once

// Keeps one of a server's tables at hand, for a screen that asks on every frame.

#include <optional>

#include "client/core/session.hpp"

namespace pacman::gui {

class TableQuery {
 public:
  // Null until it has come. It is asked for anew after a time in which this was not called, as
  // during a game. `now` is in seconds.
  const protocol::ScoreTable* get(client::Session& server, const protocol::GetTable& wanted,
                                  double now);

 private:
  protocol::GetTable wanted_;
  std::uint32_t serial_ = 0;
  const client::Session* asked_ = nullptr;
  double last_call_ = 0;
  std::optional<protocol::ScoreTable> table_;
};

}  // namespace pacman::gui
