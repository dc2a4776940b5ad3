#include "server/core/owner_handler.hpp"

#include <utility>

#include <pacman/input_error.hpp>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

template <typename Kind, typename... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

template <typename Kind>
constexpr bool is_for_owners =
    is_one_of<Kind, protocol::PutMaze, protocol::SetGame, protocol::StartGame, protocol::EndGame,
              protocol::EndEvening, protocol::SetUnlisted, protocol::Kick>;

// Throws InputError.
protocol::GamePlan plan_with_maze(const protocol::GameChoice& game, const std::string& picture) {
  protocol::GamePlan plan{game, parse_maze(picture)};
  plan.maze_name = protocol::require_name(game.maze_name, "its name");
  // It must not pass for a built-in maze, with clients or in the high scores.
  if (protocol::is_builtin_maze(plan.maze_name))
    plan.maze_name = protocol::numbered_name(plan.maze_name, ' ', 2);
  return plan;
}

}  // namespace

std::optional<protocol::Answer> OwnerHandler::answer(Room& room, const Client& client,
                                                     const protocol::Question& question) {
  return std::visit(
      [&]<typename Kind>(const Kind& asked) -> std::optional<protocol::Answer> {
        if constexpr (is_for_owners<Kind>) {
          if (!room.roster().is_owner(client)) return refusal_for(protocol::Cause::not_owner);
          if (const Verdict refusal = this->obey(room, asked)) return *refusal;
          return room.describe_to(client);
        }
        return std::nullopt;
      },
      question);
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::PutMaze& put) {
  std::string& picture = room.maze_being_put();
  if (put.offset == 0) picture.clear();
  if (put.offset != picture.size() ||
      picture.size() + put.text.size() > protocol::max_put_maze_bytes) {
    picture.clear();
    return refusal_for(protocol::Cause::bad_maze);
  }
  picture += put.text;
  return std::nullopt;
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::SetGame& set) {
  if (room.has_game()) return refusal_for(protocol::Cause::not_allowed);
  try {
    auto plan =
        set.maze_was_put ? plan_with_maze(set.game, room.maze_being_put()) : plan_builtin(set.game);
    if (!plan) return refusal_for(protocol::Cause::unknown_maze);
    room.set_game(std::move(*plan));
    return std::nullopt;
  } catch (const InputError& error) {
    const std::string sentence = std::string("The server cannot play that maze: ") + error.what();
    return protocol::Refusal{protocol::Cause::bad_maze,
                             protocol::printable(sentence, protocol::max_sentence_length)};
  }
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::StartGame& /*start*/) {
  return room.start_soon();
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::EndGame& /*end*/) {
  room.return_to_lobby();
  return std::nullopt;
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::EndEvening& /*end*/) {
  room.close_soon();
  return std::nullopt;
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::SetUnlisted& set) {
  rooms_.set_unlisted(room, set.unlisted);
  return std::nullopt;
}

OwnerHandler::Verdict OwnerHandler::obey(Room& room, const protocol::Kick& kick) {
  const Member* member = room.roster().find_member(kick.person);
  const Member& owner = *room.roster().owner();
  if (member == nullptr || member == &owner) return refusal_for(protocol::Cause::not_allowed);
  if (kick.ban) {
    room.admission().ban(member->client, owner.client);
  } else {
    room.admission().kick(member->client);
  }
  log_.write(in_quotes(owner.name) + " threw " + in_quotes(member->name) + " out of room " +
             in_quotes(room.name()));
  clients_.disconnect(member->client.connection(), refusal_for_throwing_out(kick.ban));
  return std::nullopt;
}

}  // namespace pacman::server
