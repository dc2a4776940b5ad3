#include "server/core/chat.hpp"

#include <utility>

namespace pacman::server {
namespace {

constexpr Rate room_speech_rate{std::chrono::milliseconds(250), 30};
constexpr std::size_t most_members_named = 8;
constexpr std::chrono::seconds time_between_sums(5);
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

void Chat::report_passage(protocol::LineKind event, const std::string& name, std::size_t members) {
  auto& sum = event == protocol::LineKind::left ? departures_ : arrivals_;
  if (sum) {
    ++sum->others;
  } else if (members > most_members_named) {
    sum = {.kind = event, .name = name};
  } else {
    report(event, name);
  }
}

void Chat::sum_up_passages() {
  if (clock_.now() - summed_up_ < time_between_sums) return;
  for (auto* sum : {&arrivals_, &departures_}) {
    if (!*sum) continue;
    lines_.add(*std::exchange(*sum, std::nullopt));
    summed_up_ = clock_.now();
  }
}

}  // namespace pacman::server
