#include "server/core/desk.hpp"

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

using protocol::Answer;
using protocol::Cause;
using protocol::Done;

constexpr std::size_t max_notices_kept = 8;

}  // namespace

void Desk::receive(Connection& connection, const Path& from, const protocol::ToServer& message) {
  if (const auto* input = std::get_if<protocol::Input>(&message)) {
    if (connection.member) on_input(*connection.member, *input);
  } else if (const auto* request = std::get_if<protocol::Request>(&message)) {
    if (connection.admit_request(*request)) {
      connection.reply({request->id, answer(connection, request->question)});
    }
  } else if (const auto* proof = std::get_if<protocol::PathProof>(&message)) {
    if (connection.accept_proof(from, *proof) && clients_.is_banned(connection)) {
      clients_.close(connection, protocol::refusal_for(Cause::banned));
    }
  } else {
    clients_.remove(connection, "left");
  }
}

void Desk::on_input(Member& member, const protocol::Input& input) {
  if (!member.present) {
    member.present = true;
    if (member.room != nullptr) member.room->set_present(member, true);
  }
  if (input.rtt_ms > 0) member.round_trip = std::chrono::milliseconds(input.rtt_ms);
  if (input.notice_seen == member.next_notice && member.next_notice < next_notice_)
    ++member.next_notice;

  Connection& connection = *member.connection;
  for (std::size_t turn = connection.acknowledge(input); turn < input.turn_count; ++turn) {
    if (member.room == nullptr) break;
    if (const auto on_time = member.room->add_turn(member, input.game_id, input.turns[turn])) {
      connection.count_turn(*on_time);
    }
  }
}

Answer Desk::answer(Connection& connection, const protocol::Question& question) {
  if (const auto* login = std::get_if<protocol::Login>(&question)) {
    if (const auto cause = clients_.admit(connection, *login)) return refuse(connection, *cause);
    Member& member = *connection.member;
    if (member.next_notice == 0) member.next_notice = next_notice_;
    return protocol::Welcome{context_.config.name, rules_revision, member.token,
                             member.room != nullptr ? member.room->name() : ""};
  }
  if (!connection.member) return refuse(connection, Cause::not_allowed);

  Member& member = *connection.member;
  if (const auto* join = std::get_if<protocol::Join>(&question)) {
    if (const auto cause = rooms_.join(member, *join)) return refuse(connection, *cause);
    return member.room->info();
  }
  if (std::holds_alternative<protocol::LeaveRoom>(question)) {
    rooms_.leave(member);
    return Done{};
  }
  if (const auto* list = std::get_if<protocol::ListRooms>(&question))
    return rooms_.page_after(list->after);
  if (const auto* list = std::get_if<protocol::ListScores>(&question))
    return rooms_.scores_from(list->offset);
  if (member.room == nullptr) return refuse(connection, Cause::not_allowed);
  return answer_in_room(member, *member.room, question);
}

Answer Desk::answer_in_room(Member& member, Room& room, const protocol::Question& question) {
  if (std::holds_alternative<protocol::GetRoom>(question)) return room.info();
  if (std::holds_alternative<protocol::GetResults>(question)) return room.results();
  if (const auto* get = std::get_if<protocol::GetMaze>(&question);
      get != nullptr && get->offset < room.maze().text().size()) {
    return protocol::MazePiece{get->offset,
                               room.maze().text().substr(get->offset, protocol::maze_piece_bytes)};
  }
  if (const auto* want = std::get_if<protocol::WantSeat>(&question)) {
    room.want_seat(member, want->wanted);
    return room.info();
  }
  if (const auto* set = std::get_if<protocol::SetReady>(&question)) {
    room.set_ready(member, set->ready);
    return room.info();
  }
  if (const auto* set = std::get_if<protocol::SetPaused>(&question)) {
    if (room.set_paused(member, set->paused, set->tick)) return Done{};
  }
  return refuse(*member.connection, Cause::not_allowed);
}

Answer Desk::refuse(Connection& connection, Cause cause) {
  const int kind = static_cast<int>(cause);
  ++context_.counters.refusals[kind];
  // Once each, or one stubborn client would use up the log's allowance for everybody.
  if (!connection.refusals_logged[kind]) {
    connection.refusals_logged[kind] = true;
    context_.log("refused " + to_string(connection.path().remote) + ": " +
                 std::string(name_of(cause)));
  }
  return protocol::refusal_for(cause);
}

void Desk::announce(std::string_view text) {
  if (notices_.size() == max_notices_kept) notices_.pop_front();
  notices_.push_back({next_notice_++, protocol::printable(text, protocol::max_sentence_length)});
}

void Desk::repeat_notice(Member& member) {
  if (member.next_notice == next_notice_ || !member.present) return;
  member.next_notice = std::max(member.next_notice, notices_.front().number);
  member.connection->send(notices_[member.next_notice - notices_.front().number]);
}

}  // namespace pacman::server
