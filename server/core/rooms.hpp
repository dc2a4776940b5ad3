#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "protocol/wire/client_messages.hpp"
#include "server/core/room.hpp"
#include "server/core/schedule.hpp"

namespace pacman::server {

// The rooms by name. Joining makes one, and the last to leave removes it, unless it is the default.
class Rooms {
 public:
  Rooms(Context& context, Schedule& schedule);

  // Nothing if the member is now there. A refusal leaves them where they were.
  std::optional<protocol::Cause> join(Member& member, const protocol::Join& join);
  void leave(Member& member);

  protocol::RoomPage page_after(const std::string& after) const;
  // Passes on what the archive has committed.
  void collect_scores();
  protocol::ScorePage scores_from(std::uint32_t offset);

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& entry : rooms_) visit(*entry.second);
  }

 private:
  Context& context_;
  Schedule& schedule_;
  std::map<std::string, std::unique_ptr<Room>> rooms_;  // By comparable_name.
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_;
  std::uint32_t scores_revision_ = 0;
};

}  // namespace pacman::server
