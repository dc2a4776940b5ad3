#include "protocol/wire/sealed_messages.hpp"

#include <algorithm>

#include "datagrams_generated.h"

namespace pacman::protocol {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

constexpr std::chrono::microseconds age_unit(100);
constexpr std::chrono::milliseconds millisecond(1);
constexpr unsigned turn_bits = 3;

// Each thread keeps one, so that encoding allocates nothing.
Builder& fresh_builder() {
#ifdef __MINGW32__
  // Never destroyed: MinGW frees a thread's variables before it runs their destructors.
  thread_local auto& builder = *new Builder(2 * max_datagram_bytes);
#else
  thread_local Builder builder(2 * max_datagram_bytes);
#endif
  builder.Clear();
  return builder;
}

std::uint8_t capped(std::int64_t number) {
  return static_cast<std::uint8_t>(std::clamp<std::int64_t>(number, 0, UINT8_MAX));
}

Offset<flatbuffers::Vector<std::uint8_t>> write_bytes(Builder& builder, Bytes bytes) {
  return bytes.empty() ? 0 : builder.CreateVector(bytes.data(), bytes.size());
}

template <typename Struct, typename Item>
Offset<flatbuffers::Vector<const Struct*>> write_structs(Builder& builder,
                                                         std::span<const Item> items,
                                                         auto convert) {
  if (items.empty()) return 0;
  Struct* places = nullptr;
  const auto list = builder.CreateUninitializedVectorOfStructs(items.size(), &places);
  std::ranges::transform(items, places, convert);
  return list;
}

Offset<wire::Input> write(Builder& builder, const Input& input) {
  const auto turns = write_structs<wire::Turn>(
      builder, std::span(input.turns).first(input.turn_count),
      [](Turn turn) { return wire::Turn(turn.tick, static_cast<std::uint8_t>(turn.direction)); });
  return wire::CreateInput(builder, input.stamp, input.game_id, input.first_turn, turns, input.echo,
                           input.held_us, input.state_tick, input.turns_before, input.urgent,
                           input.match);
}

wire::Progress progress_of(const TurnStream& stream) {
  std::array<std::uint8_t, max_seats> known{};
  std::ranges::transform(stream.known_until, known.begin(),
                         [&](std::int64_t tick) { return capped(tick - stream.tick); });
  return {stream.tick,
          stream.hash,
          capped(stream.tick - stream.first_tick),
          capped(stream.age / age_unit),
          capped(stream.trail / millisecond),
          capped(stream.input_delay / millisecond),
          capped(stream.lead_ticks),
          known};
}

wire::SeatInput packed(const TurnStream::Entry& entry) {
  const int turn = static_cast<int>(entry.input.turn);
  const int change = static_cast<int>(entry.input.change);
  return {entry.after, entry.seat, static_cast<std::uint8_t>(turn | change << turn_bits)};
}

wire::Rival packed_row(const Leaderboard::Row& row) {
  return {row.entrant, row.place,      row.bot,
          row.lives,   row.knockouts,  static_cast<std::uint8_t>(row.facing),
          row.tick,    row.position.x, row.position.y,
          row.score};
}

Offset<wire::Snapshot> write(Builder& builder, const Snapshot& snapshot) {
  const auto& stream = snapshot.stream;
  const auto state = write_bytes(builder, snapshot.state);
  const auto progress = stream ? progress_of(*stream) : wire::Progress();
  const auto inputs =
      stream ? write_structs<wire::SeatInput>(builder, stream->entries(), packed) : 0;
  const auto& board = snapshot.leaderboard;
  const auto rivals = board ? write_structs<wire::Rival>(builder, board->rows(), packed_row) : 0;
  const auto field = board ? wire::Field(board->players, board->still_in, board->is_decided,
                                         board->target, board->attacker, board->victim)
                           : wire::Field();
  return wire::CreateSnapshot(builder, snapshot.game_id, snapshot.next_turn, snapshot.turns_on_time,
                              snapshot.echo, snapshot.stamp, snapshot.starts_in,
                              snapshot.spectators, static_cast<std::int8_t>(snapshot.seat),
                              snapshot.paused, state, stream ? &progress : nullptr, inputs,
                              snapshot.score_on_leaving, snapshot.match, snapshot.behind,
                              board ? &field : nullptr, rivals);
}

Offset<wire::ChannelPacket> write(Builder& builder, const Channel::Packet& packet) {
  return wire::CreateChannelPacket(builder, packet.expected, packet.received_after, packet.echo,
                                   packet.number, packet.stamp, write_bytes(builder, packet.bytes));
}

auto write(Builder& builder, PathChallenge challenge) {
  return wire::CreatePathChallenge(builder, challenge.nonce);
}

auto write(Builder& builder, PathProof proof) {
  return wire::CreatePathProof(builder, proof.nonce);
}

auto write(Builder& builder, Goodbye goodbye) {
  return wire::CreateGoodbye(builder, static_cast<std::uint8_t>(goodbye.cause),
                             goodbye.keeps_place);
}

// A union numbers its members from 1, in the order of its variant.
template <typename Member>
void write_root(auto create_root, const auto& message, Buffer& out) {
  Builder& builder = fresh_builder();
  const auto body =
      std::visit([&](const auto& held) { return write(builder, held).Union(); }, message);
  builder.Finish(create_root(builder, static_cast<Member>(message.index() + 1), body));
  out.assign({builder.GetBufferPointer(), builder.GetSize()});
}

template <typename Root>
const Root* root_of(const Buffer& message) {
  flatbuffers::Verifier verifier(message.bytes().data(), message.size());
  if (!verifier.VerifyBuffer<Root>(nullptr)) return nullptr;
  return flatbuffers::GetRoot<Root>(message.bytes().data());
}

Bytes bytes_in(const flatbuffers::Vector<std::uint8_t>* vector) {
  return vector != nullptr ? Bytes(vector->data(), vector->size()) : Bytes();
}

std::optional<Input> read(const wire::Input& from) {
  Input input{.stamp = from.stamp(),
              .game_id = from.game_id(),
              .first_turn = from.first_turn(),
              .echo = from.echo(),
              .held_us = from.held_us(),
              .state_tick = from.state_tick(),
              .turns_before = from.turns_before(),
              .urgent = from.urgent(),
              .match = from.match()};
  if (from.turns() == nullptr) return input;
  if (from.turns()->size() > max_turns_in_flight) return std::nullopt;
  for (const wire::Turn* turn : *from.turns()) {
    if (turn->direction() >= all_directions.size()) return std::nullopt;
    input.turns[input.turn_count++] = {turn->tick(), static_cast<Direction>(turn->direction())};
  }
  return input;
}

std::optional<TurnStream> read_stream(const wire::Snapshot& from) {
  const wire::Progress& progress = *from.progress();
  if (progress.history() > progress.tick()) return std::nullopt;
  TurnStream stream;
  stream.tick = progress.tick();
  stream.first_tick = stream.tick - progress.history();
  stream.hash = progress.hash();
  stream.age = progress.age() * age_unit;
  stream.trail = progress.trail_ms() * millisecond;
  stream.input_delay = progress.input_delay_ms() * millisecond;
  stream.lead_ticks = progress.lead();
  for (unsigned seat = 0; seat < max_seats; ++seat)
    stream.known_until[seat] = stream.tick + progress.known()->Get(seat);
  if (from.inputs() == nullptr) return stream;

  for (const wire::SeatInput* entry : *from.inputs()) {
    const SeatInput input{static_cast<Direction>(entry->input() % (1U << turn_bits)),
                          static_cast<SeatChange>(entry->input() >> turn_bits)};
    if (entry->seat() >= max_seats || input.turn > Direction::none ||
        input.change > last_seat_change ||
        !stream.add(stream.first_tick + entry->after(), entry->seat(), input)) {
      return std::nullopt;
    }
  }
  return stream;
}

std::optional<Leaderboard> read_leaderboard(const wire::Snapshot& from) {
  if (from.field() == nullptr || from.rivals() == nullptr ||
      from.rivals()->size() > Leaderboard::max_rows) {
    return std::nullopt;
  }
  const wire::Field& field = *from.field();
  Leaderboard board{from.match(),   field.players(),  field.still_in(), field.is_decided(),
                    field.target(), field.attacker(), field.victim()};
  for (const wire::Rival* row : *from.rivals()) {
    board.listed[board.row_count++] = {
        row->entrant(),   row->place(),
        row->bot(),       row->lives(),
        row->knockouts(), std::min(static_cast<Direction>(row->facing()), Direction::none),
        row->tick(),      {row->x(), row->y()},
        row->score()};
  }
  return board;
}

std::optional<Snapshot> read(const wire::Snapshot& from) {
  if (from.seat() < unseated || from.seat() >= max_seats) return std::nullopt;
  const Snapshot snapshot{.game_id = from.game_id(),
                          .next_turn = from.next_turn(),
                          .turns_on_time = from.turns_on_time(),
                          .echo = from.echo(),
                          .stamp = from.stamp(),
                          .starts_in = from.starts_in(),
                          .spectators = from.spectators(),
                          .seat = from.seat(),
                          .paused = from.paused(),
                          .state = bytes_in(from.state()),
                          .stream = from.progress() != nullptr ? read_stream(from) : std::nullopt,
                          .score_on_leaving = from.score_on_leaving(),
                          .match = from.match(),
                          .behind = from.behind(),
                          .leaderboard = read_leaderboard(from)};
  if (from.progress() != nullptr && !snapshot.stream) return std::nullopt;
  return snapshot;
}

Channel::Packet read(const wire::ChannelPacket& from) {
  return {from.expected(), from.received_after(), from.echo(),
          from.number(),   from.stamp(),          bytes_in(from.bytes())};
}

}  // namespace

void encode(const ToServer& message, Buffer& out) {
  write_root<wire::ToServerBody>(wire::CreateToServer, message, out);
}

void encode(const ToClient& message, Buffer& out) {
  write_root<wire::ToClientBody>(wire::CreateToClient, message, out);
}

std::optional<ToServer> decode_to_server(const Buffer& message) {
  const auto* root = root_of<wire::ToServer>(message);
  if (root == nullptr) return std::nullopt;
  if (const auto* input = root->body_as_Input()) return read(*input);
  if (const auto* packet = root->body_as_ChannelPacket()) return read(*packet);
  if (const auto* proof = root->body_as_PathProof()) return PathProof{proof->nonce()};
  if (const auto* goodbye = root->body_as_Goodbye())
    return Goodbye{.keeps_place = goodbye->keeps_place()};
  return std::nullopt;
}

std::optional<ToClient> decode_to_client(const Buffer& message) {
  const auto* root = root_of<wire::ToClient>(message);
  if (root == nullptr) return std::nullopt;
  if (const auto* snapshot = root->body_as_Snapshot()) return read(*snapshot);
  if (const auto* packet = root->body_as_ChannelPacket()) return read(*packet);
  if (const auto* challenge = root->body_as_PathChallenge())
    return PathChallenge{challenge->nonce()};
  const auto* goodbye = root->body_as_Goodbye();
  if (goodbye == nullptr) return std::nullopt;
  const auto cause = static_cast<Cause>(goodbye->cause());
  return Goodbye{cause <= Cause::MAX ? cause : Cause::other};
}

}  // namespace pacman::protocol
