#include "client/gui/watch/tape.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

std::string shown_name(const std::string& stored) {
  return protocol::printable(stored, protocol::max_name_length);
}

}  // namespace

Tape::Tape(std::shared_ptr<const protocol::RoundReplay> round) : round_(std::move(round)) {}

bool Tape::look_on(int first) {
  // Bots that play inside the tick make it some twenty times slower.
  const auto& seats = game(0).first_state().seats;
  int ticks = std::ranges::count(seats, Occupant::bot, &Seat::occupant) > 0 ? 600 : 6000;
  while (std::ssize(highlights_) < size())
    highlights_.emplace_back(game(static_cast<int>(highlights_.size())));
  for (int turn = 0; turn < size(); ++turn) {
    const int number = (first + turn) % size();
    ticks -= highlights_[number].look_on(game(number), ticks);
  }
  return ticks > 0;
}

const std::vector<Highlight>& Tape::highlights(int game) const {
  static const std::vector<Highlight> none;
  return game < std::ssize(highlights_) ? highlights_[game].found() : none;
}

Scene Tape::plain_scene_at(int number, double position) const {
  const protocol::Replay& replay = game(number);
  const auto tick = static_cast<std::uint32_t>(position);
  const GameState from = replay.state_at(tick);
  const GameState to = tick < replay.last_state().tick
                           ? step(replay.rules(), replay.maze(), from, replay.inputs_at(tick))
                           : from;
  Scene scene{&replay.rules(), replay.header().maze,
              client::blend(replay.maze(), from, to, to_float(position - tick)),
              replay.names_at(tick), replay.colours_at(tick)};
  for (std::string& name : scene.names) name = shown_name(name);
  return scene;
}

Scene Tape::scene_at(int number, double position) const {
  Scene scene = plain_scene_at(number, position);
  if (!round_->is_refereed()) return scene;
  const auto tick = static_cast<std::uint32_t>(position);
  scene.field.emplace(round_->leaderboard_at(tick, number, 10), [&](int entrant) {
    return FieldScene::Person{shown_name(game(entrant).names_at(tick)[0]),
                              game(entrant).colours_at(tick)[0]};
  });
  return scene;
}

}  // namespace pacman::gui
