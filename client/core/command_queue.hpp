#pragma once

// What the user has told the room to do. Unlike a wish for a seat, each command counts, and they
// are carried out in order.

#include <deque>
#include <optional>

#include "client/core/session_types.hpp"
#include "protocol/wire/client_messages.hpp"

namespace pacman::client {

class CommandQueue {
 public:
  void add(const request::Rename& rename);
  void add(const request::Say& say);
  void add(request::SayPhrase say) { push(protocol::SayPhrase{say.phrase}); }
  void add(request::SkipRound /*skip*/) { push(protocol::SkipRound{}); }
  void add(const request::SetGame& set);
  void add(request::StartGame /*start*/) { push(protocol::StartGame{}); }
  void add(request::EndGame /*end*/) { push(protocol::EndGame{}); }
  void add(request::EndEvening /*end*/) { push(protocol::EndEvening{}); }
  void add(request::SetUnlisted set) { push(protocol::SetUnlisted{set.unlisted}); }
  void add(request::Kick kick) { push(protocol::Kick{kick.person, kick.ban}); }
  void clear() { questions_.clear(); }

  bool is_empty() const { return questions_.empty(); }
  std::optional<protocol::Question> next_question() const;
  void on_answer(const protocol::Question& question);

 private:
  void push(protocol::Question question);

  std::deque<protocol::Question> questions_;
};

}  // namespace pacman::client
