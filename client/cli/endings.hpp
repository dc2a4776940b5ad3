#pragma once

#include <string>

#include "client/core/session.hpp"

namespace pacman::cli {

// Why a session ended, with the flag that would help, if one would.
inline std::string explain_ending(const client::Session& session) {
  const client::Ending& ending = session.view().ending;
  std::string sentence = ending.sentence.english();
  if (ending.kind == client::Ending::Kind::key_changed) {
    return sentence + " If the host confirms the new key, add --server-key " +
           session.view().fingerprint;
  }
  if (ending.cause == protocol::Cause::password_needed)
    return sentence + " Give it with --password.";
  return sentence;
}

}  // namespace pacman::cli
