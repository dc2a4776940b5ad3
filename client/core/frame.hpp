#pragma once

#include <array>

#include <pacman/maze.hpp>
#include <pacman/state.hpp>

namespace pacman::client {

// In maze pixels, as position_of gives them.
struct Point {
  float x = 0;
  float y = 0;
  bool operator==(const Point&) const = default;
};

constexpr Point point_of(Pixel pixel) {
  return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

// One moment to draw: everything from `state`, but the actors at these places.
struct Frame {
  GameState state;
  std::array<Point, std::tuple_size_v<decltype(GameState::pacmen)>> pacmen;
  std::array<Point, std::tuple_size_v<decltype(GameState::ghosts)>> ghosts;
};

// `fraction` of the way from one state to a later one, along the corridors. An actor that went
// through the tunnel or was put back at its start does not slide there.
Frame blend(const Maze& maze, const GameState& from, const GameState& to, float fraction);

// Whether the actors, or that Pac-Man, may have been put back at a start between two states.
bool was_reset(const GameState& from, const GameState& to);
bool was_reset(const Pacman& from, const Pacman& to);

}  // namespace pacman::client
