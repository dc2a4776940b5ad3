#include "tests/network/simulator/match_audit.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace pacman::test {
namespace {

using client::Point;

// As much of a frame as is judged.
struct Drawn {
  Time time;
  std::uint32_t tick = 0;
  bool playing = false;
  std::uint8_t deaths = 0;
  std::array<PacmanState, max_pacmen> states{};
  std::array<Point, max_pacmen> pacmen;
  std::array<Point, ghost_count> ghosts;
};

struct Viewer {
  Peer* peer = nullptr;
  SeatAudit* audit = nullptr;
  int seat = 0;
  std::vector<Drawn> frames;
};

Drawn drawn_from(const client::Frame& frame, Time now) {
  Drawn drawn{now,
              frame.state.tick,
              frame.state.phase == Phase::playing,
              frame.state.events.deaths,
              {},
              frame.pacmen,
              frame.ghosts};
  std::ranges::transform(frame.state.pacmen, drawn.states.begin(), &Pacman::state);
  return drawn;
}

class Judge {
 public:
  explicit Judge(const protocol::Replay& replay)
      : maze_(replay.maze()), truth_{replay.first_state()} {
    while (truth_.back().tick < replay.last_state().tick) {
      const GameState& state = truth_.back();
      truth_.push_back(step(replay.rules(), maze_, state, replay.inputs_at(state.tick)));
    }
  }

  void judge(const Viewer& viewer) const {
    for (const Drawn& frame : viewer.frames) judge_places(viewer, frame);
    count_deaths_shown(viewer);
    for (std::uint32_t tick = 1; tick < truth_.size(); ++tick) {
      const auto own = pacman_of_seat(truth_[tick], viewer.seat);
      if (own && is_alive(truth_[tick - 1].pacmen[*own]) &&
          truth_[tick].pacmen[*own].state == PacmanState::dying) {
        judge_death(viewer, *own, tick);
      }
    }
  }

 private:
  double tiles_between(Point one, Point other) const {
    const double across = std::abs(one.x - other.x);
    return (std::min(across, maze_.wrap_width() - across) + std::abs(one.y - other.y)) / tile_size;
  }

  void judge_places(const Viewer& viewer, const Drawn& frame) const {
    if (frame.tick >= truth_.size() || !frame.playing) return;
    const GameState& state = truth_[frame.tick];
    if (state.phase != Phase::playing) return;
    const auto compare = [&](Point drawn, Pixel real) {
      ++viewer.audit->sightings;
      viewer.audit->misplaced += tiles_between(drawn, client::point_of(real)) >= 1 ? 1 : 0;
    };
    for (int seat = 0; seat < max_seats; ++seat) {
      if (seat == viewer.seat || state.seats[seat].occupant != Occupant::person) continue;
      if (const auto ghost = ghost_of_seat(state, seat))
        compare(frame.ghosts[*ghost], state.ghosts[*ghost].position);
      const auto pacman = pacman_of_seat(state, seat);
      if (pacman && is_alive(state.pacmen[*pacman]) && frame.states[*pacman] != PacmanState::absent)
        compare(frame.pacmen[*pacman], state.pacmen[*pacman].position);
    }
  }

  static void count_deaths_shown(const Viewer& viewer) {
    for (std::size_t index = 1; index < viewer.frames.size(); ++index) {
      const auto change =
          static_cast<std::int8_t>(viewer.frames[index].deaths - viewer.frames[index - 1].deaths);
      (change > 0 ? viewer.audit->deaths_shown : viewer.audit->deaths_taken_back) +=
          std::abs(change);
    }
  }

  void judge_death(const Viewer& viewer, int own, std::uint32_t tick) const {
    const auto& frames = viewer.frames;
    const auto due = std::ranges::find_if(frames, [&](const Drawn& at) { return at.tick >= tick; });
    const auto shown = std::find_if(
        due, frames.end(), [&](const Drawn& at) { return at.states[own] < PacmanState::alive; });
    if (shown == frames.end() || shown == frames.begin()) return;

    SeatAudit& audit = *viewer.audit;
    const Point place = client::point_of(truth_[tick].pacmen[own].position);
    audit.catch_late_ms.push_back(1000 * protocol::seconds_in(shown->time - due->time));
    audit.pulled_back_tiles.push_back(tiles_between(std::prev(shown)->pacmen[own], place));

    const auto is_near = [&](Point other) { return tiles_between(other, due->pacmen[own]) <= 2; };
    bool explained = std::ranges::any_of(due->ghosts, is_near);
    for (int rival = 0; rival < max_pacmen; ++rival) {
      explained |=
          rival != own && due->states[rival] == PacmanState::powered && is_near(due->pacmen[rival]);
    }
    audit.caught_by_nothing += explained ? 0 : 1;
  }

  const Maze& maze_;
  std::vector<GameState> truth_;  // By tick.
};

void audit_match(const MatchConditions& conditions, std::uint64_t seed, MatchAudit& audit) {
  World world(server_config({.mode = conditions.mode, .seed = seed}), seed);
  std::vector<Viewer> viewers(conditions.players);
  for (int seat = 0; seat < conditions.players; ++seat) {
    const bool is_far = (seat + seed) % conditions.players >= conditions.players / 2U;
    client::SessionOptions options = player("P" + std::to_string(seat));
    options.always_ready = false;
    Peer& peer = world.join(options, is_far ? conditions.far : lan);
    peer.steer_by(BotKind::greedy, seed * max_seats + seat);
    if (is_far && conditions.prepare) conditions.prepare(world, peer);
    viewers[seat] = {&peer, is_far ? &audit.far : &audit.near, peer.room().seat};
  }
  for (Viewer& viewer : viewers) {
    Peer& peer = *viewer.peer;
    peer->request(protocol::SetReady{});
    peer->observe_states(nullptr);
    peer.each_frame = [&, prepared = peer.each_frame] {
      if (prepared) prepared();
      if (const client::Frame* frame = peer->frame())
        viewer.frames.push_back(drawn_from(*frame, world.now()));
    };
  }

  const Time start = world.now();
  world.run_until([&] { return world.archive.replays_ended > 0; }, conditions.longest);
  // A turn that is still on its way when a long match is cut off is not a late one.
  for (const Viewer& viewer : viewers) viewer.peer->autopilot.reset();
  const auto has_unconfirmed = [](const Viewer& viewer) {
    return (*viewer.peer)->view().has_unconfirmed_turns;
  };
  world.run_until([&] { return std::ranges::none_of(viewers, has_unconfirmed); }, 1s);
  world.server().stop();
  const protocol::Replay replay = world.archive.replay(0);
  const Judge judge(replay);
  for (const Viewer& viewer : viewers) {
    judge.judge(viewer);
    const client::NetworkFigures& figures = (*viewer.peer)->view().figures;
    viewer.audit->turns_sent += figures.turns_sent;
    viewer.audit->turns_on_time += figures.turns_on_time;
    viewer.audit->bytes_received += figures.bytes_received;
    viewer.audit->seconds += protocol::seconds_in(world.now() - start);
    viewer.audit->wins += winner(replay.last_state()) == viewer.seat ? 1 : 0;
  }
}

}  // namespace

MatchAudit audit_matches(const MatchConditions& conditions, int matches, std::uint64_t first_seed) {
  MatchAudit audit;
  for (int match = 0; match < matches; ++match) audit_match(conditions, first_seed + match, audit);
  return audit;
}

double share(std::uint64_t part, std::uint64_t whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

double quantile(std::vector<double> values, double fraction) {
  if (values.empty()) return 0;
  const auto place =
      values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace pacman::test
