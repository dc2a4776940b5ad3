#pragma once

#include <map>

#include "client/gui/platform/platform.hpp"
#include "server/core/archive.hpp"

namespace pacman::web {

// Nothing if they are damaged.
std::optional<std::vector<protocol::HighScore>> stored_scores();

// Keeps the scores and replays of games that are played alone. A replay is stored when it ends.
class BrowserArchive : public server::Archive {
 public:
  BrowserArchive(gui::PlayerStorage& storage, gui::Log& log);

  std::int64_t calendar_time() override;

  std::optional<server::RecordingId> begin_replay(std::string_view room) override;
  void append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) override;
  void end_replay(server::RecordingId replay) override;

  void submit_score(server::SubmissionId submission, protocol::HighScore score,
                    std::optional<server::RecordingId> replay) override;
  std::vector<server::RankedScore> take_ranked() override { return std::exchange(ranked_, {}); }
  std::shared_ptr<const std::vector<protocol::HighScore>> scores() override { return scores_; }

 private:
  gui::PlayerStorage& storage_;
  gui::Log& log_;
  server::RecordingId last_recording_ = 0;
  std::map<server::RecordingId, std::vector<std::uint8_t>> recordings_;
  std::vector<server::RankedScore> ranked_;
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_;
};

}  // namespace pacman::web
