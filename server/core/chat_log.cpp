#include "server/core/chat_log.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

constexpr std::size_t max_lines_kept = 64;
constexpr Rate room_speech_rate{std::chrono::milliseconds(250), 30};
constexpr Rate announcement_rate{std::chrono::seconds(1), 20};

}  // namespace

bool ChatLog::add(protocol::ChatLine line) {
  if (!speech_.take(room_speech_rate, clock_.now())) return false;
  append(std::move(line));
  return true;
}

void ChatLog::announce(std::string sentence) {
  if (announcements_.take(announcement_rate, clock_.now()))
    append({.kind = protocol::ChatLine::Kind::announcement, .text = std::move(sentence)});
}

void ChatLog::append(protocol::ChatLine line) {
  if (lines_.size() == max_lines_kept) lines_.pop_front();
  lines_.push_back(std::move(line));
  ++newest_;
}

protocol::ChatPage ChatLog::page_after(std::uint32_t after, std::uint32_t joined_at) const {
  // A number from the future is of a room that had this name before, and wraps to a large count.
  const auto unread = std::min<std::size_t>({newest_ - after, newest_ - joined_at, lines_.size()});
  protocol::ChatPage page{.last = newest_ - static_cast<std::uint32_t>(unread)};
  std::size_t bytes = 0;
  for (std::size_t index = lines_.size() - unread; index < lines_.size(); ++index) {
    bytes += bytes_in_a_page(lines_[index]);
    if (bytes > protocol::chat_page_bytes) break;
    page.lines.push_back(lines_[index]);
    ++page.last;
  }
  return page;
}

}  // namespace pacman::server
