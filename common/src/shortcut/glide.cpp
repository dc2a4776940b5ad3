#include "shortcut/glide.hpp"

#include <algorithm>
#include <climits>

#include "engine/clocks.hpp"
#include "engine/house.hpp"
#include "engine/motion.hpp"
#include "engine/skills.hpp"
#include "shortcut/coast.hpp"

namespace pacman::shortcut {
namespace {

using engine::Game;

/// The tables of a Speed reach this far.
constexpr int longest_glide = pattern_length / 2;

/// Whether the steps of a tick that a glide leaves out would do nothing. Blinky must be out of the
/// house, where he would move only after Inky had aimed by him.
bool is_calm(const GameState& state) {
  const auto is_entering = [](const Ghost& ghost) { return ghost.state == GhostState::entering; };
  return state.dots_left > 0 && !state.release_test_due &&
         state.ghosts[blinky].state >= GhostState::roaming &&
         std::ranges::none_of(state.ghosts, is_entering);
}

/// Some of the Pac-Men, in the order in which they act.
class Lineup {
 public:
  void add_if(bool wanted, int pacman) {
    pacmen_[count_] = pacman;
    count_ += wanted ? 1 : 0;
  }
  std::span<const int> all() const { return {pacmen_.data(), count_}; }

 private:
  std::array<int, max_pacmen> pacmen_;
  std::size_t count_ = 0;
};

/// Plays the moments at which somebody is due, in the order in which ticks would come to them.
template <bool alone>
class Glide {
 public:
  Glide(Game& game, int ticks) : game_(game), state_(game.state), start_(state_.tick), end_(ticks) {
    for (Coast& coast : ghosts_) {
      coast.since = 0;
      coast.until = never;
    }
    for (const int pacman : alone ? alive() : engine::acting_order(state_)) {
      const Pacman& actor = state_.pacmen[pacman];
      alive_.add_if(is_alive(actor), pacman);
      if (actor.ticks_left > 0) end_by(actor.ticks_left - 1);
    }
    for (const int pacman : alive()) {
      safe_until_[pacman] = ghost_comes(tile_of(state_.pacmen[pacman].position));
      end_by(safe_until_[pacman]);
    }
  }

  void run() {
    if (end_ == 0) return;
    for_each_bit(outside_, [&](int ghost) { ghosts_[ghost] = ghost_coast(game_, ghost, 0); });
    for (const int pacman : alive()) launch(pacman, 0);
    if (!alone && game_.hooks.move_pacmen != nullptr) keep_rivals_apart();

    const bool has_bots = engine::has_bots(game_);
    if (!alone && (has_bots || game_.hooks.judge != nullptr)) {
      for (int tick = 0; tick < end_; ++tick) {
        if (has_bots) steer_bots(tick);
        if (tick == end_) break;
        play(tick, soonest());
        if (game_.hooks.judge != nullptr) judge(tick);
      }
    } else {
      for (Moment next = soonest(); next.tick() < end_;) next = play(next.tick(), next);
    }
    catch_everybody_up(end_);
    state_.tick = start_ + end_;
  }

 private:
  /// The steps of a half-step, in order.
  enum Step : unsigned { of_pacmen, of_ghosts, of_house = of_ghosts + ghost_count, step_limit = 8 };
  struct Moment {
    unsigned number;  ///< Orders them.
    int time() const { return static_cast<int>(number / step_limit); }
    int tick() const { return static_cast<int>(number / step_limit / 2); }
    unsigned step() const { return number % step_limit; }
  };

  std::span<const int> alive() const {
    static constexpr std::array first{0};
    return alone ? first : alive_.all();
  }

  /// A tick that has begun is always played out.
  void end_by(int tick) { end_ = std::min(end_, std::max(tick, begun_)); }

  Moment soonest() const {
    unsigned first = step_limit * release_test_ + of_house;
    for (const int pacman : alive())
      first = std::min(first, step_limit * pacmen_[pacman].until + of_pacmen);
    for (unsigned ghost = 0; ghost < ghost_count; ++ghost)
      first = std::min(first, step_limit * ghosts_[ghost].until + of_ghosts + ghost);
    return {first};
  }

  /// The first tick in which a ghost could be in that tile, at a pixel each half-step.
  int ghost_comes(Tile tile) const {
    int time = never;
    for (int ghost = 0; ghost < ghost_count; ++ghost) {
      const int gap = engine::gap(game_.maze, state_.ghosts[ghost].position, centre_of(tile));
      time = std::min(time, ghosts_[ghost].since + gap - tile_size - 1);
    }
    return time / 2;
  }

  /// Each may come half of the way to the nearest. A step is at most a pixel on either axis.
  void keep_rivals_apart() {
    for (const int pacman : alive()) {
      const Pacman& actor = state_.pacmen[pacman];
      int apart = 2 * pattern_length;
      for (const int rival : alive()) {
        const Pixel to = engine::offset(game_.maze, actor.position, state_.pacmen[rival].position);
        if (rival != pacman) apart = std::min(apart, std::max(std::abs(to.x), std::abs(to.y)));
      }
      if (apart < royale::contact_pixels || actor.recoil > 0) return end_by(0);
      const auto [speed, pace] = pacmen_[pacman].stride;
      end_by(speed->half_steps_within(*pace, (apart - royale::contact_pixels) / 2) / 2);
    }
  }

  /// Lets a Pac-Man coast, and ends the glide before he could meet anything but a plain dot.
  void launch(int pacman, int now) {
    Pacman& actor = state_.pacmen[pacman];
    PacmanCoast& coast = pacmen_[pacman];
    const auto stride =
        alone ? engine::pacman_stride(game_, actor) : game_.hooks.stride(game_, actor);
    begin_coast(coast, game_, pacman, stride, now);
    const int tick = coast.until / 2;
    if (tick >= end_) return;
    // He can be back in his own tile within a tick of leaving it.
    if (holds_energizer(coast.next) || holds_energizer(tile_of(actor.position)))
      return end_by(tick);
    int& safe_until = safe_until_[pacman];
    safe_until -= tile_size / 2;  // That is at most a tile nearer to any ghost.
    if (safe_until < end_) safe_until = ghost_comes(coast.next);
    end_by(std::max(tick, safe_until));
  }

  bool holds_energizer(Tile tile) const {
    const Cell& cell = game_.maze.cell(tile);
    return cell.energizer && has_dot(state_, cell.dot);
  }

  void steer_bots(int tick) {
    catch_everybody_up(tick);
    const auto before = state_.seats;
    state_.tick = start_ + tick + 1;
    engine::steer_bots(game_);
    for (const int pacman : alive()) {
      const int seat = engine::owner_of_pacman(game_, pacman);
      if (state_.seats[seat].turn != before[seat].turn) launch(pacman, 2 * tick);
    }
    if (end_ == tick) state_.seats = before;  // The engine must play this tick.
  }

  /// Takes the soonest moment, and returns the soonest after this tick.
  Moment play(int tick, Moment moment) {
    begun_ = tick + 1;
    state_.tick = start_ + begun_;
    for (; moment.tick() == tick; moment = soonest()) {
      switch (moment.step()) {
        case of_pacmen: move_pacmen(moment.time()); break;
        case of_house: test_releases(moment.time()); break;
        default: move_ghost(static_cast<int>(moment.step() - of_ghosts), moment.time());
      }
    }
    if ((game_.must_plan >> inky & 1U) != 0) show_blinky(2 * begun_);
    engine::plan_turns(game_);
    return moment;
  }

  void move_pacmen(int now) {
    Lineup due;
    bool may_eat = state_.fruit_left > 0;
    for (const int pacman : alive()) {
      PacmanCoast& coast = pacmen_[pacman];
      if (!alone && coast.until != now) continue;
      due.add_if(true, pacman);
      Pacman& actor = state_.pacmen[pacman];
      catch_up(actor, coast, now);
      may_eat = may_eat || has_dot(state_, game_.maze.cell(coast.next).dot);
    }
    const int elroy = state_.elroy;
    if (may_eat) run_clocks(now / 2);  // A meal reads them, and sets them.
    if (!alone) game_.lineup = due.all();
    alone ? engine::move_pacman(game_, 0) : engine::move_pacmen(game_);
    if (state_.dots_left == 0) end_by(begun_);
    note_house(elroy, now);
    for (const int pacman : alone ? alive() : due.all()) launch(pacman, now + 1);
  }

  void move_ghost(int ghost, int now) {
    Ghost& actor = state_.ghosts[ghost];
    catch_up(actor, ghosts_[ghost], now);
    if (ghost == inky) show_blinky(now + 1);
    is_eyes(actor) ? engine::move_eaten_ghost(game_, ghost) : engine::move_ghost(game_, ghost);
    if (actor.state == GhostState::entering) end_by(begun_);
    ghosts_[ghost] = ghost_coast(game_, ghost, now + 1);
  }

  void test_releases(int now) {
    const int elroy = state_.elroy;
    run_clocks(now / 2);
    engine::test_releases(game_);
    note_house(elroy, now + 1);
    end_by(now / 2 + engine::ticks_before_any_alarm(game_));
  }

  /// A dot may call for a test of who is let out, and either may hurry Blinky.
  void note_house(int elroy_before, int now) {
    release_test_ = state_.release_test_due ? now : never;
    if (state_.elroy == elroy_before) return;
    show_blinky(now);
    ghosts_[blinky] = ghost_coast(game_, blinky, now);
  }

  /// Inky aims by where he is.
  void show_blinky(int time) { catch_up(state_.ghosts[blinky], ghosts_[blinky], time); }

  void judge(int tick) {
    run_clocks(tick + 1);
    const int dots = state_.dots_left;
    game_.hooks.judge(game_);
    if (state_.phase != Phase::playing || state_.dots_left != dots) end_by(begun_);
  }

  void run_clocks(int to_tick) {
    const int ticks = to_tick - std::exchange(clocks_, to_tick);
    if (ticks == 0) return;
    engine::run_clocks(game_, ticks);
    engine::count_down(state_.fright_left, 2 * ticks);
    for (int pacman = 0; pacman < (alone ? 1 : max_pacmen); ++pacman)
      engine::count_down(state_.pacmen[pacman].ticks_left, ticks);
  }

  void catch_everybody_up(int tick) {
    for (const int pacman : alive()) catch_up(state_.pacmen[pacman], pacmen_[pacman], 2 * tick);
    for_each_bit(outside_,
                 [&](int ghost) { catch_up(state_.ghosts[ghost], ghosts_[ghost], 2 * tick); });
    run_clocks(tick);
  }

  Game& game_;
  GameState& state_;
  std::uint32_t start_;
  // In ticks from the start.
  int end_;
  int begun_ = 0;
  int clocks_ = 0;

  unsigned outside_ = engine::ghosts_inside(state_) ^ 0b1111U;
  int release_test_ = never;
  Lineup alive_;
  std::array<int, max_pacmen> safe_until_;  ///< In the tile that each enters next.
  std::array<PacmanCoast, max_pacmen> pacmen_;
  std::array<Coast, ghost_count> ghosts_;
};

}  // namespace

bool can_glide(const Game& game) {
  return &game.rules == &rules_for(game.rules.set) && game.state.mode != Mode::knockout;
}

void glide(Game& game, std::uint32_t most) {
  if (most < 2 || !is_calm(game.state)) return;
  const int ticks = std::min(static_cast<int>(std::min<std::uint32_t>(most, longest_glide)),
                             engine::ticks_before_any_alarm(game));
  if (ticks <= 0) return;
  const bool alone = game.hooks.judge == nullptr && !engine::has_bots(game) &&
                     engine::acting_order(game.state).size() == 1 && is_alive(game.state.pacmen[0]);
  alone ? Glide<true>(game, ticks).run() : Glide<false>(game, ticks).run();
}

}  // namespace pacman::shortcut
