#pragma once

// Why a session ended, or a server is out of reach.

#include <cstdint>
#include <string>

#include <pacman/sentence.hpp>

#include "protocol/address.hpp"
#include "protocol/messages.hpp"

namespace pacman::client {

struct Ending {
  enum class Kind : std::uint8_t {
    left,
    unknown_host,
    no_answer,
    other_version,
    wrong_key,    // Not the pinned one.
    key_changed,  // Not the remembered one, so the password was not sent.
    refused,      // See `cause`. Covers being kicked, and the server stopping.
    lost,
    unreadable,  // The server sent a message or a maze that cannot be used.
  };
  Kind kind = Kind::left;
  Sentence sentence;
  protocol::Cause cause = protocol::Cause::other;
};

// The server or the evening was ended on purpose, for everybody.
bool is_orderly(const Ending& ending);

Ending refused(protocol::Cause cause);
Ending unknown_host(const std::string& host);
// `where` is empty for a page's server, which has no address to name and no port to open.
Ending no_answer(const std::string& where);
// `page` is where the server has its page, if its port is not 0.
Ending other_version(int server_version, const protocol::HostAndPort& page);

}  // namespace pacman::client
