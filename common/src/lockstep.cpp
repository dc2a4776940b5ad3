#include <pacman/lockstep.hpp>

namespace pacman {

Lockstep::Lockstep(const Rules& rules, const Maze& maze, const GameSetup& setup, int people,
                   BotKind stand_in)
    : states_(people + bot_count(setup.mode, setup.options, people), new_game(rules, maze, setup)),
      referee_(setup.mode, setup.seed) {
  for (int number = 0; number < std::ssize(states_); ++number) {
    const bool by_person = number < people;
    bots_.emplace_back(by_person ? stand_in : bot_of_skill(setup.options.skill),
                       setup.seed * max_players + number);
    referee_.observe(referee_.enter(by_person ? Entry::person : Entry::bot), states_[number]);
  }
}

void Lockstep::advance(const Rules& rules, const Maze& maze, std::span<const Direction> turns,
                       const Watcher& watch) {
  for (int number = 0; number < std::ssize(states_); ++number) {
    GameState& state = states_[number];
    if (is_finished(state)) continue;
    Inputs inputs;
    SeatInput& input = inputs.seats[0];
    input = {bots_[number].choose(rules, maze, state, 0), referee_.take_ruling(number, state.tick)};
    if (number < std::ssize(turns) && turns[number] != Direction::none) input.turn = turns[number];
    pacman::advance(rules, maze, state, inputs);
    referee_.observe(number, state);
    if (watch) watch(number, inputs, state);
  }
  referee_.settle();
}

}  // namespace pacman
