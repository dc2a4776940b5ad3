#include "client/gui/view/scene.hpp"

#include <algorithm>
#include <bit>

namespace pacman::gui {
namespace {

// A seat keeps the colour that it was dealt, unless another in the match has a like one. Any other
// seat has that of its own number, or else the next that is free.
std::array<int, max_seats> colour_indices(const Scene& scene) {
  std::array<int, max_seats> indices;
  indices.fill(-1);
  std::bitset<max_seats> hues_taken;
  const auto take = [&](int seat, int index) {
    const int hue = person_hues[static_cast<unsigned>(index) % person_colours];
    if (indices[seat] >= 0 || hues_taken[hue]) return;
    hues_taken.set(hue);
    indices[seat] = index;
  };
  const auto& seats = scene.state().seats;
  for (int seat = 0; seat < max_seats; ++seat) {
    // A bot does not keep the colour of the person whose seat it took.
    if (seats[seat].occupant != Occupant::bot && scene.colours[seat])
      take(seat, *scene.colours[seat]);
  }
  for (int seat = 0; seat < max_seats; ++seat) {
    for (int step = 0; step < max_seats && seats[seat].occupant != Occupant::empty; ++step)
      take(seat, (seat + step) % max_seats);
  }
  return indices;
}

}  // namespace

FieldScene::FieldScene(const Leaderboard& standing, const std::function<Person(int)>& person)
    : board(standing) {
  for (std::size_t index = 0; index < board.row_count; ++index) {
    const Row& row = board.listed[index];
    const Person known = row.bot == 0 ? person(row.entrant) : Person{};
    names[index] = row.bot != 0         ? tr("Bot {number}", int{row.bot})
                   : known.name.empty() ? tr("Player {number}", row.entrant + 1)
                                        : known.name;
    colours[index] = known.colour.value_or(row.entrant);
  }
}

void add_pacer(Scene& scene, const PacerScene& pacer) {
  scene.pacer = pacer;
  if (!scene.field || scene.field->board.row_count != 1) return;
  FieldScene& field = *scene.field;
  Leaderboard& board = field.board;
  board.listed[0].score = best_score(scene.state());
  board.listed[1] = {.entrant = static_cast<std::uint8_t>(board.entrant + 1), .score = pacer.score};
  field.names[1] = pacer.name;
  field.colours[1] = field.colours[0] + 4;
  if (pacer.score > board.listed[0].score) {
    std::swap(board.listed[0], board.listed[1]);
    std::swap(field.names[0], field.names[1]);
    std::swap(field.colours[0], field.colours[1]);
  }
  board.listed[1].place = board.players = 2;
  board.row_count = 2;
}

bool is_multiplayer(const GameState& state) {
  return (has_winner(state.mode) && !has_own_mazes(state.mode)) ||
         std::count_if(state.seats.begin(), state.seats.end(),
                       [](const Seat& seat) { return seat.occupant != Occupant::empty; }) > 1;
}

bool can_be_eaten(const GameState& state, const Pacman& pacman) {
  const auto is_powered = [](const Pacman& rival) { return rival.state == PacmanState::powered; };
  return state.phase == Phase::playing && pacman.state == PacmanState::alive &&
         std::ranges::any_of(state.pacmen, is_powered);
}

std::optional<int> sole_seat(const Scene& scene) {
  if (scene.own_seats.count() != 1 || scene.shares_window) return std::nullopt;
  return std::countr_zero(scene.own_seats.to_ulong());
}

Colour seat_colour(const Scene& scene, int seat, const Palette& palette) {
  // In a maze of his own he is the yellow one, and only his faint rivals have other colours.
  if (has_own_mazes(scene.state().mode) && !scene.shares_window) return person_colour(palette, 0);
  const int index = colour_indices(scene)[seat];
  return person_colour(palette, index < 0 ? seat : index);
}

Sentence seat_name(const Scene& scene, int seat) {
  if (scene.field && scene.field->own() != nullptr)
    return scene.field->name_of(*scene.field->own());
  const bool bot = scene.state().seats[seat].occupant == Occupant::bot;
  if (!bot && !scene.names[seat].empty()) return scene.names[seat];
  if (!bot) return tr("Player {number}", seat + 1);
  const auto& seats = scene.state().seats;
  return tr("Bot {number}", std::ranges::count(seats.begin(), seats.begin() + seat + 1,
                                               Occupant::bot, &Seat::occupant));
}

Sentence role_name(Role role) {
  constexpr std::array names{msgid("Blinky"), msgid("Pinky"), msgid("Inky"), msgid("Clyde"),
                             msgid("Pac-Man")};
  return names[static_cast<std::size_t>(role)];
}

float swell(const GameState& state, std::uint32_t ticks) {
  return 0.5F - 0.5F * std::cos(2 * pi * to_float(state.tick % ticks) / to_float(ticks));
}

Sentence ordinal(int number) {
  const int last = number % 100 / 10 == 1 ? 0 : number % 10;
  if (number == 1) return tr_in("first", "{number}st", number);
  if (last == 1) return tr_in("21, 31", "{number}st", number);
  if (last == 2) return tr_in("2, 22", "{number}nd", number);
  return last == 3 ? tr_in("3, 23", "{number}rd", number) : tr_in("4, 11", "{number}th", number);
}

std::string clock_text(std::uint32_t ticks) {
  const std::uint32_t seconds = ticks / ticks_per_second;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

}  // namespace pacman::gui
