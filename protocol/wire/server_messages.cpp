#include "protocol/wire/server_messages.hpp"

#include "protocol/wire/fields.hpp"
#include "protocol/wire/turn_stream_fields.hpp"

namespace pacman::protocol {
namespace {

using namespace fields;
template <typename Table>
using Offset = flatbuffers::Offset<Table>;

std::uint8_t byte(int number) { return static_cast<std::uint8_t>(number); }
std::uint16_t capped(int number) { return static_cast<std::uint16_t>(std::min(number, 0xFFFF)); }

Offset<wire::RoomSummary> write(Builder& builder, const RoomSummary& room) {
  const auto name = builder.CreateString(room.name);
  const auto maze = builder.CreateString(room.maze_name);
  return wire::CreateRoomSummary(
      builder, name, static_cast<wire::RuleSet>(room.rule_set), static_cast<wire::Mode>(room.mode),
      maze, static_cast<wire::Stage>(room.stage), byte(room.players), capped(room.spectators));
}

Offset<wire::Player> write(Builder& builder, const Player& player) {
  return wire::CreatePlayer(builder, byte(player.seat), builder.CreateString(player.name),
                            player.ready, player.away);
}

Offset<wire::Standing> write(Builder& builder, const Standing& standing) {
  return wire::CreateStanding(builder, byte(standing.seat), builder.CreateString(standing.name),
                              standing.score, byte(standing.high_score_rank));
}

Offset<wire::HighScore> write(Builder& builder, const HighScore& score) {
  const auto name = builder.CreateString(score.name);
  const auto maze = builder.CreateString(score.maze_name);
  const auto hash = write_bytes(builder, score.maze_hash);
  return wire::CreateHighScore(builder, name, score.score, capped(score.level),
                               static_cast<wire::RuleSet>(score.rule_set),
                               static_cast<wire::Mode>(score.mode), maze, hash);
}

template <typename Item>
auto write_all(Builder& builder, const std::vector<Item>& items) {
  std::vector<decltype(write(builder, items.front()))> tables;
  tables.reserve(items.size());
  for (const Item& item : items) tables.push_back(write(builder, item));
  return builder.CreateVector(tables);
}

Offset<wire::Done> write(Builder& builder, const Done&) { return wire::CreateDone(builder); }

Offset<wire::Refusal> write(Builder& builder, const Refusal& refusal) {
  return wire::CreateRefusal(builder, static_cast<wire::Cause>(refusal.cause),
                             builder.CreateString(refusal.sentence));
}

Offset<wire::Welcome> write(Builder& builder, const Welcome& welcome) {
  const auto name = builder.CreateString(welcome.server_name);
  const auto token = write_bytes(builder, welcome.token);
  const auto room = builder.CreateString(welcome.room);
  return wire::CreateWelcome(builder, name, welcome.rules_revision, token, room);
}

Offset<wire::RoomInfo> write(Builder& builder, const RoomInfo& info) {
  const auto summary = write(builder, info.summary);
  const auto hash = write_bytes(builder, info.maze_hash);
  const auto players = write_all(builder, info.players);
  return wire::CreateRoomInfo(builder, summary, info.revision, info.results_revision, hash,
                              info.maze_bytes, info.high_score, players);
}

Offset<wire::Results> write(Builder& builder, const Results& results) {
  const auto standings = write_all(builder, results.standings);
  wire::ResultsBuilder table(builder);
  table.add_revision(results.revision);
  table.add_game_id(results.game_id);
  table.add_ticks(results.ticks);
  table.add_standings(standings);
  table.add_level(capped(results.level));
  if (results.winner) table.add_winner(byte(*results.winner));
  return table.Finish();
}

Offset<wire::MazePiece> write(Builder& builder, const MazePiece& piece) {
  return wire::CreateMazePiece(builder, piece.offset, write_bytes(builder, bytes_of(piece.text)));
}

Offset<wire::RoomPage> write(Builder& builder, const RoomPage& page) {
  const auto rooms = write_all(builder, page.rooms);
  const auto after = page.next_after.empty() ? 0 : builder.CreateString(page.next_after);
  return wire::CreateRoomPage(builder, rooms, after);
}

Offset<wire::ScorePage> write(Builder& builder, const ScorePage& page) {
  return wire::CreateScorePage(builder, write_all(builder, page.scores), page.next_offset,
                               page.revision);
}

Offset<wire::Reply> write(Builder& builder, const Reply& reply) {
  const auto wrap = [&]<typename Table>(Offset<Table> answer) {
    return wire::CreateReply(builder, reply.id, wire::AnswerTraits<Table>::enum_value,
                             answer.Union());
  };
  return std::visit([&](const auto& answer) { return wrap(write(builder, answer)); }, reply.answer);
}

Offset<wire::Snapshot> write(Builder& builder, const Snapshot& snapshot) {
  const auto state = snapshot.state.empty() ? 0 : write_bytes(builder, snapshot.state);
  const auto progress = snapshot.stream ? progress_of(*snapshot.stream) : wire::Progress();
  const auto inputs = snapshot.stream ? write_inputs(builder, *snapshot.stream) : 0;
  return wire::CreateSnapshot(
      builder, snapshot.room_revision, snapshot.game_id, snapshot.next_turn, snapshot.turns_on_time,
      snapshot.echo, snapshot.starts_in, snapshot.spectators,
      static_cast<std::int8_t>(snapshot.seat), snapshot.paused, state, snapshot.stamp,
      snapshot.stream ? &progress : nullptr, inputs, snapshot.score_on_leaving);
}

Offset<wire::PathChallenge> write(Builder& builder, const PathChallenge& challenge) {
  return wire::CreatePathChallenge(builder, challenge.nonce);
}

Offset<wire::Notice> write(Builder& builder, const Notice& notice) {
  return wire::CreateNotice(builder, notice.number, builder.CreateString(notice.text));
}

std::optional<RoomSummary> read(const wire::RoomSummary& from) {
  Reader in;
  return in.accept(RoomSummary{in.text(from.name(), max_name_length),
                               in.choice<RuleSet>(from.rule_set()), in.choice<Mode>(from.mode()),
                               in.text(from.maze(), max_name_length),
                               in.choice<Stage>(from.stage()), from.players(), from.spectators()});
}

std::optional<Player> read(const wire::Player& from) {
  Reader in;
  return in.accept(Player{in.seat(from.seat()), in.text(from.name(), max_name_length), from.ready(),
                          from.away()});
}

std::optional<Standing> read(const wire::Standing& from) {
  Reader in;
  return in.accept(Standing{in.seat(from.seat()), in.text(from.name(), max_name_length),
                            from.score(), from.high_score_rank()});
}

std::optional<HighScore> read(const wire::HighScore& from) {
  Reader in;
  return in.accept(HighScore{in.text(from.name(), max_name_length), from.score(), from.level(),
                             in.choice<RuleSet>(from.rule_set()), in.choice<Mode>(from.mode()),
                             in.text(from.maze(), max_name_length),
                             in.array<MazeHash>(from.maze_hash())});
}

// Leaves out what it cannot read, such as a room of a later release's mode.
template <typename Item, typename Table>
std::vector<Item> read_all(const flatbuffers::Vector<Offset<Table>>* tables, std::size_t at_most) {
  std::vector<Item> items;
  if (tables == nullptr) return items;
  for (const Table* table : *tables) {
    if (auto item = read(*table); item && items.size() < at_most) items.push_back(std::move(*item));
  }
  return items;
}

std::optional<Refusal> read(const wire::Refusal& from) {
  Reader in;
  const bool known = from.cause() <= wire::Cause::MAX;
  return in.accept(Refusal{known ? static_cast<Cause>(from.cause()) : Cause::other,
                           in.text(from.sentence(), max_sentence_length)});
}

std::optional<RoomInfo> read(const wire::RoomInfo& from) {
  const auto summary = from.summary() != nullptr ? read(*from.summary()) : std::nullopt;
  if (!summary) return std::nullopt;
  Reader in;
  in.require(from.maze_bytes() <= max_maze_bytes);
  return in.accept(RoomInfo{*summary, from.revision(), from.results_revision(),
                            in.array<MazeHash>(from.maze_hash()), from.maze_bytes(),
                            from.high_score(), read_all<Player>(from.players(), max_seats)});
}

std::optional<Answer> read_answer(const wire::Reply& from) {
  Reader in;
  if (from.answer_as_Done() != nullptr) return Done{};
  if (const auto* refusal = from.answer_as_Refusal()) return read(*refusal);
  if (const auto* welcome = from.answer_as_Welcome()) {
    return in.accept(Welcome{in.text(welcome->server_name(), max_server_name_length),
                             welcome->rules_revision(), in.array<Token>(welcome->token()),
                             in.text(welcome->room(), max_name_length)});
  }
  if (const auto* info = from.answer_as_RoomInfo()) return read(*info);
  if (const auto* results = from.answer_as_Results()) {
    const auto winner =
        results->winner() ? std::optional(in.seat(*results->winner())) : std::nullopt;
    return in.accept(Results{results->revision(), results->game_id(), winner, results->level(),
                             results->ticks(),
                             read_all<Standing>(results->standings(), max_seats)});
  }
  if (const auto* piece = from.answer_as_MazePiece()) {
    const Bytes text = bytes_in(piece->text());
    return MazePiece{piece->offset(), std::string(text.begin(), text.end())};
  }
  if (const auto* page = from.answer_as_RoomPage()) {
    return RoomPage{read_all<RoomSummary>(page->rooms(), max_message_bytes),
                    unchecked_text(page->next_after())};
  }
  if (const auto* page = from.answer_as_ScorePage()) {
    return ScorePage{read_all<HighScore>(page->scores(), max_message_bytes), page->next_offset(),
                     page->revision()};
  }
  return std::nullopt;
}

std::optional<Snapshot> read(const wire::Snapshot& from) {
  Reader in;
  return in.accept(Snapshot{from.room_revision(), from.game_id(), from.next_turn(),
                            from.turns_on_time(), from.echo(), from.starts_in(), from.spectators(),
                            from.seat() == unseated ? unseated : in.seat(from.seat()),
                            from.paused(), bytes_in(from.state()), from.stamp(),
                            read_stream(from, in), from.score_on_leaving()});
}

}  // namespace

void encode(const ToClient& message, Buffer& out) {
  Builder& builder = fresh_builder();
  const auto wrap = [&]<typename Table>(Offset<Table> body) {
    return wire::CreateToClient(builder, wire::ToClientBodyTraits<Table>::enum_value, body.Union());
  };
  out.assign(finish(
      builder, std::visit([&](const auto& body) { return wrap(write(builder, body)); }, message)));
}

std::optional<ToClient> decode_to_client(const Buffer& message) {
  const auto* root = verified<wire::ToClient>(message.bytes());
  if (root == nullptr) return std::nullopt;
  if (const auto* snapshot = root->body_as_Snapshot()) return read(*snapshot);
  if (const auto* reply = root->body_as_Reply()) {
    if (auto answer = read_answer(*reply)) return Reply{reply->id(), std::move(*answer)};
    return Reply{
        reply->id(),
        Refusal{Cause::other, "The server's answer needs a newer version of this program."}};
  }
  if (const auto* challenge = root->body_as_PathChallenge())
    return PathChallenge{challenge->nonce()};
  if (const auto* notice = root->body_as_Notice()) {
    Reader in;
    return in.accept(Notice{notice->number(), in.text(notice->text(), max_sentence_length)});
  }
  if (const auto* refusal = root->body_as_Refusal()) return read(*refusal);
  return std::nullopt;
}

}  // namespace pacman::protocol
