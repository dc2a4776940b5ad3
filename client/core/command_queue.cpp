#include "client/core/command_queue.hpp"

#include <utility>

#include "protocol/text.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {
namespace {

// Only a long silence lets this many gather.
constexpr std::size_t most_commands = 64;

bool is_part_of_setting_a_game(const protocol::Question& question) {
  return std::holds_alternative<protocol::SetGame>(question) ||
         std::holds_alternative<protocol::PutMaze>(question);
}

bool server_lacks_maze(const protocol::GamePlan& plan) {
  const auto builtin = protocol::plan_builtin(plan);
  return plan.maze && plan.maze_name != random_maze_name &&
         (!builtin || builtin->maze->text() != plan.maze->text());
}

}  // namespace

// The server judges both texts. They are cut here only so that they fit a datagram.
void CommandQueue::add(const request::Rename& rename) {
  push(protocol::Rename{protocol::printable(rename.name, protocol::max_chat_length)});
}

void CommandQueue::add(const request::Say& say) {
  push(protocol::Say{protocol::printable(protocol::one_line(say.text), protocol::max_chat_length)});
}

void CommandQueue::add(const request::SetGame& set) {
  // Somebody who flicks through the choices wants only the last.
  while (!questions_.empty() && is_part_of_setting_a_game(questions_.back())) questions_.pop_back();
  const bool puts_maze = server_lacks_maze(set.plan);
  const std::string text = puts_maze ? set.plan.maze->text() : "";
  for (std::uint32_t offset = 0; offset < text.size(); offset += protocol::maze_piece_bytes)
    push(protocol::PutMaze{offset, text.substr(offset, protocol::maze_piece_bytes)});
  protocol::GameChoice game = set.plan;
  game.maze_name = protocol::printable(game.maze_name, protocol::max_name_length);
  push(protocol::SetGame{game, puts_maze});
}

void CommandQueue::push(protocol::Question question) {
  if (questions_.size() < most_commands) questions_.push_back(std::move(question));
}

std::optional<protocol::Question> CommandQueue::next_question() const {
  if (questions_.empty()) return std::nullopt;
  return questions_.front();
}

void CommandQueue::on_answer(const protocol::Question& question) {
  if (!questions_.empty() && questions_.front() == question) questions_.pop_front();
}

}  // namespace pacman::client
