#pragma once

// Stand-ins for the disk.

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "client/core/keyring.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/sharing/excerpt.hpp"
#include "server/core/archive.hpp"

namespace pacman::test {

// Scores wait for `commit`.
class MemoryArchive : public server::Archive, public server::RoomStore {
 public:
  std::int64_t calendar_time() override { return calendar(); }
  server::RoomStore& rooms() override { return *this; }

  std::vector<Entry> load() override {
    std::vector<Entry> entries;
    entries.reserve(stored.size());
    for (const auto& [key, entry] : stored) entries.push_back({key, entry.room, entry.recording});
    return entries;
  }
  void save_room(const std::string& key, protocol::Bytes room) override {
    stored[key].room.assign(room.begin(), room.end());
  }
  void append_recording(const std::string& key, protocol::Bytes bytes) override {
    stored[key].recording.insert(stored[key].recording.end(), bytes.begin(), bytes.end());
  }
  void erase_recording(const std::string& key) override { stored[key].recording.clear(); }
  void erase_room(const std::string& key) override { stored.erase(key); }

  bool begin_replay(server::RecordingId replay, std::string_view /*room*/,
                    std::int64_t /*start_time*/) override {
    if (places_.try_emplace(replay, replays.size()).second) replays.emplace_back();
    replays[places_[replay]].clear();
    return true;
  }

  void append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) override {
    std::vector<std::uint8_t>& file = replays[places_.at(replay)];
    file.insert(file.end(), bytes.begin(), bytes.end());
  }

  void end_replay(server::RecordingId /*replay*/) override { ++replays_ended; }

  void submit_score(server::SubmissionId submission, protocol::HighScore score,
                    std::optional<server::RecordingId> replay) override {
    std::erase_if(submitted,
                  [&](const auto& old) { return submission != 0 && old.first == submission; });
    submitted.emplace_back(submission, std::move(score));
    if (replay && places_.contains(*replay))
      replay_ids_[submission] = std::to_string(places_[*replay]);
  }
  std::vector<server::RankedScore> take_ranked() override { return std::exchange(ranked_, {}); }
  std::shared_ptr<const protocol::ScoreBook> scores() override { return scores_; }
  std::optional<std::vector<std::uint8_t>> replay_of(const protocol::ScoreEntry& entry) override {
    const protocol::RoundReplay round(replays.at(std::stoul(entry.replay)));
    return protocol::excerpt(round.games()[protocol::seat_of_player(round, entry.score.name).game]);
  }

  void commit() {
    if (submitted.empty()) return;
    std::vector<protocol::ScoreEntry> entries = scores_->entries();
    for (auto& entry : submitted) {
      std::erase_if(entries, [&](const auto& old) {
        return entry.first != 0 && old.submission == entry.first;
      });
      entry.second.id = ++last_id_;
      entries.push_back(
          {entry.second, replay_ids_[entry.first], entry.first, /*is_under_name_limit=*/false});
    }
    scores_ = std::make_shared<protocol::ScoreBook>(std::move(entries));
    for (const auto& [submission, score] : std::exchange(submitted, {})) {
      if (const int rank = scores_->rank_of(score)) ranked_.push_back({submission, rank});
    }
  }

  protocol::Replay replay(std::size_t index) const { return protocol::Replay(replays.at(index)); }

  std::function<std::int64_t()> calendar = [] { return 1'800'000'000; };
  std::map<std::string, Entry> stored;
  std::vector<std::vector<std::uint8_t>> replays;
  std::size_t replays_ended = 0;
  std::vector<std::pair<server::SubmissionId, protocol::HighScore>> submitted;

 private:
  std::map<server::RecordingId, std::size_t> places_;
  std::map<server::SubmissionId, std::string> replay_ids_;
  std::uint32_t last_id_ = 0;
  std::vector<server::RankedScore> ranked_;
  std::shared_ptr<const protocol::ScoreBook> scores_ = std::make_shared<protocol::ScoreBook>();
};

class MemoryKeyring : public client::Keyring {
 public:
  std::optional<std::string> known_fingerprint() override { return fingerprint; }
  void remember_fingerprint(const std::string& known) override { fingerprint = known; }
  client::Secret secret() override { return own; }

  std::optional<std::string> fingerprint;
  client::Secret own;
};

}  // namespace pacman::test
