#include "client/web/services/browser_archive.hpp"

#include <ctime>

#include "client/web/services/browser_replays.hpp"

namespace pacman::web {

std::int64_t BrowserArchive::calendar_time() { return std::time(nullptr); }

bool BrowserArchive::begin_replay(server::RecordingId replay, std::string_view /*room*/,
                                  std::int64_t start_time) {
  recordings_[replay] = {replay_key(std::chrono::seconds(start_time), replay), {}};
  return true;
}

void BrowserArchive::append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) {
  std::vector<std::uint8_t>& so_far = recordings_[replay].bytes;
  so_far.insert(so_far.end(), bytes.begin(), bytes.end());
}

void BrowserArchive::end_replay(server::RecordingId replay) {
  if (const auto ended = recordings_.extract(replay))
    store_replay(ended.mapped().key, ended.mapped().bytes);
}

void BrowserArchive::submit_score(server::SubmissionId submission, protocol::HighScore score,
                                  std::optional<server::RecordingId> replay) {
  const int rank =
      store_score({std::move(score), replay ? recordings_[*replay].key : "", submission});
  if (rank > 0) ranked_.push_back({submission, rank});
  read_scores();
}

void BrowserArchive::read_scores() {
  scores_ = std::make_shared<protocol::ScoreBook>(stored_book());
}

}  // namespace pacman::web
