#include "server/storage/disk_archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <utility>

#include "app/log/log.hpp"
#include "protocol/sharing/excerpt.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// Hundreds of rooms cost four wakings a second. With a record a second from each game, a crash
// loses under two seconds of a replay.
constexpr auto gathering_time = 250ms;
constexpr auto commit_retry_time = 3s;
constexpr auto report_interval = 60s;
constexpr std::size_t max_waiting_scores = 10'000;
// What a commit may need: its journal, and a few new pages.
constexpr std::uint64_t commit_bytes = 64'000;

}  // namespace

DiskArchive::DiskArchive(const DataFolder& folder, const StorageOptions& options)
    : options_(options),
      database_(folder),
      key_seed_(folder.key_seed()),
      started_at_(std::time(nullptr)),
      replay_folder_(folder.replays(), options.replay_quota_bytes, options.disk_meter),
      rooms_(folder.rooms(), std::bind_front(&DiskArchive::report, this)),
      writer_([this] { keep_writing(); }) {}

DiskArchive::~DiskArchive() {
  try {
    if (writer_.joinable()) close();
  } catch (const std::exception& error) {
    app::log_error(error.what());
  }
}

void DiskArchive::close() {
  rooms_.close();
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  wake_.notify_one();
  writer_.join();

  for (const Submission& lost : uncommitted_) {
    const protocol::HighScore& score = lost.entry.score;
    app::log_error(fmt::format("not saved: {} points by {} ({}, {} rules, maze {})", score.score,
                               score.name, name_of(score.mode), name_of(score.rule_set),
                               score.maze_name));
  }
  std::string cause = "the log has the cause";
  try {
    database_.save();
  } catch (const std::runtime_error& error) {
    cause = error.what();
  }
  if (!uncommitted_.empty() || !database_.is_saved()) {
    throw std::runtime_error("scores or bans were lost: " + cause);
  }
}

template <typename Change>
void DiskArchive::queue(Change change) {
  std::unique_lock lock(mutex_);
  const bool was_empty = pending_.empty();
  change(pending_);
  lock.unlock();
  if (was_empty) wake_.notify_one();
}

std::int64_t DiskArchive::calendar_time() { return std::time(nullptr); }

// A keyed hash, since replays are passed around under their names.
void DiskArchive::set_replay_holder(RecordingId replay, const protocol::Ip& ip) {
  const protocol::Token hash = protocol::authenticate(
      key_seed_, protocol::bytes_of("replays of " + to_string(ip.subscriber())));
  holders_[replay] = static_cast<std::uint16_t>(hash[0] * 256 + hash[1]);
}

bool DiskArchive::begin_replay(RecordingId replay, std::string_view room, std::int64_t start_time) {
  const auto holder = holders_.extract(replay);
  if (!options_.record_replays) return false;
  std::string name = replay_name(start_time, room, static_cast<std::uint32_t>(replay),
                                 holder ? std::optional(holder.mapped()) : std::nullopt);
  bool has_room = false;
  queue([&](PendingWrites& pending) {
    has_room = pending.bytes <= options_.max_backlog_bytes;
    if (!has_room) return;
    pending.replays[replay].name = std::move(name);
    pending.replays[replay].predates_this_run = start_time <= started_at_;
  });
  return has_room;
}

void DiskArchive::append_replay(RecordingId replay, std::vector<std::uint8_t> bytes) {
  queue([&](PendingWrites& pending) {
    ReplayUpdate& update = pending.replays[replay];
    if (pending.bytes > options_.max_backlog_bytes) {
      update.cut_short = true;
      return;
    }
    pending.bytes += bytes.size();
    if (update.bytes.empty()) {
      update.bytes = std::move(bytes);
    } else {
      update.bytes.insert(update.bytes.end(), bytes.begin(), bytes.end());
    }
  });
}

void DiskArchive::end_replay(RecordingId replay) {
  queue([&](PendingWrites& pending) { pending.replays[replay].ended = true; });
}

void DiskArchive::submit_score(SubmissionId submission, protocol::HighScore score,
                               std::optional<RecordingId> replay) {
  queue([&](PendingWrites& pending) {
    if (pending.scores.size() >= max_waiting_scores) return;
    pending.scores.push_back({{std::move(score), "", submission, options_.limits_names}, replay});
  });
}

std::vector<RankedScore> DiskArchive::take_ranked() {
  const std::lock_guard lock(mutex_);
  return std::exchange(ranked_, {});
}

std::shared_ptr<const protocol::ScoreBook> DiskArchive::scores() { return database_.scores(); }

std::optional<std::vector<std::uint8_t>> DiskArchive::replay_of(const ScoreEntry& entry) {
  constexpr std::size_t most_held = 16;
  std::unique_lock lock(mutex_);
  const auto held = std::ranges::find(read_replays_, entry.score, &ReadReplay::score);
  // A request looks twice, so none goes stale while it is being asked for.
  if (held != read_replays_.end() && Clock::now() < held->stale_at) {
    held->stale_at = std::max(held->stale_at, Clock::now() + 100ms);
    return held->bytes;
  }
  std::erase_if(read_replays_,
                [&](const ReadReplay& each) { return Clock::now() >= each.stale_at; });
  if (read_replays_.size() >= most_held) return std::nullopt;
  read_replays_.push_back({entry.score, std::nullopt, Clock::now() + 1min});
  lock.unlock();
  queue([&](PendingWrites& pending) { pending.replays_to_read.push_back(entry); });
  return std::nullopt;
}

void DiskArchive::read_replay(const ScoreEntry& entry) {
  std::vector<std::uint8_t> bytes;
  try {
    const protocol::RoundReplay round(protocol::bytes_of(replay_folder_.read(entry.replay)));
    bytes =
        protocol::excerpt(round.games()[protocol::seat_of_player(round, entry.score.name).game]);
  } catch (const std::exception&) {
    // It was deleted, or is damaged.
  }
  const std::lock_guard lock(mutex_);
  const auto held = std::ranges::find(read_replays_, entry.score, &ReadReplay::score);
  if (held != read_replays_.end()) *held = {entry.score, std::move(bytes), Clock::now() + 2s};
}

std::optional<std::string> DiskArchive::take_problem() {
  const std::lock_guard lock(mutex_);
  return std::exchange(problem_, std::nullopt);
}

void DiskArchive::keep_writing() {
  for (bool last = false; !last;) {
    if (options_.record_replays) trim_replays();
    replay_bytes_ = replay_folder_.used_bytes();

    std::unique_lock lock(mutex_);
    const auto has_work = [this] { return closing_ || !pending_.empty(); };
    if (uncommitted_.empty()) {
      wake_.wait(lock, has_work);
    } else {
      wake_.wait_until(lock, next_commit_, has_work);
    }
    last = wake_.wait_for(lock, gathering_time, [this] { return closing_; });
    PendingWrites pending = std::exchange(pending_, {});
    lock.unlock();

    write(std::move(pending));
    if (!uncommitted_.empty() && (last || Clock::now() >= next_commit_)) commit_scores();
  }
}

void DiskArchive::write(PendingWrites pending) {
  for (const auto& [id, update] : pending.replays) write_replay(open_replays_[id], update);

  for (Submission& score : pending.scores) {
    const auto replay = open_replays_.find(score.replay.value_or(0));
    if (replay != open_replays_.end() && (replay->second.on_disk || !replay->second.cut_short)) {
      score.entry.replay = replay->second.name;
    }
    std::erase_if(uncommitted_, [&](const Submission& earlier) {
      return earlier.entry.submission == score.entry.submission;
    });
    uncommitted_.push_back(std::move(score));
  }

  for (const auto& [id, update] : pending.replays) {
    if (!update.ended) continue;
    replay_folder_.finish(open_replays_[id].name);
    open_replays_.erase(id);
  }
  for (const ScoreEntry& entry : pending.replays_to_read) read_replay(entry);
}

void DiskArchive::write_replay(OpenReplay& replay, const ReplayUpdate& update) {
  constexpr std::string_view failure = "a replay was cut short";
  if (!update.name.empty()) replay.name = update.name;
  if (replay.cut_short) return;
  try {
    if (update.predates_this_run) replay.name = replay_folder_.earlier_name(replay.name);
    if (!update.bytes.empty()) {
      if (replay.on_disk) {
        replay_folder_.append(replay.name, update.bytes);
      } else {
        replay_folder_.create(replay.name, update.bytes);
      }
      replay.on_disk = true;
    }
    if (!update.cut_short) return;
    report(failure, "the disk is too slow");
  } catch (const std::exception& error) {
    report(failure, error.what());
  }
  replay.cut_short = true;
}

void DiskArchive::commit_scores() {
  std::vector<ScoreEntry> entries;
  entries.reserve(uncommitted_.size());
  for (const Submission& score : uncommitted_) entries.push_back(score.entry);

  std::vector<int> ranks;
  try {
    ranks = database_.add_scores(entries);
  } catch (const std::exception& error) {
    return make_room_for_scores() ? commit_scores() : retry_scores_later(error.what());
  }
  if (scores_are_stuck_.exchange(false)) app::log_info("scores are being saved again");

  const std::lock_guard lock(mutex_);
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    if (ranks[index] > 0) ranked_.push_back({uncommitted_[index].entry.submission, ranks[index]});
  }
  uncommitted_.clear();
}

void DiskArchive::retry_scores_later(std::string_view cause) {
  scores_are_stuck_ = true;
  report("scores cannot be saved for now", cause);
  next_commit_ = Clock::now() + commit_retry_time;
  std::stable_sort(uncommitted_.begin(), uncommitted_.end(), [](const auto& a, const auto& b) {
    return a.entry.score.score > b.entry.score.score;
  });
  uncommitted_.resize(std::min(uncommitted_.size(), max_waiting_scores));
}

// Those of high scores and of running games.
std::set<std::string> DiskArchive::precious_replays() const {
  std::set<std::string> replays = database_.scores()->listed_replays(std::time(nullptr));
  for (const Submission& score : uncommitted_) replays.insert(score.entry.replay);
  for (const auto& [id, replay] : open_replays_) replays.insert(replay.name);
  return replays;
}

void DiskArchive::trim_replays() try {
  const bool is_short_of_disk = replay_folder_.is_short_of_disk();
  if (!is_short_of_disk && !replay_folder_.is_over_quota()) return;
  if (is_short_of_disk && !std::exchange(warned_of_small_disk_, true)) {
    app::log_warning(
        "the disk is nearly full, so old replays are deleted before their quota is met");
  }
  database_.refresh();  // Another server may have made a replay precious.
  replay_folder_.trim(precious_replays());
} catch (const std::exception& error) {
  report("old replays cannot be deleted", error.what());
}

// Replays leave a reserve, but something else may have filled it. False if nothing was deleted.
bool DiskArchive::make_room_for_scores() try {
  try {
    database_.refresh();  // Another server may have made a replay precious.
  } catch (const std::runtime_error&) {
    // It may have a ban to write, which needs the room too.
  }
  const int deleted = replay_folder_.make_room(commit_bytes, precious_replays());
  if (deleted > 0) {
    app::log_warning(fmt::format("the disk is full; replays deleted to save a score: {}", deleted));
  }
  return deleted > 0;
} catch (const std::exception& error) {
  report("old replays cannot be deleted", error.what());
  return false;
}

// A failing disk fails for every room, every second; the log needs to hear it only now and then.
void DiskArchive::report(std::string_view what, std::string_view cause) {
  ++failures_;
  const std::string line = std::string(what) + ": " + std::string(cause);
  {
    const std::lock_guard lock(mutex_);
    if (Clock::now() < next_report_[what]) return;
    next_report_[what] = Clock::now() + report_interval;
    problem_ = line;
  }
  app::log_error(line);
}

}  // namespace pacman::server
