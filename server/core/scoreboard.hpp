#pragma once

// The high scores as the core sees them: which scores are sent to the archive, and what it has
// committed.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "server/core/archive.hpp"
#include "server/core/config.hpp"

namespace pacman::server {

class Scoreboard {
 public:
  Scoreboard(const Config& config, Archive& archive) : config_(config), archive_(archive) {}

  // Whether that game has a table. A maze that was sent has none, or anyone could fill the disk.
  bool ranks(const protocol::GamePlan& plan) const;
  // False if the score is left out.
  bool submit(SubmissionId run, protocol::HighScore score, std::optional<RecordingId> replay);
  // Where submitted scores have landed since the last call.
  std::vector<RankedScore> take_ranked() { return archive_.take_ranked(); }

  // Changes whenever the archive has committed something.
  std::uint32_t revision();
  // Of people, alone or in teams, at that game; nothing if there is none.
  std::optional<std::uint32_t> best(const protocol::GamePlan& plan);
  // A ScoreList.
  protocol::SharedBytes list();

 private:
  const std::vector<protocol::HighScore>& committed();

  const Config& config_;
  Archive& archive_;
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_;
  std::map<std::tuple<RuleSet, Mode, protocol::MazeHash>, std::uint32_t> best_;
  protocol::SharedBytes list_;  // Encoded when it is first asked for.
  std::uint32_t revision_ = 0;
};

}  // namespace pacman::server
