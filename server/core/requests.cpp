#include "server/core/requests.hpp"

#include <utility>

#include "protocol/sentences.hpp"
#include "protocol/text.hpp"
#include "server/core/room_picker.hpp"

namespace pacman::server {
namespace {

using protocol::Cause;
// Nothing if the request has been carried out.
using Refusal = std::optional<Cause>;

// Each request has one `obey`, whose first parameter says who may make it.
struct Anyone : RequestContext {
  const Client& client;
};
struct InRoom : Anyone {
  Room& room;
};
struct Owner : InRoom {};

Refusal unless(bool done, Cause cause = Cause::not_allowed) {
  return done ? std::nullopt : Refusal(cause);
}

Refusal obey(const Anyone& /*asker*/, const protocol::Login& /*again*/) {
  return Cause::not_allowed;
}

Refusal obey(const Anyone& asker, const protocol::Join& wish) {
  const std::optional picked = pick_room(asker.rooms, asker.client, wish);
  if (!picked) return Cause::no_other_game;
  const protocol::Join& join = *picked;
  const Refusal refusal = asker.rooms.join(asker.client, join);
  Room* other =
      refusal == Cause::too_many_rooms ? asker.rooms.room_to_give_way(asker.client) : nullptr;
  if (other == nullptr) return refusal;
  const std::string name = other->name();
  // A room with no founder goes with its last member.
  for (; other != nullptr && !other->roster().members().empty(); other = asker.rooms.find(name))
    asker.clients.disconnect(other->roster().members().back().client.connection(),
                             Cause::too_many_rooms);
  if (other != nullptr) asker.rooms.remove(*other);
  return asker.rooms.join(asker.client, join);
}

Refusal obey(const Anyone& asker, const protocol::LeaveRoom& /*leave*/) {
  asker.rooms.leave(asker.client);
  return {};
}

Refusal obey(const Anyone& asker, const protocol::Rename& rename) {
  return asker.clients.rename(asker.client, rename.name);
}

Refusal obey(const Anyone& asker, const protocol::ListRooms& /*list*/) {
  asker.client.connection().send(list_rooms(asker.rooms));
  return {};
}

Refusal obey(const Anyone& asker, const protocol::ListScores& list) {
  asker.client.connection().send(asker.scoreboard.list(list.only_the_best));
  return {};
}

Refusal obey(const Anyone& asker, const protocol::GetTable& get) {
  asker.client.connection().send(
      asker.scoreboard.table(get, asker.scoreboard.holder_for(asker.client)));
  return {};
}

Refusal obey(const Anyone& asker, const protocol::GetScoreReplay& get) {
  const std::optional file = asker.scoreboard.replay_of(get.id);
  if (!file || file->bytes.empty()) return Cause::no_replay;
  asker.client.connection().send(*file);
  return {};
}

Refusal obey(const InRoom& asker, const protocol::WantSeat& want) {
  asker.room.want_seat(asker.client, want.wanted);
  return {};
}

Refusal obey(const InRoom& asker, const protocol::SetReady& set) {
  asker.room.roster().set_ready(asker.client, set.ready);
  return {};
}

Refusal obey(const InRoom& asker, const protocol::SetPaused& set) {
  if (set.paused) return unless(asker.room.games().pause(asker.client, set.tick));
  asker.room.games().resume(asker.client.id());
  return {};
}

Refusal obey(const InRoom& asker, const protocol::SkipRound& /*skip*/) {
  return unless(asker.room.games().skip_round(asker.client));
}

Refusal speak(const InRoom& asker, const protocol::ChatLine& line) {
  if (!asker.config.chat) return Cause::chat_off;
  if (asker.clients.is_muted(asker.client)) return Cause::silenced;
  return asker.room.say(asker.client, line);
}

Refusal obey(const InRoom& asker, const protocol::Say& say) {
  const auto text = protocol::clean_name(say.text, protocol::max_chat_length);
  if (!text) return Cause::bad_line;
  return speak(asker, {.text = *text});
}

Refusal obey(const InRoom& asker, const protocol::SayPhrase& say) {
  return speak(asker, {.kind = protocol::LineKind::phrase, .phrase = say.phrase});
}

Refusal obey(const InRoom& asker, const protocol::Follow& follow) {
  asker.room.roster().set_followed(asker.client, follow);
  return {};
}

Refusal obey(const InRoom& asker, const protocol::WantRecording& want) {
  asker.room.publisher().set_wants_recording(asker.client, want.wanted);
  return {};
}

Refusal obey(const InRoom& asker, const protocol::GetReplay& get) {
  const Conclusion& last = asker.room.games().last_game();
  if (last.replays.empty() || last.results.game_id != get.game_id) return Cause::not_allowed;
  asker.client.connection().send(last.replay_for(asker.client.id()));
  return {};
}

Refusal obey(const InRoom& asker, const protocol::HandOver& hand) {
  Roster& roster = asker.room.roster();
  const bool takes_back = hand.person == asker.client.id() && hand.person == roster.founder();
  if (!roster.is_owner(asker.client) && !takes_back) return Cause::not_owner;
  const Member* heir = roster.find_member(hand.person);
  if (heir == nullptr || !heir->can_own) return Cause::cannot_own;
  asker.room.hand_over(heir->client);
  return {};
}

Refusal obey(const Owner& asker, const protocol::SetGame& set) {
  if (asker.room.games().has_game()) return Cause::not_allowed;
  return asker.rooms.set_game(asker.room, set.game);
}

Refusal obey(const Owner& asker, const protocol::StartGame& start) {
  if (asker.rooms.is_draining()) return Cause::draining;
  if (asker.room.roster().connected() == 0) return Cause::nobody_seated;
  asker.room.games().start_soon(start.is_final);
  return {};
}

Refusal obey(const Owner& asker, const protocol::EndGame& /*end*/) {
  asker.room.games().return_to_lobby();
  return {};
}

Refusal obey(const Owner& asker, const protocol::EndEvening& /*end*/) {
  asker.room.close();
  return {};
}

Refusal obey(const Owner& asker, const protocol::SetUnlisted& set) {
  asker.rooms.set_unlisted(asker.room, set.unlisted);
  return {};
}

Refusal obey(const Owner& asker, const protocol::Silence& silence) {
  const Member* member = asker.room.roster().find_member(silence.person);
  if (member == nullptr && silence.person != protocol::nobody) return Cause::not_allowed;
  asker.room.silence(member, silence.silenced);
  return {};
}

Refusal obey(const Owner& asker, const protocol::ReplaceName& replace) {
  const Member* member = asker.room.roster().find_member(replace.person);
  if (member == nullptr || &member->client == &asker.client || member->record.is_founder)
    return Cause::not_allowed;
  if (asker.clients.has_imposed_name(member->client)) return Cause::name_fixed;
  const auto name = protocol::clean_player_name(replace.name);
  if (!name) return Cause::bad_name;
  if (asker.config.blocked_words.blocks(*name)) return Cause::blocked_word;
  asker.room.replace_name(member->client, *name);
  return {};
}

Refusal obey(const Owner& asker, const protocol::Kick& kick) {
  Room& room = asker.room;
  const Member* member = room.roster().find_member(kick.person);
  if (member == nullptr || &member->client == &asker.client || member->record.is_founder)
    return Cause::not_allowed;
  kick.ban ? room.admission().ban(member->client, asker.client)
           : room.admission().kick(member->client);
  asker.log.write(in_quotes(room.roster().member(asker.client).name) + " threw " +
                  in_quotes(member->name) + " out of room " + in_quotes(room.name()));
  asker.clients.disconnect(member->client.connection(),
                           kick.ban ? Cause::banned_from_room : Cause::kicked_from_room);
  return {};
}

template <typename Request>
Refusal obey_if_allowed(const Anyone& asker, const Request& request) {
  if constexpr (requires { obey(asker, request); }) {
    return obey(asker, request);
  } else {
    Room* room = asker.rooms.room_of(asker.client);
    if (room == nullptr) return Cause::not_allowed;
    const InRoom member{asker, *room};
    if constexpr (requires { obey(member, request); }) {
      return obey(member, request);
    } else {
      return room->roster().is_owner(asker.client) ? obey(Owner{member}, request)
                                                   : Cause::not_owner;
    }
  }
}

// What a request has changed goes before its reply.
Refusal carry_out(const Anyone& asker, const protocol::Request& request) {
  const Refusal refusal =
      std::visit([&](const auto& held) { return obey_if_allowed(asker, held); }, request);
  Room* room = asker.rooms.room_of(asker.client);
  if (room == nullptr) return refusal;
  // A window asks for these by itself.
  const bool is_automatic = protocol::is_one_of<protocol::ListRooms, protocol::GetReplay,
                                                protocol::Follow, protocol::WantRecording>(request);
  if (room->roster().is_owner(asker.client) && !is_automatic) room->ownership().note_activity();
  room->publish_to(asker.client);
  return refusal;
}

Refusal log_in(const RequestContext& server, Connection& connection, const protocol::Login& login) {
  if (const Refusal refusal = server.logins.log_in(connection, login)) return refusal;
  const Client& client = *connection.client();
  Room* room = server.rooms.room_of(client);
  connection.send(
      protocol::Welcome{.server_name = server.config.name,
                        .you = client.id(),
                        .room = room != nullptr ? room->name() : "",
                        .old_chat_lines = room != nullptr ? room->chat().lines().newest() : 0,
                        .obeyed = connection.obeyed(),
                        .chat = server.config.chat,
                        .udp_port = server.ports.udp,
                        .web_port = server.ports.web,
                        .has_front_door = server.config.has_front_door,
                        .welcome = server.config.welcome,
                        .time = server.archive.calendar_time(),
                        .has_kept_game = server.rooms.kept_for(client) != nullptr});
  server.clients.repeat_announcements(client, login.last_announcement);
  if (room == nullptr) return {};
  room->note_reconnection(client, login.last_chat_line);
  room->publish_to(client);
  return {};
}

void answer(const RequestContext& server, Connection& connection,
            const std::optional<protocol::Request>& request) {
  Refusal refusal = Cause::not_allowed;
  if (request && connection.client() != nullptr) {
    refusal = carry_out({server, *connection.client()}, *request);
  } else if (request && std::holds_alternative<protocol::Login>(*request)) {
    refusal = log_in(server, connection, std::get<protocol::Login>(*request));
    if (!refusal) return;
  }
  connection.send(protocol::Reply{.refusal = refusal});
  // Each cause is logged once, or one stubborn client would use up the log for everybody.
  if (refusal && connection.count_refusal(*refusal)) {
    server.log.write("refused " + describe_peer(connection.path()) + ": " +
                     std::string(protocol::name_of(*refusal)));
  }
}

// It stays in its channel meanwhile, and is looked at again at the next housekeeping.
bool must_wait(const RequestContext& server, const Connection& connection,
               const protocol::Request& request) {
  if (const auto* login = std::get_if<protocol::Login>(&request))
    return connection.client() == nullptr && !server.logins.can_decide(connection, *login);
  if (connection.client() == nullptr) return false;
  if (const auto* join = std::get_if<protocol::Join>(&request)) {
    const bool may_be_new =
        join->pick >= protocol::Pick::lone || server.rooms.find(join->room) == nullptr;
    return may_be_new && !server.rooms.take_turn_to_plan(join->game);
  }
  if (protocol::is_one_of<protocol::GetTable, protocol::GetScoreReplay>(request)) {
    const auto* get = std::get_if<protocol::GetScoreReplay>(&request);
    return !server.scoreboard.take_turn_to_search(server.clock.now()) ||
           (get != nullptr && !server.scoreboard.replay_of(get->id));
  }
  const auto* set = std::get_if<protocol::SetGame>(&request);
  return set != nullptr && !server.rooms.take_turn_to_plan(set->game);
}

}  // namespace

void serve_requests(const RequestContext& server, Connection& connection) {
  while (const auto* next = connection.next_request()) {
    if (*next && must_wait(server, connection, **next)) break;
    answer(server, connection, connection.take_request());
  }
  connection.flush();
}

}  // namespace pacman::server
