#include "protocol/sentences.hpp"

#include <array>

namespace pacman::protocol {

Cause general_cause(Cause cause) {
  switch (cause) {
    case Cause::host_left: return Cause::stopping;
    case Cause::kicked_from_room: return Cause::kicked;
    case Cause::banned_from_room: return Cause::banned;
    case Cause::room_closed: return Cause::evening_over;
    case Cause::link_needed:
    case Cause::old_invitation: return Cause::not_invited;
    case Cause::nobody_seated:
    case Cause::chat_off:
    case Cause::cannot_own:
    case Cause::silenced:
    case Cause::blocked_word:
    case Cause::name_fixed:
    case Cause::no_other_game:
    case Cause::no_replay:
    case Cause::bad_line: return Cause::not_allowed;
    default: return cause;
  }
}

std::string_view name_of(Cause cause) { return EnumNameCause(general_cause(cause)); }
std::string_view name_of(Stage stage) { return EnumNameStage(stage); }

Sentence sentence_of(Cause cause) {
  using enum Cause;
  switch (cause) {
    case other: break;
    case password_needed: return tr("The server needs a password.");
    case wrong_password: return tr("The password is wrong.");
    case too_many_guesses:
      return tr("Too many wrong passwords came from this address; wait a little.");
    case server_full: return tr("The server is full.");
    case address_full: return tr("The server is full for this address.");
    case too_many_rooms: return tr("The server is full: it has too many rooms to open another.");
    case banned: return tr("This address is banned from the server.");
    case kicked: return tr("The host kicked you from the server.");
    case draining: return tr("The server is draining before it stops, and admits nobody new.");
    case stopping: return tr("The server is shutting down.");
    case replaced: return tr("You are playing in another tab or window now.");
    case bad_name: return tr("A name needs 1 to 16 characters, and no control characters.");
    case unknown_maze: return tr("The server has no built-in maze of that name.");
    case not_allowed: return tr("That cannot be done now.");
    case not_owner: return tr("Only the room's owner can do that.");
    case not_invited: return tr("That room is private. Ask someone in it for the invitation.");
    case name_taken: return tr("There is already a room of that name. Choose another.");
    case bad_maze: return tr("The server cannot play that maze.");
    case too_fast: return tr("That was too much at once. Wait a moment.");
    case evening_over: return tr("The room's owner has closed the room.");
    case host_left: return tr("The host has left.");
    case kicked_from_room: return tr("The room's owner has kicked you out for a few minutes.");
    case banned_from_room: return tr("The room's owner has banned you from it.");
    case old_invitation: return tr("That room has closed, or has a new link.");
    case link_needed: return tr("This game is private. Ask its host for the link.");
    case room_closed: return tr("That room has closed.");
    case nobody_seated: return tr("Nobody has a seat.");
    case cannot_own: return tr("That player cannot own a room.");
    case chat_off: return tr("This server has chat turned off.");
    case silenced: return tr("You cannot chat here now.");
    case blocked_word: return tr("This server does not allow that word.");
    case name_fixed: return tr("Your name here has been chosen for you.");
    case no_other_game: return tr("No other game is being played.");
    case no_replay: return tr("The server has no replay of that score.");
    case bad_line: return tr("That is blank, too long or not plain text.");
  }
  return tr("The server refused.");
}

Sentence sentence_of(const ChatLine& line) {
  if (line.others > 0 && line.kind == LineKind::left)
    return tr_n("{name} and {n} other left.", "{name} and {n} others left.", line.others,
                line.name);
  if (line.others > 0) {
    return tr_n("{name} and {n} other joined.", "{name} and {n} others joined.", line.others,
                line.name);
  }
  switch (line.kind) {
    case LineKind::said: break;
    case LineKind::phrase: return quick_phrase(line.phrase);
    case LineKind::joined: return tr("{name} joined.", line.name);
    case LineKind::came_to_watch: return tr("{name} came to watch.", line.name);
    case LineKind::left: return tr("{name} left.", line.name);
    case LineKind::thrown_out: return tr("{name} was thrown out.", line.name);
    case LineKind::became_owner: return tr("{name} now owns the room.", line.name);
    case LineKind::renamed: return tr("{name} is now {new_name}.", line.name, line.text);
    case LineKind::evening_over: return tr("The room is closing.");
    case LineKind::silenced:
      return line.name.empty() ? tr("Only the owner can chat now.")
                               : tr("{name} was silenced.", line.name);
    case LineKind::unsilenced:
      return line.name.empty() ? tr("Everybody can chat again.")
                               : tr("{name} can chat again.", line.name);
  }
  return line.text;
}

Sentence sentence_of(const Announcement& announcement) {
  if (!announcement.stops_in_seconds) return announcement.text;
  const int seconds = *announcement.stops_in_seconds;
  if (seconds < 120) {
    return tr("This server will stop when the running games have ended, or in {seconds} s.",
              seconds);
  }
  return tr_n("This server will stop when the running games have ended, or in {n} minute.",
              "This server will stop when the running games have ended, or in {n} minutes.",
              seconds / 60);
}

Sentence quick_phrase(int phrase) {
  // They travel by number, so the list only grows.
  constexpr std::array phrases{msgid("Nice one!"), msgid("Help!"),      msgid("Got you!"),
                               msgid("Oops!"),     msgid("Good game!"), msgid("Again?")};
  static_assert(phrases.size() == phrase_count);
  return phrases.at(phrase);
}

}  // namespace pacman::protocol
