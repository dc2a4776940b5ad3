#include "server/core/message_handler.hpp"

#include "protocol/text.hpp"
#include "server/core/overloaded.hpp"
#include "server/core/snapshot_sender.hpp"

namespace pacman::server {
namespace {

using protocol::Answer;
using protocol::Cause;
using protocol::ChatLine;
using protocol::Done;
using protocol::refusal_for;

Answer maze_piece(const Maze& maze, std::uint32_t offset) {
  if (offset >= maze.text().size()) return refusal_for(Cause::not_allowed);
  return protocol::MazePiece{offset, maze.text().substr(offset, protocol::maze_piece_bytes)};
}

Answer transcript_piece(std::string_view transcript, std::uint32_t offset) {
  if (offset >= transcript.size()) return refusal_for(Cause::not_allowed);
  return protocol::TranscriptPiece{
      offset, static_cast<std::uint32_t>(transcript.size()),
      std::string(transcript.substr(offset, protocol::transcript_piece_bytes))};
}

}  // namespace

void MessageHandler::handle(Connection& connection, const Path& from,
                            const protocol::ToServer& message) {
  std::visit(Overloaded{
                 [&](const protocol::Input& input) { on_input(connection, input); },
                 [&](const protocol::Request& request) { on_request(connection, request); },
                 [&](const protocol::PathProof& proof) { on_path_proof(connection, from, proof); },
                 [&](const protocol::Goodbye&) { clients_.drop(connection, "left"); },
             },
             message);
}

void MessageHandler::on_input(Connection& connection, const protocol::Input& input) {
  const Client* client = connection.client();
  if (client == nullptr) return;
  const auto turns = connection.acknowledge(input);
  clients_.note_input(*client, input);
  announcements_.acknowledge(client->id(), input.notice_seen);

  Room* room = rooms_.room_of(*client);
  if (room == nullptr) return;
  for (const protocol::Turn& turn : turns) {
    if (const auto on_time = room->add_turn(*client, input.game_id, turn))
      connection.count_turn(*on_time);
  }
  room->note_progress(*client, input);
  relay_turns(*room, clock_.now());
}

void MessageHandler::on_request(Connection& connection, const protocol::Request& request) {
  if (!connection.admit_request(request)) return;
  const protocol::Reply reply{request.id, answer(connection, request.question)};
  connection.reply(reply);

  // Each cause is logged once, or one stubborn client would use up the log for everybody.
  const auto* refusal = std::get_if<protocol::Refusal>(&reply.answer);
  if (refusal != nullptr && connection.count_refusal(refusal->cause)) {
    log_.write("refused " + describe_peer(connection.path()) + ": " +
               std::string(name_of(refusal->cause)));
  }
}

void MessageHandler::on_path_proof(Connection& connection, const Path& from,
                                   const protocol::PathProof& proof) {
  if (connection.accept_proof(from, proof) && clients_.is_banned(connection))
    clients_.disconnect(connection, refusal_for(Cause::banned));
}

Answer MessageHandler::answer(Connection& connection, const protocol::Question& question) {
  if (const auto* login = std::get_if<protocol::Login>(&question))
    return log_in(connection, *login);
  const Client* client = connection.client();
  if (client == nullptr) return refusal_for(Cause::not_allowed);

  return std::visit(
      Overloaded{
          [&](const protocol::Join& join) -> Answer {
            if (const auto refusal = rooms_.join(*client, join)) return *refusal;
            return rooms_.room_of(*client)->describe_to(*client);
          },
          [&](const protocol::LeaveRoom&) -> Answer {
            rooms_.leave(*client);
            return Done{};
          },
          [&](const protocol::Rename& rename) -> Answer {
            if (const auto cause = clients_.rename(*client, rename.name))
              return refusal_for(*cause);
            return Done{};
          },
          [&](const protocol::ListRooms& list) -> Answer { return rooms_.page_after(list.after); },
          [&](const protocol::ListScores& list) -> Answer {
            return scoreboard_.page_from(list.offset);
          },
          [&](const auto&) -> Answer {
            Room* room = rooms_.room_of(*client);
            if (room == nullptr) return refusal_for(Cause::not_allowed);
            return answer_in_room(*room, *client, question);
          },
      },
      question);
}

Answer MessageHandler::answer_in_room(Room& room, const Client& client,
                                      const protocol::Question& question) {
  if (auto answer = owner_handler_.answer(room, client, question)) return std::move(*answer);
  return std::visit(
      Overloaded{
          [&](const protocol::GetRoom&) -> Answer { return room.describe_to(client); },
          [&](const protocol::GetResults&) -> Answer { return room.results(); },
          [&](const protocol::GetMaze& get) {
            return maze_piece(*room.roster().member(client).maze, get.offset);
          },
          [&](const protocol::WantSeat& want) -> Answer {
            room.want_seat(client, want.wanted);
            return room.describe_to(client);
          },
          [&](const protocol::SetReady& set) -> Answer {
            room.set_ready(client, set.ready);
            return room.describe_to(client);
          },
          [&](const protocol::SetPaused& set) -> Answer {
            if (!set.paused) {
              room.resume(client);
            } else if (!room.pause(client, set.tick)) {
              return refusal_for(Cause::not_allowed);
            }
            return Done{};
          },
          [&](const protocol::SkipRound&) -> Answer {
            if (!room.skip_round(client)) return refusal_for(Cause::not_allowed);
            return Done{};
          },
          [&](const protocol::GetPeople& get) -> Answer { return room.people_from(get.offset); },
          [&](const protocol::GetChat& get) -> Answer {
            return room.chat_after(client, get.after);
          },
          [&](const protocol::GetTranscript& get) {
            return transcript_piece(room.transcript_of(get.game_id), get.offset);
          },
          [&](const protocol::Say& line) {
            return say(room, client, ChatLine::Kind::said, line.text);
          },
          [&](const protocol::SayPhrase& line) {
            return say(room, client, ChatLine::Kind::phrase,
                       protocol::quick_phrases.at(line.phrase));
          },
          [](const auto&) -> Answer { return refusal_for(Cause::not_allowed); },
      },
      question);
}

Answer MessageHandler::say(Room& room, const Client& client, ChatLine::Kind kind,
                           std::string_view text) const {
  if (!config_.chat)
    return protocol::Refusal{Cause::not_allowed, "This server has chat turned off."};
  auto line = protocol::clean_name(text, protocol::max_chat_length);
  if (!line)
    return protocol::Refusal{Cause::not_allowed, "That is blank, too long or not plain text."};
  if (!room.say(client, kind, std::move(*line))) return refusal_for(Cause::too_fast);
  return Done{};
}

Answer MessageHandler::log_in(Connection& connection, const protocol::Login& login) {
  if (const auto cause = clients_.log_in(connection, login)) return refusal_for(*cause);
  const Client& client = *connection.client();
  const Room* room = rooms_.room_of(client);
  return protocol::Welcome{config_.name, rules_revision, client.token(),
                           room != nullptr ? room->name() : "", features_};
}

}  // namespace pacman::server
