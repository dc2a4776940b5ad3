#pragma once

// Who has caught or eaten whom in one game, for its results.

#include <span>
#include <vector>

#include <pacman/step.hpp>

#include "protocol/messages.hpp"

namespace pacman::server {

class CatchTally {
 public:
  void add(std::span<const Catch> catches);
  // Somebody new has taken it.
  void forget_seat(int seat);
  std::vector<protocol::CatchCount> most_frequent() const;

 private:
  std::vector<protocol::CatchCount> counts_;
};

}  // namespace pacman::server
