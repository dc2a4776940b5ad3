#include "server/storage/storage.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "app/log/log.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// Hundreds of rooms cost four wakings a second. With a record a second from each game, a crash
// loses under two seconds of a replay.
constexpr auto gathering_time = 250ms;
constexpr auto commit_retry_time = 3s;
constexpr auto report_interval = 60s;
constexpr std::size_t max_waiting_scores = 10'000;

auto shared_scores(Database& database) {
  return std::make_shared<const std::vector<protocol::HighScore>>(database.scores());
}

}  // namespace

Storage::Storage(const DataFolder& folder, const StorageOptions& options)
    : options_(options),
      database_(folder.database()),
      replay_folder_(folder.replays(), options.replay_quota_bytes),
      scores_(shared_scores(database_)),
      writer_([this] { keep_writing(); }) {}

Storage::~Storage() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  wake_.notify_one();
  writer_.join();
}

template <typename Change>
void Storage::queue(Change change) {
  std::unique_lock lock(mutex_);
  const bool was_empty = backlog_.empty();
  change(backlog_);
  lock.unlock();
  if (was_empty) wake_.notify_one();
}

std::int64_t Storage::calendar_time() { return std::time(nullptr); }

std::optional<RecordingId> Storage::begin_replay(std::string_view room) {
  if (!options_.record_replays) return std::nullopt;
  std::string name = replay_name(calendar_time(), room, protocol::random_value<std::uint32_t>());
  std::optional<RecordingId> replay;
  queue([&](Backlog& backlog) {
    if (backlog.bytes > options_.max_backlog_bytes) return;
    replay = ++last_recording_;
    backlog.replays[*replay].name = std::move(name);
  });
  return replay;
}

void Storage::append_replay(RecordingId replay, std::vector<std::uint8_t> bytes) {
  queue([&](Backlog& backlog) {
    ReplayNews& news = backlog.replays[replay];
    if (backlog.bytes > options_.max_backlog_bytes) {
      news.cut_short = true;
      return;
    }
    backlog.bytes += bytes.size();
    if (news.bytes.empty()) {
      news.bytes = std::move(bytes);
    } else {
      news.bytes.insert(news.bytes.end(), bytes.begin(), bytes.end());
    }
  });
}

void Storage::end_replay(RecordingId replay) {
  queue([&](Backlog& backlog) { backlog.replays[replay].ended = true; });
}

void Storage::submit_score(std::uint64_t ticket, protocol::HighScore score,
                           std::optional<RecordingId> replay) {
  queue([&](Backlog& backlog) {
    if (backlog.scores.size() >= max_waiting_scores) return;
    backlog.scores.push_back({ticket, {std::move(score), "", calendar_time()}, replay});
  });
}

std::vector<RankedScore> Storage::take_ranked() {
  const std::lock_guard lock(mutex_);
  return std::exchange(ranked_, {});
}

std::shared_ptr<const std::vector<protocol::HighScore>> Storage::scores() {
  const std::lock_guard lock(mutex_);
  return scores_;
}

void Storage::keep_writing() {
  for (bool last = false; !last;) {
    if (options_.record_replays && replay_folder_.needs_trimming()) trim_replays();
    replay_bytes_ = replay_folder_.used_bytes();

    std::unique_lock lock(mutex_);
    const auto has_work = [this] { return closing_ || !backlog_.empty(); };
    if (uncommitted_.empty()) {
      wake_.wait(lock, has_work);
    } else {
      wake_.wait_until(lock, next_commit_, has_work);
    }
    last = wake_.wait_for(lock, gathering_time, [this] { return closing_; });
    Backlog backlog = std::exchange(backlog_, {});
    lock.unlock();

    write(std::move(backlog));
    if (!uncommitted_.empty() && (last || Clock::now() >= next_commit_)) commit_scores();
  }
}

void Storage::write(Backlog backlog) {
  for (const auto& [id, news] : backlog.replays) write_replay(open_replays_[id], news);

  for (Submission& score : backlog.scores) {
    const auto replay = open_replays_.find(score.replay.value_or(0));
    if (replay != open_replays_.end() && (replay->second.on_disk || !replay->second.cut_short)) {
      score.entry.replay = replay->second.name;
    }
    uncommitted_.push_back(std::move(score));
  }

  for (const auto& [id, news] : backlog.replays) {
    if (news.ended) open_replays_.erase(id);
  }
}

void Storage::write_replay(OpenReplay& replay, const ReplayNews& news) {
  constexpr std::string_view failure = "a replay was cut short";
  if (!news.name.empty()) replay.name = news.name;
  if (replay.cut_short) return;
  try {
    if (!news.bytes.empty()) {
      if (replay.on_disk) {
        replay_folder_.append(replay.name, news.bytes);
      } else {
        replay_folder_.create(replay.name, news.bytes);
      }
      replay.on_disk = true;
    }
    if (!news.cut_short) return;
    report(failure, "the disk is too slow");
  } catch (const std::exception& error) {
    report(failure, error.what());
  }
  replay.cut_short = true;
}

void Storage::commit_scores() {
  try {
    std::vector<ScoreEntry> entries;
    entries.reserve(uncommitted_.size());
    for (const Submission& score : uncommitted_) entries.push_back(score.entry);
    const std::vector<int> ranks = database_.add_scores(entries);
    const std::vector<Submission> committed = std::exchange(uncommitted_, {});
    if (std::all_of(ranks.begin(), ranks.end(), [](int rank) { return rank == 0; })) return;

    auto scores = shared_scores(database_);
    const std::lock_guard lock(mutex_);
    scores_.swap(scores);
    for (std::size_t index = 0; index < ranks.size(); ++index) {
      if (ranks[index] > 0) ranked_.push_back({committed[index].ticket, ranks[index]});
    }
  } catch (const std::exception& error) {
    report("scores cannot be saved for now", error.what());
    next_commit_ = Clock::now() + commit_retry_time;
    std::stable_sort(uncommitted_.begin(), uncommitted_.end(), [](const auto& a, const auto& b) {
      return a.entry.score.score > b.entry.score.score;
    });
    uncommitted_.resize(std::min(uncommitted_.size(), max_waiting_scores));
  }
}

void Storage::trim_replays() {
  try {
    std::set<std::string> spared = database_.replays_of_scores();
    for (const Submission& score : uncommitted_) spared.insert(score.entry.replay);
    for (const auto& [id, replay] : open_replays_) spared.insert(replay.name);
    replay_folder_.trim(spared);
  } catch (const std::exception& error) {
    report("old replays cannot be deleted", error.what());
  }
}

// A failing disk fails for every room, every second; the log needs to hear it only now and then.
void Storage::report(std::string_view what, std::string_view cause) {
  ++failures_;
  if (Clock::now() < next_report_[what]) return;
  next_report_[what] = Clock::now() + report_interval;
  app::log_error(std::string(what) + ": " + std::string(cause));
}

}  // namespace pacman::server
