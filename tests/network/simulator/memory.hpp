#pragma once

// Stand-ins for the disk.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "client/core/keyring.hpp"
#include "protocol/game/replay.hpp"
#include "server/core/archive.hpp"

namespace pacman::test {

// One table for every kind of game. Scores wait for `commit`.
class MemoryArchive : public server::Archive {
 public:
  std::int64_t calendar_time() override { return 0; }

  std::optional<server::RecordingId> begin_replay(std::string_view /*room*/) override {
    replays.emplace_back();
    return replays.size() - 1;
  }

  void append_replay(server::RecordingId replay, std::vector<std::uint8_t> bytes) override {
    replays[replay].insert(replays[replay].end(), bytes.begin(), bytes.end());
  }

  void end_replay(server::RecordingId /*replay*/) override { ++replays_ended; }

  void submit_score(server::SubmissionId submission, protocol::HighScore score,
                    std::optional<server::RecordingId> /*replay*/) override {
    submitted.emplace_back(submission, std::move(score));
  }

  std::vector<server::RankedScore> take_ranked() override { return std::exchange(ranked_, {}); }
  std::shared_ptr<const std::vector<protocol::HighScore>> scores() override { return scores_; }

  void commit() {
    std::vector<protocol::HighScore> table = *scores_;
    for (const auto& entry : std::exchange(submitted, {})) {
      const auto lower = [&](const protocol::HighScore& other) {
        return other.score < entry.second.score;
      };
      const auto place =
          table.insert(std::find_if(table.begin(), table.end(), lower), entry.second);
      ranked_.push_back({entry.first, static_cast<int>(place - table.begin()) + 1});
    }
    scores_ = std::make_shared<const std::vector<protocol::HighScore>>(std::move(table));
  }

  protocol::Replay replay(std::size_t index) const { return protocol::Replay(replays.at(index)); }

  std::vector<std::vector<std::uint8_t>> replays;
  std::size_t replays_ended = 0;
  std::vector<std::pair<server::SubmissionId, protocol::HighScore>> submitted;

 private:
  std::vector<server::RankedScore> ranked_;
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_ =
      std::make_shared<const std::vector<protocol::HighScore>>();
};

class MemoryKeyring : public client::Keyring {
 public:
  std::optional<std::string> known_fingerprint() override { return fingerprint; }
  void remember_fingerprint(const std::string& known) override { fingerprint = known; }

  std::optional<client::SeatToken> claim_seat_token(
      const std::string& /*fingerprint*/, const std::string& /*name*/,
      const std::optional<std::string>& /*room*/) override {
    return seat_token;
  }

  void keep_seat_token(const std::string& /*fingerprint*/, const std::string& /*name*/,
                       const client::SeatToken& kept) override {
    seat_token = kept;
  }

  void drop_seat_token() override { seat_token.reset(); }

  std::optional<std::string> fingerprint;
  std::optional<client::SeatToken> seat_token;
};

}  // namespace pacman::test
