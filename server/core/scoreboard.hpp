#pragma once

// The high scores as the core sees them: which scores are sent to the archive, and what it has
// committed.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "server/core/archive.hpp"
#include "server/core/config.hpp"

namespace pacman::server {

class Scoreboard {
 public:
  Scoreboard(const Config& config, Archive& archive)
      : config_(config), archive_(archive), scores_(archive.scores()) {}

  // Whether that game has a table. A maze that was sent has none, or anyone could fill the disk.
  bool ranks(const protocol::GamePlan& plan) const;
  // False if the score is left out.
  bool submit(SubmissionId run, protocol::HighScore score, std::optional<RecordingId> replay);
  // Where submitted scores have landed since the last call.
  std::vector<RankedScore> take_ranked() { return archive_.take_ranked(); }

  // Changes whenever the archive has committed something.
  std::uint32_t revision();
  // Of that game's table; nothing if it is empty.
  std::optional<std::uint32_t> best(const protocol::GamePlan& plan);
  // A ScoreList.
  protocol::SharedBytes list();

 private:
  const std::vector<protocol::HighScore>& committed();

  const Config& config_;
  Archive& archive_;
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_;
  protocol::SharedBytes list_;  // Encoded when it is first asked for.
  std::uint32_t revision_ = 0;
};

}  // namespace pacman::server
