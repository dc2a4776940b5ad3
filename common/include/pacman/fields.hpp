#pragma once

// The one list of a state's fields, which drives its hash, its encoding and its bounds. A field's
// place in its list is its number in stored games: add at the end, and never change a default.

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <pacman/state.hpp>

namespace pacman {

inline constexpr std::int64_t unbounded = UINT32_MAX;

/// `most` is the highest value that is safe to step and to draw. For an array, that of each item.
template <auto member, auto most = unbounded>
struct Field {
  template <typename Struct>
  static void show(Struct& value, int number, auto& visit) {
    static constexpr std::remove_const_t<Struct> standard{};
    visit(number, value.*member, standard.*member, static_cast<std::int64_t>(most));
  }
};

template <typename... Each>
struct Fields {
  template <typename Struct>
  static void show(Struct& value, auto& visit) {
    static_assert(
        !requires {
          Struct{Anything<Each>()..., Anything<void>()};
        },
        "a member is missing from its list of fields");
    int number = 0;
    (Each::show(value, number++, visit), ...);
  }

 private:
  template <typename>
  struct Anything {
    template <typename Type>
    operator Type() const;
  };
};

template <typename Struct>
struct FieldsOf;

// clang-format off
template <>
struct FieldsOf<Pixel> : Fields<Field<&Pixel::x>, Field<&Pixel::y>> {};

template <>
struct FieldsOf<Seat> : Fields<
    Field<&Seat::score>,
    Field<&Seat::occupant, Occupant::bot>,
    Field<&Seat::role, Role::pacman>,
    Field<&Seat::turn, Direction::right>,
    Field<&Seat::lives, max_lives>,
    Field<&Seat::round_score>,
    Field<&Seat::wins, max_rounds_to_win>,
    Field<&Seat::waited, versus::max_wait>> {};

template <>
struct FieldsOf<Pacman> : Fields<
    Field<&Pacman::position>,
    Field<&Pacman::direction, Direction::right>,
    Field<&Pacman::state, PacmanState::powered>,
    Field<&Pacman::ticks_left>,
    Field<&Pacman::pause>,
    Field<&Pacman::recoil>,
    Field<&Pacman::pace, pattern_length - 1>> {};

template <>
struct FieldsOf<Ghost> : Fields<
    Field<&Ghost::position>,
    Field<&Ghost::direction, Direction::right>,
    Field<&Ghost::plan, Direction::right>,
    Field<&Ghost::state, GhostState::entering>,
    Field<&Ghost::frightened>,
    Field<&Ghost::must_reverse>,
    Field<&Ghost::pace, pattern_length - 1>,
    Field<&Ghost::counter>> {};

template <>
struct FieldsOf<Events> : Fields<
    Field<&Events::dots>,
    Field<&Events::energizers>,
    Field<&Events::ghosts>,
    Field<&Events::fruits>,
    Field<&Events::extra_lives>,
    Field<&Events::deaths>,
    Field<&Events::bounces>,
    Field<&Events::eaten_ghost, ghost_count - 1>,
    Field<&Events::ghost_place>,
    Field<&Events::ghost_points>> {};

template <>
struct FieldsOf<Spike> : Fields<
    Field<&Spike::x, max_maze_side - 1>,
    Field<&Spike::y, max_maze_side - 1>,
    Field<&Spike::age, knockout::warning_ticks + 1>> {};

template <>
struct FieldsOf<Trouble> : Fields<
    Field<&Trouble::spikes>,
    Field<&Trouble::sent>,
    Field<&Trouble::received>,
    Field<&Trouble::eaten>> {};

template <>
struct FieldsOf<GameState> : Fields<
    Field<&GameState::tick>,
    Field<&GameState::seed>,
    Field<&GameState::random>,
    Field<&GameState::mode, mode_table.size() - 1>,
    Field<&GameState::phase, Phase::over>,
    Field<&GameState::phase_left>,
    Field<&GameState::level>,
    Field<&GameState::dots_left>,
    Field<&GameState::wave_left>,
    Field<&GameState::fright_left>,
    Field<&GameState::wave, LevelRules{}.waves.size() - 1>,
    Field<&GameState::ghosts_eaten, ghost_count - 1>,
    Field<&GameState::elroy, 2>,
    Field<&GameState::idle_ticks>,
    Field<&GameState::global_dots>,
    Field<&GameState::global_counter_on>,
    Field<&GameState::release_test_due>,
    Field<&GameState::house_beat>,
    Field<&GameState::fruits_shown>,
    Field<&GameState::fruit_left>,
    Field<&GameState::fruit_points_left>,
    Field<&GameState::from_first_level>,
    Field<&GameState::held>,
    Field<&GameState::round>,
    Field<&GameState::victor, no_seat>,
    Field<&GameState::target_score>,
    Field<&GameState::time_left>,
    Field<&GameState::events>,
    Field<&GameState::seats>,
    Field<&GameState::pacmen>,
    Field<&GameState::ghosts>,
    Field<&GameState::dots>,
    Field<&GameState::options>,
    Field<&GameState::last_tick>,
    Field<&GameState::trouble>> {};
// clang-format on

/// Calls `visit(number, field, its default, its highest value)` for each field of one of the
/// structs above, each item of an array, or each option. `most` is for an array's items.
template <typename Group>
void for_each_field(Group& group, auto visit, std::int64_t most = unbounded) {
  using Plain = std::remove_const_t<Group>;
  if constexpr (std::is_same_v<Plain, GameOptions>) {
    for (const OptionInfo& option : option_table) {
      int value = option.get(group);
      visit(option.number, value, option.standard(), std::int64_t{option.most});
      if constexpr (!std::is_const_v<Group>) option.set(group, value);
    }
  } else if constexpr (requires { group.size(); }) {
    static constexpr typename Plain::value_type standard{};
    for (int number = 0; auto& item : group) visit(number++, item, standard, most);
  } else {
    FieldsOf<Plain>::show(group, visit);
  }
}

}  // namespace pacman
