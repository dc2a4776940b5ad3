#include "engine/catches.hpp"

#include "engine/ghost_choice.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {
namespace {

Catch::Actor as_pacman(const Game& game, int pacman) {
  return {owner_of_pacman(game, pacman), Role::pacman};
}

Catch::Actor as_ghost(const Game& game, int ghost) {
  return {seat_steering_ghost(game.state, ghost).value_or(no_seat), static_cast<Role>(ghost)};
}

void note(Game& game, Catch::Actor catcher, Catch::Actor victim) {
  if (game.catches != nullptr) game.catches->push_back({catcher, victim});
}

}  // namespace

void note_catch(Game& game, int ghost, int pacman) {
  note(game, as_ghost(game, ghost), as_pacman(game, pacman));
}

void note_eaten_ghost(Game& game, int pacman, int ghost) {
  note(game, as_pacman(game, pacman), as_ghost(game, ghost));
}

void note_eaten_rival(Game& game, int pacman, int rival) {
  note(game, as_pacman(game, pacman), as_pacman(game, rival));
}

}  // namespace pacman::engine
