#include "client/gui/session/chat_log.hpp"

#include "protocol/sentences.hpp"

#include <utility>

namespace pacman::gui {

bool ChatLog::add(const protocol::ChatLine& line, double now) {
  if (!hears(line)) return false;
  entries_.push_back({line, now});
  if (entries_.size() <= most_kept) return true;
  // Talk does not push an announcement out, unless those are many.
  const auto is_talk = [](const Entry& entry) { return entry.announcement.empty(); };
  const auto few = entries_.begin() + most_kept / 10;
  entries_.erase(std::find_if(entries_.begin(), few, is_talk));
  return true;
}

void ChatLog::announce(const Sentence& words, double now) {
  add({.kind = protocol::LineKind::joined}, now);
  entries_.back().announcement = words;
}

void ChatLog::clear() {
  std::erase_if(entries_, [](const Entry& entry) { return entry.announcement.empty(); });
}

Sentence ChatLog::phrase_of(protocol::PersonId person, double now) const {
  constexpr double seconds_shown = 2.5;
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    if (now - entry->at > seconds_shown) break;
    if (entry->line.kind == protocol::LineKind::phrase && entry->line.person == person)
      return protocol::sentence_of(entry->line);
  }
  return {};
}

void ChatLog::mute(protocol::PersonId person, bool muted) {
  muted_.erase(person);
  if (muted) muted_.insert(person);
  drop_muted();
}

void ChatLog::mute_all(bool muted) {
  if (std::exchange(all_muted_, muted) != muted) drop_muted();
}

bool ChatLog::hears(const protocol::ChatLine& line) const {
  return !protocol::is_spoken(line) || (!all_muted_ && !is_muted(line.person));
}

void ChatLog::drop_muted() {
  std::erase_if(entries_, [this](const Entry& entry) { return !hears(entry.line); });
}

}  // namespace pacman::gui
