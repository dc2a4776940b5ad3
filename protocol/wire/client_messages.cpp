#include "protocol/wire/client_messages.hpp"

#include "protocol/chat.hpp"
#include "protocol/wire/fields.hpp"
#include "protocol/wire/game_fields.hpp"

namespace pacman::protocol {
namespace {

using namespace fields;
using Body = Member<wire::ToServerBody>;
using Asked = Member<wire::Question>;

template <typename Table>
Asked asked(flatbuffers::Offset<Table> table) {
  return {wire::QuestionTraits<Table>::enum_value, table.Union()};
}

template <typename Table>
Body body(flatbuffers::Offset<Table> table) {
  return {wire::ToServerBodyTraits<Table>::enum_value, table.Union()};
}

Asked write(Builder& builder, const Login& login) {
  const auto name = builder.CreateString(login.name);
  const auto password = write_bytes(builder, bytes_of(login.password));
  const auto token = write_token(builder, login.token);
  return asked(wire::CreateLogin(builder, name, password, token, login.bot, login.evenings));
}

Asked write(Builder& builder, const Join& join) {
  const auto room = builder.CreateString(join.room);
  const auto maze = builder.CreateString(join.game.maze_name);
  const auto options = write_options(builder, join.game.options);
  const auto invitation = builder.CreateString(join.invitation);
  return asked(wire::CreateJoin(builder, room, join.spectate, join.ready,
                                static_cast<wire::RuleSet>(join.game.rule_set),
                                static_cast<wire::Mode>(join.game.mode), maze, join.game.seed,
                                static_cast<std::uint16_t>(join.game.level), options, join.own,
                                join.can_own, join.unlisted, invitation, join.had_owner));
}

Asked write(Builder& builder, const LeaveRoom&) { return asked(wire::CreateLeaveRoom(builder)); }

Asked write(Builder& builder, const WantSeat& want) {
  return asked(wire::CreateWantSeat(builder, want.wanted));
}

Asked write(Builder& builder, const SetReady& set) {
  return asked(wire::CreateSetReady(builder, set.ready));
}

Asked write(Builder& builder, const SetPaused& set) {
  return asked(wire::CreateSetPaused(builder, set.paused, set.tick));
}

Asked write(Builder& builder, const GetRoom&) { return asked(wire::CreateGetRoom(builder)); }

Asked write(Builder& builder, const GetResults&) { return asked(wire::CreateGetResults(builder)); }

Asked write(Builder& builder, const GetMaze& get) {
  return asked(wire::CreateGetMaze(builder, get.offset));
}

Asked write(Builder& builder, const ListRooms& list) {
  return asked(wire::CreateListRooms(builder, builder.CreateString(list.after)));
}

Asked write(Builder& builder, const ListScores& list) {
  return asked(wire::CreateListScores(builder, list.offset));
}

Asked write(Builder& builder, const GetPeople& get) {
  return asked(wire::CreateGetPeople(builder, get.offset));
}

Asked write(Builder& builder, const GetChat& get) {
  return asked(wire::CreateGetChat(builder, get.after));
}

Asked write(Builder& builder, const GetTranscript& get) {
  return asked(wire::CreateGetTranscript(builder, get.game_id, get.offset));
}

Asked write(Builder& builder, const Say& say) {
  return asked(wire::CreateSay(builder, builder.CreateString(say.text)));
}

Asked write(Builder& builder, const SayPhrase& say) {
  return asked(wire::CreateSayPhrase(builder, byte(say.phrase)));
}

Asked write(Builder& builder, const Rename& rename) {
  return asked(wire::CreateRename(builder, builder.CreateString(rename.name)));
}

Asked write(Builder& builder, const SkipRound&) { return asked(wire::CreateSkipRound(builder)); }

Asked write(Builder& builder, const PutMaze& put) {
  return asked(wire::CreatePutMaze(builder, put.offset, write_bytes(builder, bytes_of(put.text))));
}

Asked write(Builder& builder, const SetGame& set) {
  return asked(wire::CreateSetGame(builder, write_game(builder, set.game), set.maze_was_put));
}

Asked write(Builder& builder, const StartGame&) { return asked(wire::CreateStartGame(builder)); }

Asked write(Builder& builder, const EndGame&) { return asked(wire::CreateEndGame(builder)); }

Asked write(Builder& builder, const EndEvening&) { return asked(wire::CreateEndEvening(builder)); }

Asked write(Builder& builder, const SetUnlisted& set) {
  return asked(wire::CreateSetUnlisted(builder, set.unlisted));
}

Asked write(Builder& builder, const Kick& kick) {
  return asked(wire::CreateKick(builder, kick.person, kick.ban));
}

Asked write(Builder&, const UnknownQuestion&) { return {}; }

Body write(Builder& builder, const Input& input) {
  flatbuffers::Offset<flatbuffers::Vector<const wire::Turn*>> turns;
  if (input.turn_count > 0) {
    wire::Turn* places = nullptr;
    turns = builder.CreateUninitializedVectorOfStructs(input.turn_count, &places);
    std::transform(input.turns.begin(), input.turns.begin() + input.turn_count, places,
                   [](const Turn& turn) {
                     return wire::Turn(turn.tick, static_cast<wire::Direction>(turn.direction));
                   });
  }
  return body(wire::CreateInput(builder, input.stamp, input.game_id, input.first_turn, turns,
                                input.rtt_ms, input.notice_seen, input.echo, input.held_us,
                                input.state_tick, input.turns_before, input.urgent));
}

Body write(Builder& builder, const Request& request) {
  const Asked question =
      std::visit([&](const auto& held) { return write(builder, held); }, request.question);
  return body(wire::CreateRequest(builder, request.id, question.kind, question.table));
}

Body write(Builder& builder, const PathProof& proof) {
  return body(wire::CreatePathProof(builder, proof.nonce));
}

Body write(Builder& builder, const Goodbye&) { return body(wire::CreateGoodbye(builder)); }

std::optional<Input> read(const wire::Input& from) {
  Reader in;
  Input input{.stamp = from.stamp(),
              .game_id = from.game_id(),
              .first_turn = from.first_turn(),
              .rtt_ms = from.rtt_ms(),
              .notice_seen = from.notice_seen(),
              .echo = from.echo(),
              .held_us = from.held_us(),
              .state_tick = from.state_tick(),
              .turns_before = from.turns_before(),
              .urgent = from.urgent()};
  if (from.turns() == nullptr) return input;
  if (from.turns()->size() > max_turns_in_flight) return std::nullopt;
  for (const wire::Turn* turn : *from.turns()) {
    input.turns[input.turn_count++] = {turn->tick(), in.choice<Direction>(turn->direction())};
  }
  return in.accept(input);
}

std::optional<Question> read_owners_question(const wire::Request& from) {
  Reader in;
  if (const auto* put = from.question_as_PutMaze())
    return PutMaze{put->offset(), string_of(put->text())};
  if (const auto* set = from.question_as_SetGame(); set != nullptr && set->game() != nullptr)
    return in.accept(SetGame{read_game(*set->game(), in), set->maze_was_put()});
  if (from.question_as_StartGame() != nullptr) return StartGame{};
  if (from.question_as_EndGame() != nullptr) return EndGame{};
  if (from.question_as_EndEvening() != nullptr) return EndEvening{};
  if (const auto* set = from.question_as_SetUnlisted()) return SetUnlisted{set->unlisted()};
  if (const auto* kick = from.question_as_Kick()) return Kick{kick->person(), kick->ban()};
  return std::nullopt;
}

std::optional<Question> read_question(const wire::Request& from) {
  Reader in;
  if (const auto* login = from.question_as_Login()) {
    return in.accept(Login{unchecked_text(login->name()), string_of(login->password()),
                           in.optional_token(login->token()), login->bot(), login->evenings()});
  }
  if (const auto* join = from.question_as_Join()) {
    return in.accept(Join{unchecked_text(join->room()), join->spectate(), join->ready(),
                          read_game(*join, in), join->own(), join->can_own(), join->unlisted(),
                          unchecked_text(join->invitation()), join->had_owner()});
  }
  if (from.question_as_LeaveRoom() != nullptr) return LeaveRoom{};
  if (const auto* want = from.question_as_WantSeat()) return WantSeat{want->wanted()};
  if (const auto* set = from.question_as_SetReady()) return SetReady{set->ready()};
  if (const auto* set = from.question_as_SetPaused()) return SetPaused{set->paused(), set->tick()};
  if (from.question_as_GetRoom() != nullptr) return GetRoom{};
  if (from.question_as_GetResults() != nullptr) return GetResults{};
  if (const auto* get = from.question_as_GetMaze()) return GetMaze{get->offset()};
  if (const auto* list = from.question_as_ListRooms())
    return ListRooms{unchecked_text(list->after())};
  if (const auto* list = from.question_as_ListScores()) return ListScores{list->offset()};
  if (const auto* get = from.question_as_GetPeople()) return GetPeople{get->offset()};
  if (const auto* get = from.question_as_GetChat()) return GetChat{get->after()};
  if (const auto* get = from.question_as_GetTranscript())
    return GetTranscript{get->game_id(), get->offset()};
  if (const auto* say = from.question_as_Say()) return Say{unchecked_text(say->text())};
  if (const auto* say = from.question_as_SayPhrase()) {
    in.require(say->phrase() < quick_phrases.size());
    return in.accept(SayPhrase{say->phrase()});
  }
  if (const auto* rename = from.question_as_Rename()) return Rename{unchecked_text(rename->name())};
  if (from.question_as_SkipRound() != nullptr) return SkipRound{};
  return read_owners_question(from);
}

}  // namespace

void encode(const ToServer& message, Buffer& out) {
  Builder& builder = fresh_builder();
  const Body held = std::visit([&](const auto& each) { return write(builder, each); }, message);
  out.assign(finish(builder, wire::CreateToServer(builder, held.kind, held.table)));
}

std::optional<ToServer> decode_to_server(const Buffer& message) {
  const auto* root = verified<wire::ToServer>(message.bytes());
  if (root == nullptr) return std::nullopt;
  if (const auto* input = root->body_as_Input()) return read(*input);
  if (const auto* request = root->body_as_Request()) {
    return Request{request->id(), read_question(*request).value_or(UnknownQuestion{})};
  }
  if (const auto* proof = root->body_as_PathProof()) return PathProof{proof->nonce()};
  if (root->body_as_Goodbye() != nullptr) return Goodbye{};
  return std::nullopt;
}

}  // namespace pacman::protocol
