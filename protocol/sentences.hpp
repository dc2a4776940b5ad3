#pragma once

// A server sends causes and events, never sentences. These put them into words: a sentence for a
// player, and a name for logs, metrics and JSON.

#include <string_view>

#include <pacman/names.hpp>
#include <pacman/sentence.hpp>

#include "protocol/messages.hpp"

namespace pacman::protocol {

inline constexpr int cause_count = static_cast<int>(Cause::MAX) + 1;

// Some causes are a special case of another, under whose name they are logged and counted.
Cause general_cause(Cause cause);
std::string_view name_of(Cause cause);
std::string_view name_of(Stage stage);
using pacman::name_of;

// Whether a person said it. Any other line tells of an event.
inline bool is_spoken(const ChatLine& line) { return line.kind <= LineKind::phrase; }

Sentence sentence_of(Cause cause);
// Without the speaker's name.
Sentence sentence_of(const ChatLine& line);
Sentence sentence_of(const Announcement& announcement);
// From 0 to `phrase_count` - 1.
Sentence quick_phrase(int phrase);

}  // namespace pacman::protocol
