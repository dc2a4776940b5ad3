#pragma once

// The archive on disk. The ticking thread only queues; a thread of its own does all the writing.

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "server/core/archive.hpp"
#include "server/storage/cached_database.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/disk_room_store.hpp"
#include "server/storage/replay_folder.hpp"

namespace pacman::server {

struct StorageOptions {
  bool record_replays = true;
  bool limits_names = true;  // To `scores_per_name`, so that nobody fills a table.
  std::uint64_t replay_quota_bytes = 1'000'000'000;
  // How much may wait for a slow disk. Past it, replays are cut short.
  std::size_t max_backlog_bytes = 16'000'000;
  DiskMeter disk_meter = measure_disk;
};

class DiskArchive : public Archive {
 public:
  // Throws std::runtime_error with one sentence.
  DiskArchive(const DataFolder& folder, const StorageOptions& options);
  // As `close`, but it only logs a loss.
  ~DiskArchive() override;

  // Waits until all that was queued is written. Throws std::runtime_error if scores or bans are
  // lost, and logs each such score. Nothing may be queued afterwards.
  void close();

  std::int64_t calendar_time() override;
  // It keeps nothing until it is opened.
  DiskRoomStore& rooms() override { return rooms_; }
  void set_replay_holder(RecordingId replay, const protocol::Ip& ip) override;
  bool begin_replay(RecordingId replay, std::string_view room, std::int64_t start_time) override;
  void append_replay(RecordingId replay, std::vector<std::uint8_t> bytes) override;
  void end_replay(RecordingId replay) override;
  void submit_score(SubmissionId submission, protocol::HighScore score,
                    std::optional<RecordingId> replay) override;
  std::vector<RankedScore> take_ranked() override;
  std::shared_ptr<const protocol::ScoreBook> scores() override;
  std::optional<std::vector<std::uint8_t>> replay_of(const ScoreEntry& entry) override;

  // From any thread.
  CachedDatabase& database() { return database_; }
  // False from a failure to save scores or bans until they are saved after all.
  bool is_saving() const { return !scores_are_stuck_ && database_.is_saved(); }
  // The latest failure that was logged, once.
  std::optional<std::string> take_problem();
  std::uint64_t failures() const { return failures_; }
  std::uint64_t replay_bytes() const { return replay_bytes_; }

 private:
  using Clock = std::chrono::steady_clock;

  // What has happened to one replay since the writer last looked.
  struct ReplayUpdate {
    std::string name;  // Only at its beginning.
    bool predates_this_run = false;
    std::vector<std::uint8_t> bytes;
    bool cut_short = false;
    bool ended = false;
  };
  struct Submission {
    ScoreEntry entry;
    std::optional<RecordingId> replay;
  };
  struct PendingWrites {
    std::map<RecordingId, ReplayUpdate> replays;
    std::vector<Submission> scores;
    std::vector<ScoreEntry> replays_to_read;
    std::size_t bytes = 0;
    bool empty() const { return replays.empty() && scores.empty() && replays_to_read.empty(); }
  };
  struct OpenReplay {
    std::string name;
    bool on_disk = false;
    bool cut_short = false;  // Bytes after a gap would be of no use.
  };

  template <typename Change>
  void queue(Change change);

  void keep_writing();
  void write(PendingWrites pending);
  void write_replay(OpenReplay& replay, const ReplayUpdate& update);
  void read_replay(const ScoreEntry& entry);
  void commit_scores();
  void retry_scores_later(std::string_view cause);
  std::set<std::string> precious_replays() const;
  void trim_replays();
  bool make_room_for_scores();
  void report(std::string_view what, std::string_view cause);

  const StorageOptions options_;
  std::atomic<std::uint64_t> failures_ = 0;
  std::atomic<std::uint64_t> replay_bytes_ = 0;
  std::atomic<bool> scores_are_stuck_ = false;
  CachedDatabase database_;

  // The ticking thread's own.
  const protocol::Key key_seed_;
  const std::int64_t started_at_;
  std::map<RecordingId, std::uint16_t> holders_;  // Of replays that are about to begin.

  // The writer's own.
  ReplayFolder replay_folder_;
  std::map<RecordingId, OpenReplay> open_replays_;
  std::vector<Submission> uncommitted_;
  Clock::time_point next_commit_;
  bool warned_of_small_disk_ = false;

  // Shared. The lock is never held across a call to the disk.
  std::mutex mutex_;
  std::condition_variable wake_;
  PendingWrites pending_;
  std::vector<RankedScore> ranked_;
  // It has no bytes until it has been read, and is not held for long, as its file may still grow.
  struct ReadReplay {
    protocol::HighScore score;
    std::optional<std::vector<std::uint8_t>> bytes;
    Clock::time_point stale_at;
  };
  std::vector<ReadReplay> read_replays_;
  std::map<std::string_view, Clock::time_point> next_report_;
  std::optional<std::string> problem_;
  bool closing_ = false;

  DiskRoomStore rooms_;
  std::thread writer_;
};

}  // namespace pacman::server
