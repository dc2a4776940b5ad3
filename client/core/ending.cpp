#include "client/core/ending.hpp"

#include "protocol/sentences.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::client {

using Kind = Ending::Kind;

bool is_orderly(const Ending& ending) {
  const protocol::Cause cause = protocol::general_cause(ending.cause);
  return cause == protocol::Cause::stopping || cause == protocol::Cause::evening_over;
}

Ending refused(protocol::Cause cause) {
  return {Kind::refused, protocol::sentence_of(cause), cause};
}

Ending unknown_host(const std::string& host) {
  return {Kind::unknown_host, tr("Unknown host {host}: its name cannot be resolved.", host)};
}

Ending no_answer(const std::string& where) {
  return {
      Kind::no_answer,
      where.empty()
          ? tr("The server does not answer. It may have stopped, or this device may be offline.")
          : tr("No answer from {address}; is a server running there, with its UDP port open?",
               where)};
}

Ending other_version(int server_version, const protocol::HostAndPort& page) {
  const int ours = protocol::protocol_version;
  const Sentence versions =
      server_version < ours
          ? tr("The server speaks protocol version {theirs} and this program speaks version "
               "{ours}, so its host needs to upgrade it.",
               server_version, ours)
          : tr("The server speaks protocol version {theirs} and this program speaks version "
               "{ours}, so this program needs upgrading.",
               server_version, ours);
  if (page.port == 0) return {Kind::other_version, versions};
  const Sentence browser = tr("You can play in a browser at {link}", "http://" + to_string(page));
  return {Kind::other_version, Sentence::join(" ", {versions, browser})};
}

}  // namespace pacman::client
