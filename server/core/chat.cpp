#include "server/core/chat.hpp"

namespace pacman::server {
namespace {

constexpr Rate room_speech_rate{std::chrono::milliseconds(250), 30};
constexpr Rate event_rate{std::chrono::seconds(1), 20};

}  // namespace

bool Chat::say(const protocol::ChatLine& line) {
  if (!speech_.take(room_speech_rate, clock_.now())) return false;
  lines_.add(line);
  return true;
}

void Chat::report(protocol::LineKind event, const std::string& name, const std::string& new_name) {
  if (events_.take(event_rate, clock_.now()))
    lines_.add(protocol::ChatLine{.kind = event, .name = name, .text = new_name});
}

}  // namespace pacman::server
