#include "protocol/reports.hpp"

namespace pacman::protocol {
namespace {

struct CauseWords {
  std::string_view name;
  std::string_view sentence;
};

constexpr std::array<CauseWords, cause_count> cause_words{{
    {"other", "The server refused."},
    {"password_needed", "The server needs a password."},
    {"wrong_password", "The password is wrong."},
    {"too_many_guesses", "Too many wrong passwords came from this address; wait a little."},
    {"server_full", "The server is full."},
    {"address_full", "The server is full for this address: it takes no more clients from it."},
    {"too_many_rooms", "The server is full: it has too many rooms to open another."},
    {"banned", "This address is banned from the server."},
    {"kicked", "The host kicked you from the server."},
    {"draining", "The server is draining before it stops, and admits nobody new."},
    {"stopping", "The server is shutting down."},
    {"replaced", "Another client with your seat token has taken your seat."},
    {"bad_name", "A name needs 1 to 16 characters, and no control characters."},
    {"unknown_maze", "The server has no built-in maze of that name."},
    {"not_allowed", "That cannot be done now."},
    {"not_owner", "Only the room's owner can do that."},
    {"not_invited", "That room is private. Ask someone in it for the invitation."},
    {"name_taken", "There is already a room of that name. Choose another."},
    {"bad_maze", "The server cannot play that maze."},
    {"too_fast", "That was too much at once. Wait a moment."},
    {"evening_over", "The room's owner has ended the evening."},
}};

}  // namespace

std::string_view name_of(Cause cause) { return cause_words[static_cast<int>(cause)].name; }

std::string_view name_of(Stage stage) {
  constexpr std::array<std::string_view, 3> names{"lobby", "playing", "results"};
  return names[static_cast<int>(stage)];
}

Refusal refusal_for(Cause cause) {
  return {cause, std::string(cause_words[static_cast<int>(cause)].sentence)};
}

}  // namespace pacman::protocol
