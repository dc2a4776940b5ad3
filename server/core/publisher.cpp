#include "server/core/publisher.hpp"

#include <algorithm>

#include "protocol/room_changes.hpp"

namespace pacman::server {
namespace {

protocol::SharedBytes encoded(const protocol::ServerMessage& message) {
  return protocol::share(protocol::encode(message));
}

}  // namespace

void Publisher::subscribe(const Client& client) { subscribers_.push_back({&client, chat_.end()}); }

void Publisher::unsubscribe(const Client& client) {
  subscribers_.remove_if([&](const Subscriber& each) { return each.client == &client; });
}

void Publisher::resubscribe(const Client& client, std::uint32_t last_chat_line) {
  Subscriber& subscriber = find(client);
  subscriber.sent = {};
  subscriber.recording.reset();
  subscriber.chat.rewind_to(last_chat_line);
}

Publisher::Subscriber& Publisher::find(const Client& client) {
  return *std::ranges::find(subscribers_, &client, &Subscriber::client);
}

void Publisher::set_game(const protocol::GamePlan& plan, int rules_revision, bool ranked) {
  if (plan == plan_ && plan.maze == plan_.maze && rules_revision == rules_revision_) return;
  plan_ = plan;
  rules_revision_ = rules_revision;
  newest_.game = encoded(protocol::RoomGame{.game = protocol::encode_game(plan, plan.maze.get()),
                                            .rules_revision = rules_revision,
                                            .ranked = ranked});
}

void Publisher::set_results(const protocol::Results& results) {
  if (!newest_.results || results != results_) newest_.results = encoded(results_ = results);
}

void Publisher::set_recording(std::uint32_t game_id, protocol::Bytes bytes) {
  recording_end_ = {game_id, bytes.size()};
  recording_ = bytes;
}

void Publisher::set_wants_recording(const Client& client, bool wanted) {
  find(client).recording = wanted ? std::optional(RecordingMark{}) : std::nullopt;
}

bool Publisher::set_info(const protocol::RoomInfo& info) {
  if (newest_.info && info == *newest_.info) return false;
  newest_.info = std::make_shared<const protocol::RoomInfo>(info);
  changes_.clear();
  return true;
}

void Publisher::send_to(const Client& client) { send(find(client)); }

void Publisher::send_to_all() {
  for (Subscriber& each : subscribers_) {
    if (each.sent == newest_ && each.chat.sent == chat_.newest() &&
        each.recording.value_or(recording_end_) == recording_end_) {
      continue;
    }
    Connection& connection = each.client->connection();
    if (!connection.has_backlog()) send(each);
    connection.flush();
  }
}

void Publisher::send(Subscriber& subscriber) {
  Connection& connection = subscriber.client->connection();
  if (subscriber.sent.game != newest_.game) connection.send(newest_.game);
  if (subscriber.sent.results != newest_.results) connection.send(newest_.results);
  if (subscriber.sent != newest_) {
    const auto& known = subscriber.sent.info;
    protocol::SharedBytes& change = changes_[known];
    if (!change)
      change = encoded(known ? protocol::change_between(*known, *newest_.info) : *newest_.info);
    connection.send(change);
  }
  subscriber.sent = newest_;
  chat_.send_unread(subscriber.chat, connection);
  if (subscriber.recording) send_recording(*subscriber.recording, connection);
}

void Publisher::send_recording(RecordingMark& sent, Connection& connection) {
  if (sent == recording_end_) return;
  const bool is_start =
      sent.game_id != recording_end_.game_id || sent.size == 0 || sent.size > recording_.size();
  const protocol::Bytes part = recording_.subspan(is_start ? 0 : sent.size);
  connection.send(protocol::RecordingPart{.game_id = recording_end_.game_id,
                                          .is_start = is_start,
                                          .bytes = {part.begin(), part.end()}});
  sent = recording_end_;
}

}  // namespace pacman::server
