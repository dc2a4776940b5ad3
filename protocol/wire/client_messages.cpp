#include "protocol/wire/client_messages.hpp"

#include "protocol/wire/fields.hpp"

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
  return asked(wire::CreateLogin(builder, name, password, token, login.bot));
}

Asked write(Builder& builder, const Join& join) {
  const auto room = builder.CreateString(join.room);
  const auto maze = builder.CreateString(join.game.maze_name);
  return asked(wire::CreateJoin(builder, room, join.spectate, join.ready,
                                static_cast<wire::RuleSet>(join.game.rule_set),
                                static_cast<wire::Mode>(join.game.mode), maze, join.game.seed,
                                static_cast<std::uint16_t>(join.game.level)));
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

std::optional<Question> read_question(const wire::Request& from) {
  Reader in;
  if (const auto* login = from.question_as_Login()) {
    const Bytes password = bytes_in(login->password());
    return in.accept(Login{unchecked_text(login->name()),
                           std::string(password.begin(), password.end()),
                           in.optional_token(login->token()), login->bot()});
  }
  if (const auto* join = from.question_as_Join()) {
    in.require(join->level() >= 1 && join->level() <= max_start_level);
    return in.accept(Join{unchecked_text(join->room()),
                          join->spectate(),
                          join->ready(),
                          {in.choice<RuleSet>(join->rule_set()), in.choice<Mode>(join->mode()),
                           unchecked_text(join->maze()), join->seed(), join->level()}});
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
  return std::nullopt;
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
