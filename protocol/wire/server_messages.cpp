#include "protocol/wire/server_messages.hpp"

#include "protocol/wire/fields.hpp"
#include "protocol/wire/game_fields.hpp"
#include "protocol/wire/turn_stream_fields.hpp"

namespace pacman::protocol {
namespace {

using namespace fields;
template <typename Table>
using Offset = flatbuffers::Offset<Table>;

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
                            player.ready, player.away, player.person, optional_byte(player.colour));
}

Offset<wire::Standing> write(Builder& builder, const Standing& standing) {
  return wire::CreateStanding(builder, byte(standing.seat), builder.CreateString(standing.name),
                              standing.score, byte(standing.high_score_rank), standing.person,
                              optional_byte(standing.colour));
}

Offset<wire::Person> write(Builder& builder, const Person& person) {
  return wire::CreatePerson(builder, person.id, builder.CreateString(person.name),
                            optional_byte(person.colour), capped(person.wins), person.has_left);
}

Offset<wire::ChatLine> write(Builder& builder, const ChatLine& line) {
  const auto name = builder.CreateString(line.name);
  const auto text = builder.CreateString(line.text);
  return wire::CreateChatLine(builder, static_cast<wire::LineKind>(line.kind), line.person, name,
                              optional_byte(line.colour), text);
}

auto write_catches(Builder& builder, const std::vector<CatchCount>& catches) {
  std::vector<wire::CatchCount> counts;
  counts.reserve(catches.size());
  for (const CatchCount& each : catches) {
    counts.emplace_back(byte(each.catcher.seat), static_cast<wire::Role>(each.catcher.role),
                        byte(each.victim.seat), static_cast<wire::Role>(each.victim.role),
                        byte(std::min(each.count, UINT8_MAX)));
  }
  return counts.empty() ? 0 : builder.CreateVectorOfStructs(counts);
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
  const ServerFeatures& has = welcome.features;
  return wire::CreateWelcome(builder, name, welcome.rules_revision, token, room, has.evenings,
                             has.chat, has.udp_port, has.web_port);
}

Offset<wire::RoomInfo> write(Builder& builder, const RoomInfo& info) {
  const auto summary = write(builder, info.summary);
  const auto hash = write_bytes(builder, info.maze_hash);
  const auto players = write_all(builder, info.players);
  const auto game = info.game ? write_game(builder, *info.game) : 0;
  const auto invitation = builder.CreateString(info.invitation);
  return wire::CreateRoomInfo(builder, summary, info.revision, info.results_revision, hash,
                              info.maze_bytes, info.high_score, players, game, info.ranked,
                              info.you, info.owner, invitation, info.people_revision,
                              info.transcript_game);
}

Offset<wire::Results> write(Builder& builder, const Results& results) {
  const auto standings = write_all(builder, results.standings);
  const auto catches = write_catches(builder, results.catches);
  return wire::CreateResults(builder, results.revision, results.game_id,
                             optional_byte(results.winner), capped(results.level), results.ticks,
                             standings, catches);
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

Offset<wire::PeoplePage> write(Builder& builder, const PeoplePage& page) {
  return wire::CreatePeoplePage(builder, write_all(builder, page.people), page.next_offset,
                                page.revision);
}

Offset<wire::ChatPage> write(Builder& builder, const ChatPage& page) {
  return wire::CreateChatPage(builder, write_all(builder, page.lines), page.last);
}

Offset<wire::TranscriptPiece> write(Builder& builder, const TranscriptPiece& piece) {
  return wire::CreateTranscriptPiece(builder, piece.offset, piece.total,
                                     write_bytes(builder, bytes_of(piece.bytes)));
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
      snapshot.stream ? &progress : nullptr, inputs, snapshot.score_on_leaving, snapshot.chat);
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
                          from.away(), from.person(), in.colour(from.colour())});
}

std::optional<Standing> read(const wire::Standing& from) {
  Reader in;
  return in.accept(Standing{in.seat(from.seat()), in.text(from.name(), max_name_length),
                            from.score(), from.high_score_rank(), from.person(),
                            in.colour(from.colour())});
}

std::optional<Person> read(const wire::Person& from) {
  Reader in;
  return in.accept(Person{from.id(), in.text(from.name(), max_name_length),
                          in.colour(from.colour()), from.wins(), from.has_left()});
}

std::optional<ChatLine> read(const wire::ChatLine& from) {
  Reader in;
  return in.accept(ChatLine{in.choice<ChatLine::Kind>(from.kind()), from.person(),
                            in.text(from.name(), max_name_length), in.colour(from.colour()),
                            in.text(from.text(), max_chat_length)});
}

std::optional<CatchCount> read(const wire::CatchCount& from) {
  Reader in;
  in.require(from.catcher() <= no_seat && from.victim() <= no_seat);
  return in.accept(CatchCount{{{from.catcher(), in.choice<Role>(from.catcher_role())},
                               {from.victim(), in.choice<Role>(from.victim_role())}},
                              from.count()});
}

std::optional<HighScore> read(const wire::HighScore& from) {
  Reader in;
  return in.accept(HighScore{in.text(from.name(), max_name_length), from.score(), from.level(),
                             in.choice<RuleSet>(from.rule_set()), in.choice<Mode>(from.mode()),
                             in.text(from.maze(), max_name_length),
                             in.array<MazeHash>(from.maze_hash())});
}

// Leaves out what it cannot read, such as a room of a later release's mode.
template <typename Item, typename Element>
std::vector<Item> read_all(const flatbuffers::Vector<Element>* tables, std::size_t at_most) {
  std::vector<Item> items;
  if (tables == nullptr) return items;
  for (const auto* table : *tables) {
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

// A room is still of use if its options are a later release's.
std::optional<GameChoice> read(const wire::Game& from) {
  Reader in;
  const GameChoice game = read_game(from, in);
  in.require(is_plain_text(game.maze_name, max_name_length));
  return in.accept(game);
}

std::optional<RoomInfo> read(const wire::RoomInfo& from) {
  const auto summary = from.summary() != nullptr ? read(*from.summary()) : std::nullopt;
  if (!summary) return std::nullopt;
  Reader in;
  in.require(from.maze_bytes() <= max_maze_bytes);
  return in.accept(RoomInfo{
      *summary, from.revision(), from.results_revision(), in.array<MazeHash>(from.maze_hash()),
      from.maze_bytes(), from.high_score(), read_all<Player>(from.players(), max_seats),
      from.game() != nullptr ? read(*from.game()) : std::nullopt, from.ranked(), from.you(),
      from.owner(), in.text(from.invitation(), max_name_length), from.people_revision(),
      from.transcript_game()});
}

std::optional<Answer> read_answer(const wire::Reply& from) {
  Reader in;
  if (from.answer_as_Done() != nullptr) return Done{};
  if (const auto* refusal = from.answer_as_Refusal()) return read(*refusal);
  if (const auto* welcome = from.answer_as_Welcome()) {
    return in.accept(
        Welcome{in.text(welcome->server_name(), max_server_name_length),
                welcome->rules_revision(),
                in.array<Token>(welcome->token()),
                in.text(welcome->room(), max_name_length),
                {welcome->evenings(), welcome->chat(), welcome->udp_port(), welcome->web_port()}});
  }
  if (const auto* info = from.answer_as_RoomInfo()) return read(*info);
  if (const auto* results = from.answer_as_Results()) {
    const auto winner =
        results->winner() ? std::optional(in.seat(*results->winner())) : std::nullopt;
    return in.accept(Results{results->revision(), results->game_id(), winner, results->level(),
                             results->ticks(), read_all<Standing>(results->standings(), max_seats),
                             read_all<CatchCount>(results->catches(), max_catch_counts)});
  }
  if (const auto* piece = from.answer_as_MazePiece())
    return MazePiece{piece->offset(), string_of(piece->text())};
  if (const auto* page = from.answer_as_RoomPage()) {
    return RoomPage{read_all<RoomSummary>(page->rooms(), max_message_bytes),
                    unchecked_text(page->next_after())};
  }
  if (const auto* page = from.answer_as_ScorePage()) {
    return ScorePage{read_all<HighScore>(page->scores(), max_message_bytes), page->next_offset(),
                     page->revision()};
  }
  if (const auto* page = from.answer_as_PeoplePage()) {
    return PeoplePage{read_all<Person>(page->people(), max_people_listed), page->next_offset(),
                      page->revision()};
  }
  if (const auto* page = from.answer_as_ChatPage())
    return ChatPage{read_all<ChatLine>(page->lines(), max_message_bytes), page->last()};
  if (const auto* piece = from.answer_as_TranscriptPiece())
    return TranscriptPiece{piece->offset(), piece->total(), string_of(piece->bytes())};
  return std::nullopt;
}

std::optional<Snapshot> read(const wire::Snapshot& from) {
  Reader in;
  return in.accept(Snapshot{from.room_revision(), from.game_id(), from.next_turn(),
                            from.turns_on_time(), from.echo(), from.starts_in(), from.spectators(),
                            from.seat() == unseated ? unseated : in.seat(from.seat()),
                            from.paused(), bytes_in(from.state()), from.stamp(),
                            read_stream(from, in), from.score_on_leaving(), from.chat()});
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
