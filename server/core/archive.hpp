#pragma once

// Where replays and scores go. It is called on the ticking thread, so no call waits for a disk or
// throws.

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/score_book.hpp"
#include "server/core/room_store.hpp"

namespace pacman::server {

// Names one match, also when it goes on after a restart.
using RecordingId = std::uint64_t;
// Names one person's run in one match. Submitting it again replaces the earlier score.
using SubmissionId = std::uint64_t;

struct RankedScore {
  SubmissionId submission = 0;
  int rank = 0;  // From 1, within its table.
};

class Archive {
 public:
  virtual ~Archive() = default;

  // Unix seconds.
  virtual std::int64_t calendar_time() = 0;

  virtual RoomStore& rooms() { return RoomStore::none(); }

  // Comes just before `begin_replay`, with the address whose share of the space it counts against.
  virtual void set_replay_holder(RecordingId /*replay*/, const protocol::Ip& /*holder*/) {}
  // Comes when play begins, after the opening. False when recording is off. It comes again for a
  // match that goes on after a restart, whose file then starts afresh.
  virtual bool begin_replay(RecordingId replay, std::string_view room, std::int64_t start_time) = 0;
  // Comes once a second for each game.
  virtual void append_replay(RecordingId replay, std::vector<std::uint8_t> bytes) = 0;
  virtual void end_replay(RecordingId replay) = 0;

  // Comes when a player leaves or a game ends, always before its replay is ended.
  virtual void submit_score(SubmissionId submission, protocol::HighScore score,
                            std::optional<RecordingId> replay) = 0;
  // The submitted scores that made a table and were committed since the last call.
  virtual std::vector<RankedScore> take_ranked() = 0;
  // Every committed score. Never null, and a new object on a change.
  virtual std::shared_ptr<const protocol::ScoreBook> scores() = 0;
  // As `excerpt` gives that player's game. Nothing while it is being read, so ask again. It has no
  // bytes if it is gone.
  virtual std::optional<std::vector<std::uint8_t>> replay_of(
      const protocol::ScoreEntry& /*entry*/) {
    return std::vector<std::uint8_t>();
  }
};

}  // namespace pacman::server
