#include "client/core/chat_feed.hpp"

namespace pacman::client {

void ChatFeed::on_snapshot(const protocol::Snapshot& snapshot, const std::string& room) {
  if (room != room_) {
    *this = {};
    room_ = room;
  }
  if (snapshot.chat != 0) newest_ = snapshot.chat;
}

// The newest is before ours only in a room that has been made anew.
std::optional<protocol::Question> ChatFeed::next_question() const {
  if (newest_ == fetched_ || newest_ == 0) return std::nullopt;
  return protocol::GetChat{fetched_};
}

void ChatFeed::on_answer(const protocol::Question& question, const protocol::Answer& answer) {
  const auto* asked = std::get_if<protocol::GetChat>(&question);
  if (asked == nullptr || asked->after != fetched_ || newest_ == 0) return;
  const auto* page = std::get_if<protocol::ChatPage>(&answer);
  fetched_ = page != nullptr ? page->last : newest_;
  if (page == nullptr) return;
  // An answer can overtake the snapshot that tells of its last line.
  if (protocol::is_after(fetched_, newest_) || page->lines.empty()) newest_ = fetched_;
  for (const protocol::ChatLine& line : page->lines) lines_.add(line);
}

}  // namespace pacman::client
