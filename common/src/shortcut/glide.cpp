#include "shortcut/glide.hpp"

#include <algorithm>
#include <cstdlib>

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

/// A step of some half-step. Their numbers put them in the order in which ticks come to them.
struct Moment {
  enum Step : unsigned {
    of_pacmen,
    of_ghosts = of_pacmen + max_pacmen,
    of_house = of_ghosts + ghost_count,
    step_limit = 16
  };
  unsigned number;

  int time() const { return static_cast<int>(number / step_limit); }
  int tick() const { return static_cast<int>(number / step_limit / 2); }
  unsigned step() const { return number % step_limit; }
};

/// Plays the moments at which somebody is due. With `alone`, the compiler knows of one Pac-Man.
template <bool alone>
class Glide {
 public:
  Glide(Game& game, int ticks, LaterTurns& turns)
      : game_(game), state_(game.state), turns_(turns), start_(state_.tick), end_(ticks) {
    for (Coast& coast : ghosts_) {
      coast.since = 0;
      coast.until = never;
    }
    const std::span order = engine::acting_order(state_);
    for (const int pacman : order.first(alone ? 1 : order.size())) {
      const Pacman& actor = state_.pacmen[pacman];
      if (actor.ticks_left > 0) end_by(actor.ticks_left - 1);
      if (!is_alive(actor)) continue;
      PacmanCoast& coast = pacmen_[alive_++];
      coast.pacman = pacman;
      coast.safe_until = ghost_comes(tile_of(actor.position));
      end_by(coast.safe_until);
    }
  }

  void run() {
    if (end_ == 0) return;
    for_each_bit(outside_, [&](int ghost) { ghosts_[ghost] = ghost_coast(game_, ghost, 0); });
    for (PacmanCoast& coast : pacmen()) launch(coast, 0);
    if (!alone && game_.hooks.move_pacmen != nullptr) keep_rivals_apart();

    const bool has_bots = !alone && engine::has_bots(game_);
    for (int tick = has_bots ? 0 : next_turn();; tick = has_bots ? tick + 1 : next_turn()) {
      for (Moment next = soonest(); next.tick() < std::min(tick, end_);) next = play(next);
      if (tick >= end_) break;
      steer(tick, has_bots);
    }
    catch_everybody_up(end_);
    state_.tick = start_ + end_;
  }

 private:
  /// Those who are alive, in the order in which they act.
  std::span<PacmanCoast> pacmen() { return {pacmen_.data(), alone ? 1 : alive_}; }
  static int index_of(const PacmanCoast& coast) { return alone ? 0 : coast.pacman; }
  Pacman& actor_of(const PacmanCoast& coast) { return state_.pacmen[index_of(coast)]; }

  /// A tick that has begun is always played out.
  void end_by(int tick) { end_ = std::min(end_, std::max(tick, begun_)); }

  /// The first tick in which a ghost could be in that tile, at a pixel each half-step.
  int ghost_comes(Tile tile) const {
    int time = never;
    for (int index = 0; index < ghost_count; ++index) {
      const Ghost& ghost = state_.ghosts[index];
      const int pixels = engine::gap(game_.maze, ghost.position, centre_of(tile)) - tile_size;
      time = std::min(time, ghosts_[index].since + pixels - 1 + only_if(is_eyes(ghost), never));
    }
    return time / 2;
  }

  /// Each may come half of the way to another. A step is at most a pixel on either axis.
  void keep_rivals_apart() {
    int apart = 2 * pattern_length;
    for (std::size_t one = 0; one < alive_; ++one) {
      const Pacman& actor = actor_of(pacmen_[one]);
      if (actor.recoil > 0) return end_by(0);
      for (const PacmanCoast& rival : pacmen().first(one)) {
        const Pixel to = engine::offset(game_.maze, actor.position, actor_of(rival).position);
        apart = std::min(apart, std::max(std::abs(to.x), std::abs(to.y)));
      }
    }
    if (apart < royale::contact_pixels) return end_by(0);
    for (const PacmanCoast& coast : pacmen()) {
      const auto [speed, pace] = coast.stride;
      end_by(speed->half_steps_within(*pace, (apart - royale::contact_pixels) / 2) / 2);
    }
  }

  /// Lets a Pac-Man coast, and ends the glide before he could meet anything but a plain dot.
  void launch(PacmanCoast& coast, int now) {
    Pacman& actor = actor_of(coast);
    // No change of speed comes within a glide.
    if (now == 0) coast.stride = (alone ? engine::pacman_stride : game_.hooks.stride)(game_, actor);
    begin_coast(coast, game_, index_of(coast), now);
    const int tick = coast.until / 2;
    if (tick >= end_) return;
    // He can be back in his own tile within a tick of leaving it.
    if (holds_energizer(coast.next) || holds_energizer(tile_of(actor.position)))
      return end_by(tick);
    coast.safe_until -= tile_size / 2;  // The next tile is at most that much nearer to any ghost.
    if (coast.safe_until < end_) coast.safe_until = ghost_comes(coast.next);
    end_by(std::max(tick, coast.safe_until));
  }

  bool holds_energizer(Tile tile) const {
    const Cell& cell = game_.maze.cell(tile);
    return cell.energizer && has_dot(state_, cell.dot);
  }

  int next_turn() const { return static_cast<int>(turns_.ticks_from(start_)); }

  /// The keys pressed before a tick.
  void steer(int tick, bool has_bots) {
    const auto before = state_.seats;
    turns_.press(state_, start_ + tick);
    const auto pressed = state_.seats;
    if (has_bots) {
      catch_everybody_up(tick);
      state_.tick = start_ + tick + 1;
      engine::steer_bots(game_);
    }
    begun_ = tick;
    for (PacmanCoast& coast : pacmen()) {
      const int seat = engine::owner_of_pacman(game_, index_of(coast));
      if (state_.seats[seat].turn == before[seat].turn) continue;
      catch_up(actor_of(coast), coast, 2 * tick);
      coast.safe_until = 0;  // It may be that of a tile that he now turns away from.
      launch(coast, 2 * tick);
    }
    if (end_ == tick) state_.seats = pressed;  // The bots will think in the engine's tick.
  }

  Moment soonest() {
    unsigned first = Moment::step_limit * release_test_ + Moment::of_house;
    for (unsigned step = Moment::of_pacmen; const Coast& coast : pacmen())
      first = std::min(first, Moment::step_limit * coast.until + step++);
    for (unsigned step = Moment::of_ghosts; const Coast& coast : ghosts_)
      first = std::min(first, Moment::step_limit * coast.until + step++);
    return {first};
  }

  /// Plays the tick of the soonest moment, and returns the soonest after it.
  Moment play(Moment moment) {
    const int tick = moment.tick();
    begun_ = tick + 1;
    state_.tick = start_ + begun_;
    for (; moment.tick() == tick; moment = soonest()) {
      const unsigned step = moment.step();
      if (step < Moment::of_ghosts) {
        move_pacman(pacmen_[alone ? 0 : step], moment.time());
      } else if (step < Moment::of_house) {
        move_ghost(static_cast<int>(step - Moment::of_ghosts), moment.time());
      } else {
        test_releases(moment.time());
      }
    }
    if ((game_.must_plan >> inky & 1U) != 0) show_blinky(2 * begun_, begun_);
    engine::plan_turns(game_);
    return moment;
  }

  void move_pacman(PacmanCoast& coast, int now) {
    catch_up(actor_of(coast), coast, now);
    const int elroy = state_.elroy;
    // A meal reads the clocks, and sets them.
    if (state_.fruit_left > 0 || has_dot(state_, game_.maze.cell(coast.next).dot))
      run_clocks(now / 2);
    engine::move_pacman(game_, index_of(coast), coast.stride);
    if (state_.dots_left == 0) end_by(begun_);
    note_house(elroy, now);
    launch(coast, now + 1);
  }

  void move_ghost(int ghost, int now) {
    Ghost& actor = state_.ghosts[ghost];
    catch_up(actor, ghosts_[ghost], now);
    if (ghost == inky) show_blinky(now + 1, now / 2);
    is_eyes(actor) ? engine::move_eaten_ghost(game_, ghost) : engine::move_ghost(game_, ghost);
    if (actor.state == GhostState::entering)
      end_by(now / 2 + engine::ticks_until_revival(game_, ghost) - 1);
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
    if (state_.elroy == elroy_before || !is_outside(blinky)) return;
    catch_up(state_.ghosts[blinky], ghosts_[blinky], now);
    ghosts_[blinky] = ghost_coast(game_, blinky, now);
  }

  bool is_outside(int ghost) const { return (outside_ >> ghost & 1U) != 0; }

  /// Inky aims by where he is: after so many half-steps, or in the house after so many ticks.
  void show_blinky(int time, int ticks) {
    is_outside(blinky) ? catch_up(state_.ghosts[blinky], ghosts_[blinky], time) : run_clocks(ticks);
  }

  void run_clocks(int to_tick) {
    const int ticks = to_tick - std::exchange(clocks_, to_tick);
    if (ticks == 0) return;
    engine::run_clocks(game_, ticks);
    engine::count_down(state_.fright_left, 2 * ticks);
    engine::count_down(state_.time_left, ticks);
    for (Pacman& pacman : std::span(state_.pacmen).first(pacmen_.size()))
      engine::count_down(pacman.ticks_left, ticks);
  }

  void catch_everybody_up(int tick) {
    for (PacmanCoast& coast : pacmen()) catch_up(actor_of(coast), coast, 2 * tick);
    for_each_bit(outside_,
                 [&](int ghost) { catch_up(state_.ghosts[ghost], ghosts_[ghost], 2 * tick); });
    run_clocks(tick);
  }

  Game& game_;
  GameState& state_;
  LaterTurns& turns_;
  std::uint32_t start_;
  // In ticks from the start.
  int end_;
  int begun_ = 0;
  int clocks_ = 0;

  int release_test_ = never;
  unsigned outside_ = engine::ghosts_inside(state_) ^ 0b1111U;
  std::size_t alive_ = 0;
  std::array<PacmanCoast, alone ? 1 : max_pacmen> pacmen_;
  std::array<Coast, ghost_count> ghosts_;
};

}  // namespace

bool can_glide(const Game& game) { return &game.rules == &rules_for(game.rules.set); }

void glide(Game& game, std::uint32_t most, LaterTurns& turns) {
  const GameState& state = game.state;
  if (most < 2 || state.dots_left == 0 || state.release_test_due) return;
  int ticks = std::min(static_cast<int>(std::min<std::uint32_t>(most, longest_glide)),
                       engine::ticks_before_any_alarm(game));
  if (game.hooks.judge != nullptr) ticks = std::min(ticks, game.hooks.quiet_ticks(game));
  if (ticks <= 0) return;
  const bool alone = game.hooks.move_pacmen == nullptr && !engine::has_bots(game) &&
                     engine::acting_order(state).size() == 1 && is_alive(state.pacmen[0]);
  alone ? Glide<true>(game, ticks, turns).run() : Glide<false>(game, ticks, turns).run();
}

}  // namespace pacman::shortcut
