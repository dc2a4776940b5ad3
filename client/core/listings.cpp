#include "client/core/listings.hpp"

#include <utility>

namespace pacman::client {
namespace {

// A server that never runs out of pages is not given all our memory.
constexpr std::size_t most_entries = 100'000;

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& page) {
  list.insert(list.end(), page.begin(), page.end());
}

}  // namespace

void Listings::refresh_rooms() {
  if (!rooms_so_far_) rooms_so_far_.emplace();
}

void Listings::refresh_scores() {
  if (!scores_so_far_) scores_so_far_.emplace();
}

std::optional<protocol::Question> Listings::next_question() const {
  if (scores_so_far_) return protocol::ListScores{scores_so_far_->next_offset.value_or(0)};
  if (rooms_so_far_) return protocol::ListRooms{rooms_so_far_->next_after};
  return std::nullopt;
}

void Listings::on_answer(const protocol::Question& question, const protocol::Answer& answer) {
  if (std::holds_alternative<protocol::ListRooms>(question)) {
    const auto* page = std::get_if<protocol::RoomPage>(&answer);
    add_rooms(page != nullptr ? *page : protocol::RoomPage{});
  } else if (std::holds_alternative<protocol::ListScores>(question)) {
    const auto* page = std::get_if<protocol::ScorePage>(&answer);
    add_scores(page != nullptr ? *page : protocol::ScorePage{});
  }
}

void Listings::add_rooms(const protocol::RoomPage& page) {
  if (!rooms_so_far_) return;
  append(rooms_so_far_->rooms, page.rooms);
  rooms_so_far_->next_after = page.next_after;
  if (!page.next_after.empty() && rooms_so_far_->rooms.size() < most_entries) return;
  rooms_ = std::move(rooms_so_far_->rooms);
  rooms_so_far_.reset();
}

void Listings::add_scores(const protocol::ScorePage& page) {
  if (!scores_so_far_) return;
  if (scores_so_far_->next_offset && scores_so_far_->revision != page.revision) {
    scores_so_far_.emplace();
    return;
  }
  append(scores_so_far_->scores, page.scores);
  scores_so_far_->next_offset = page.next_offset;
  scores_so_far_->revision = page.revision;
  if (page.next_offset && scores_so_far_->scores.size() < most_entries) return;
  scores_ = std::move(scores_so_far_->scores);
  scores_so_far_.reset();
}

}  // namespace pacman::client
