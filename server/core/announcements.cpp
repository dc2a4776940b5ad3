#include "server/core/announcements.hpp"

#include <algorithm>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_notices_kept = 8;

}  // namespace

void Announcements::add(std::string_view text) {
  if (notices_.size() == max_notices_kept) notices_.pop_front();
  notices_.push_back({++newest_, protocol::printable(text, protocol::max_sentence_length)});
  clients_.for_each([&](const Client& client) { oldest_unseen_.emplace(client.id(), newest_); });
}

void Announcements::acknowledge(ClientId client, std::uint32_t number) {
  const auto unseen = oldest_unseen_.find(client);
  if (unseen == oldest_unseen_.end() || unseen->second != number) return;
  if (++unseen->second > newest_) oldest_unseen_.erase(unseen);
}

void Announcements::send_pending() {
  std::erase_if(oldest_unseen_,
                [&](const auto& entry) { return clients_.find(entry.first) == nullptr; });
  for (auto& [id, number] : oldest_unseen_) {
    const Client& client = *clients_.find(id);
    number = std::max(number, notices_.front().number);
    if (!client.has_dropped_out())
      client.connection().send(notices_[number - notices_.front().number]);
  }
}

}  // namespace pacman::server
