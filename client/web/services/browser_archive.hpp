#pragma once

#include <map>

#include "client/web/services/browser_scores.hpp"
#include "server/core/archive.hpp"

namespace pacman::web {

// Keeps the scores and replays of games that are played alone. A replay is stored when it ends.
class BrowserArchive : public server::Archive {
 public:
  explicit BrowserArchive(server::RoomStore& rooms) : rooms_(rooms) { read_scores(); }

  std::int64_t calendar_time() override;
  server::RoomStore& rooms() override { return rooms_; }

  bool begin_replay(server::RecordingId replay, std::string_view room,
                    std::int64_t start_time) override;
  void append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) override;
  void end_replay(server::RecordingId replay) override;

  void submit_score(server::SubmissionId submission, protocol::HighScore score,
                    std::optional<server::RecordingId> replay) override;
  std::vector<server::RankedScore> take_ranked() override { return std::exchange(ranked_, {}); }
  std::shared_ptr<const protocol::ScoreBook> scores() override { return scores_; }

 private:
  struct Recording {
    std::string key;
    std::vector<std::uint8_t> bytes;
  };

  void read_scores();

  server::RoomStore& rooms_;
  std::map<server::RecordingId, Recording> recordings_;
  std::vector<server::RankedScore> ranked_;
  std::shared_ptr<const protocol::ScoreBook> scores_;
};

}  // namespace pacman::web
