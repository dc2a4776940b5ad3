#include "protocol/wire/open_messages.hpp"

#include "protocol/wire/fields.hpp"

namespace pacman::protocol {
namespace {

using namespace fields;
using OpenMember = Member<wire::OpenBody>;

constexpr std::size_t max_version_length = 24;

OpenMember write(Builder& builder, const Hello& hello) {
  const auto key = write_bytes(builder, hello.exchange_key);
  const auto cookie = write_token(builder, hello.cookie);
  return {wire::OpenBody::Hello, wire::CreateHello(builder, key, cookie).Union()};
}

OpenMember write(Builder& builder, const Retry& retry) {
  const auto key = write_bytes(builder, retry.client_exchange_key);
  const auto cookie = write_bytes(builder, retry.cookie);
  return {wire::OpenBody::Retry, wire::CreateRetry(builder, key, cookie).Union()};
}

OpenMember write(Builder& builder, const Accept& accept) {
  const auto server_key = write_bytes(builder, accept.server_key);
  const auto exchange_key = write_bytes(builder, accept.exchange_key);
  const auto signature = write_bytes(builder, accept.signature);
  return {
      wire::OpenBody::Accept,
      wire::CreateAccept(builder, accept.connection, server_key, exchange_key, signature).Union()};
}

OpenMember write(Builder& builder, const StatusQuery& query) {
  return {wire::OpenBody::StatusQuery, wire::CreateStatusQuery(builder, query.nonce).Union()};
}

OpenMember write(Builder& builder, const StatusReply& reply) {
  const ServerStatus& status = reply.status;
  const auto name = builder.CreateString(status.name);
  const auto version = builder.CreateString(status.version);
  return {wire::OpenBody::StatusReply,
          wire::CreateStatusReply(builder, reply.nonce, name, version, status.rooms, status.players,
                                  status.spectators, status.needs_password, status.instance,
                                  status.draining)
              .Union()};
}

std::optional<OpenMessage> read(const wire::Open& root) {
  Reader in;
  if (const auto* hello = root.body_as_Hello()) {
    return in.accept(
        Hello{in.array<Key>(hello->exchange_key()), in.optional_token(hello->cookie())});
  }
  if (const auto* retry = root.body_as_Retry()) {
    return in.accept(
        Retry{in.array<Key>(retry->client_exchange_key()), in.array<Token>(retry->cookie())});
  }
  if (const auto* accept = root.body_as_Accept()) {
    return in.accept(Accept{accept->connection(), in.array<Key>(accept->server_key()),
                            in.array<Key>(accept->exchange_key()),
                            in.array<Signature>(accept->signature())});
  }
  if (const auto* query = root.body_as_StatusQuery()) return StatusQuery{query->nonce()};
  if (const auto* reply = root.body_as_StatusReply()) {
    return in.accept(StatusReply{
        reply->nonce(),
        {in.text(reply->name(), max_server_name_length),
         in.text(reply->version(), max_version_length), reply->rooms(), reply->players(),
         reply->spectators(), reply->needs_password(), reply->instance(), reply->draining()}});
  }
  return std::nullopt;
}

}  // namespace

void encode(const OpenMessage& message, Buffer& datagram) {
  Builder& builder = fresh_builder();
  const OpenMember body =
      std::visit([&](const auto& held) { return write(builder, held); }, message);
  datagram.assign(open_header());
  datagram.append(finish(builder, wire::CreateOpen(builder, body.kind, body.table)));
  if (body.kind == wire::OpenBody::Hello || body.kind == wire::OpenBody::StatusQuery) {
    static constexpr std::array<std::uint8_t, padded_query_bytes> zeros{};
    datagram.append(Bytes(zeros).subspan(datagram.size()));
  }
}

std::optional<OpenMessage> decode_open(Bytes datagram) {
  if (open_version(datagram) != protocol_version) return std::nullopt;
  Buffer aligned;
  aligned.assign(datagram.subspan(open_header_bytes));
  const auto* root = verified<wire::Open>(aligned.bytes());
  return root != nullptr ? read(*root) : std::nullopt;
}

std::vector<std::uint8_t> signed_part(const Accept& accept, const Key& client_exchange_key) {
  Buffer part;
  part.assign(open_header());
  part.append(write_header({accept.connection, 0}));
  part.append(client_exchange_key);
  part.append(accept.exchange_key);
  return {part.bytes().begin(), part.bytes().end()};
}

}  // namespace pacman::protocol
