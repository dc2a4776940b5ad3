#pragma once

// The high scores as the core sees them: which scores are sent to the archive, and what it has
// committed.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "server/core/archive.hpp"
#include "server/core/client.hpp"
#include "server/core/config.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

class Scoreboard {
 public:
  Scoreboard(const Config& config, Archive& archive) : config_(config), archive_(archive) {}

  // Whether that game has a table. A maze that was sent has none, or anyone could fill the disk.
  // A daily challenge has one only if it begins on its day, by our clock.
  bool ranks(const protocol::GamePlan& plan, std::int64_t start_time) const;
  // False if the score is left out.
  bool submit(SubmissionId run, protocol::HighScore score, std::optional<RecordingId> replay);
  // Where submitted scores have landed since the last call.
  std::vector<RankedScore> take_ranked() { return archive_.take_ranked(); }

  // Changes whenever the archive has committed something.
  std::uint32_t revision();
  // Of people, alone or in teams, at that game; nothing if there is none.
  std::optional<std::uint32_t> best(const protocol::GamePlan& plan);
  // A ScoreList.
  protocol::SharedBytes list(bool only_the_best);

  // Whose a score is: the device's, in whichever of its tabs it was played.
  protocol::PersonId holder_for(const Client& client) const;

  // False while too many of the next two are being asked for, which each walk a table.
  bool take_turn_to_search(protocol::Time now);
  protocol::ScoreTable table(const protocol::GetTable& asked, protocol::PersonId person);
  // Nothing while it is being read. It has no bytes if there is none.
  std::optional<protocol::ReplayFile> replay_of(std::uint32_t id);

 private:
  const protocol::ScoreBook& committed();

  const Config& config_;
  Archive& archive_;
  std::shared_ptr<const protocol::ScoreBook> scores_;
  std::array<protocol::SharedBytes, 2> lists_;  // Each is encoded when it is first asked for.
  std::uint32_t revision_ = 0;
  TokenBucket searches_;
};

}  // namespace pacman::server
