#include "client/core/replay_fetcher.hpp"

#include <utility>

#include "protocol/wire/transcript.hpp"

namespace pacman::client {

void ReplayFetcher::follow(const RoomView& room) {
  if (seen_ && room.info.transcript_game == seen_) {
    wanted_ = std::exchange(seen_, std::nullopt);
    transcript_.clear();
  }
  const bool is_running = room.info.summary.stage == protocol::Stage::playing &&
                          room.game_id != 0 && room.game_id != room.info.transcript_game;
  if (is_running) seen_ = room.game_id;
}

std::optional<protocol::Question> ReplayFetcher::next_question() const {
  if (!wanted_) return std::nullopt;
  return protocol::GetTranscript{*wanted_, static_cast<std::uint32_t>(transcript_.size())};
}

void ReplayFetcher::on_answer(const protocol::Question& question, const protocol::Answer& answer) {
  if (question != next_question()) return;
  const auto* piece = std::get_if<protocol::TranscriptPiece>(&answer);
  if (piece != nullptr && !piece->bytes.empty() && piece->total <= protocol::max_transcript_bytes) {
    transcript_ += piece->bytes;
    if (transcript_.size() < piece->total) return;
    if (auto replay = protocol::replay_from_transcript(protocol::bytes_of(transcript_)))
      replays_.add(std::move(*replay));
  }
  wanted_.reset();
  transcript_ = {};
}

}  // namespace pacman::client
