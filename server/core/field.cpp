#include "server/core/field.hpp"

#include <algorithm>

#include <pacman/leaderboard.hpp>
#include <pacman/view.hpp>

#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

// A maze goes on without its player's turns once it is this far behind. The rest of the referee's
// delay is for its rulings to reach everybody before their ticks.
constexpr std::uint32_t longest_trail = ruling_delay / 2;
// A race that has less left takes nobody new.
constexpr std::uint32_t least_time_to_join = 10 * ticks_per_second;
constexpr std::uint32_t least_time_featured = 10 * ticks_per_second;
constexpr int leaders_for_players = 3;
constexpr int leaders_for_watchers = 10;

}  // namespace

Match& Field::add_lane(Entry entry) {
  const int number = referee_.enter(entry);
  Lane& lane = lanes_.emplace_back();
  if (entry == Entry::bot) {
    lane.bot.emplace(bot_of_skill(setup_.plan.options.skill), setup_.header.setup.seed + number);
    lane.keeps_up = true;
  }
  Match& added = add_match(1, entry);
  referee_.observe(number, added.state());
  return added;
}

void Field::begin() {
  while (const Member* player = roster_.seats(size())[0])
    add_lane(Entry::person).admit(0, player->name, player->record.colour);
  for (int bots = bot_count(setup_.plan.mode, setup_.plan.options, size()); bots > 0; --bots)
    add_lane(Entry::bot);
  review();
  record();
}

void Field::resume(const protocol::RoundReplay& recording, std::span<const SavedMatch> saved) {
  const std::vector<protocol::Replay>& games = recording.games();
  // Every maze that is still going goes back to the last tick that all of them have.
  clock_ = recording.last_tick();
  for (const protocol::Replay& game : games) {
    add_lane(recording.entry(size()));
    if (game.last_state().phase != Phase::over) clock_ = std::min(clock_, game.last_state().tick);
  }
  for (std::uint32_t tick = 0; tick < clock_; ++tick) {
    referee_.settle();
    for (int number = 0; number < size(); ++number) {
      if (tick >= games[number].last_state().tick) continue;
      if (protocol::leaves_room_for_ruling(games[number].inputs_at(tick).seats[0].change))
        referee_.take_ruling(number, tick);
      match(number).repeat_step(games[number]);
      referee_.observe(number, match(number).state());
    }
  }
  for (int number = 0; number < size(); ++number) {
    lanes_[number].heard_until = clock_;
    if (lanes_[number].bot) continue;
    match(number).go_on(games[number], number < std::ssize(saved) ? saved[number] : SavedMatch{},
                        roster_.seats(number));
  }
  review();
  record();
}

// Whoever comes during the opening waits for the round to be dealt again.
std::optional<int> Field::match_for_latecomer() const {
  const bool is_ending =
      referee_.is_decided() || clock_ + least_time_to_join >= match(0).state().last_tick;
  if (is_opening() || is_ending || size() == max_entrants) return std::nullopt;
  return size();
}

bool Field::lets_latecomer_play() const {
  return setup_.plan.mode != Mode::knockout && match_for_latecomer();
}

void Field::note_seated(const Member& player) {
  Match& added = add_lane(Entry::latecomer);
  added.admit(0, player.name, player.record.colour);
  while (added.state().tick < clock_) {
    Inputs inputs;
    inputs.seats[0].change = added.state().tick == 0
                                 ? SeatChange::away
                                 : referee_.take_ruling(player.match, added.state().tick);
    added.advance(inputs);
  }
  // They are back at the next step, which a client could not foresee.
  lanes_.back().keeps_up = true;
  referee_.observe(player.match, added.state());
}

void Field::take_input(const Member& player, const protocol::Input& input,
                       std::span<const protocol::Turn> turns) {
  if (!is_for(player, input)) return;
  for (const protocol::Turn& turn : turns)
    player.client.connection().count_turn(match(player.match).add_turn(0, turn, false));
  Lane& lane = lanes_[player.match];
  // It may go down, since a pause takes a player's clock back to where the round stopped.
  lane.heard_until = input.turns_before;
  lane.keeps_up = !input.state_tick;
}

void Field::note_reconnection(const Member& player) { match(player.match).forget_turns(0); }

void Field::release(const Member& player) {
  match(player.match).release(player);
  lanes_[player.match].keeps_up = true;
}

void Field::run(Pacing::Verdict verdict) {
  const bool is_beat = verdict != Pacing::Verdict::step || clock_ % protocol::ticks_per_beat == 0;
  for (int number = 0; number < size(); ++number) {
    if (is_beat || lanes_[number].keeps_up) catch_up(number);
  }
  if (is_beat) review();
}

void Field::catch_up(int number) {
  Lane& lane = lanes_[number];
  Match& maze = match(number);
  const GameState& state = maze.state();
  const Member* player = roster_.seats(number)[0];
  const std::uint32_t overdue = clock_ - std::min(clock_, longest_trail);
  const std::uint32_t until =
      lane.keeps_up ? clock_ : std::clamp(lane.heard_until, overdue, clock_);
  const auto ruling = [this, number] {
    return referee_.take_ruling(number, match(number).state().tick);
  };
  while (state.tick < until && !pacman::is_finished(state)) {
    if (lane.bot) {
      maze.advance(
          {{SeatInput{lane.bot->choose(maze.rules(), *setup_.plan.maze, state, 0), ruling()}}});
    } else {
      const bool is_unheard =
          lane.keeps_up ? !is_connected(player) : state.tick >= lane.heard_until;
      maze.step_alone(player, is_unheard, ruling);
    }
    referee_.observe(number, state);
    ++services_.counters.ticks;
  }
  if (pacman::is_finished(state)) maze.writer().finish();
}

void Field::review() {
  referee_.settle();
  const std::vector<int> ranking = referee_.rank();
  const std::span entrants = referee_.entrants();
  is_over_ = std::ranges::all_of(entrants, &Entrant::is_over);
  is_finished_ = is_over_;
  for (int number = 0; is_finished_ && number < size(); ++number)
    is_finished_ = pacman::is_finished(match(number).state());

  // Watchers follow the best person, but not every change of the lead.
  const auto is_worth_watching = [&](int number) {
    const Entrant& entrant = entrants[number];
    return entrant.entry != Entry::bot && entrant.out_at == 0 && !entrant.has_left;
  };
  if (is_worth_watching(featured_) && clock_ - featured_since_ < least_time_featured) return;
  const auto best = std::ranges::find_if(ranking, is_worth_watching);
  if (best == ranking.end() || *best == featured_) return;
  featured_ = *best;
  featured_since_ = clock_;
}

int Field::match_shown_to(const Member& member) const {
  return match_of(member) != nullptr ? member.match : match_followed_by(member).value_or(featured_);
}

void Field::annotate(protocol::Snapshot& snapshot) const {
  const bool plays = snapshot.seat != protocol::unseated;
  const GameState& state = match(snapshot.match).state();
  snapshot.leaderboard =
      leaderboard_for(referee_.entrants(), snapshot.match,
                      plays ? leaders_for_players : leaders_for_watchers, referee_.is_decided());
  if (!plays || pacman::is_finished(state)) return;
  snapshot.behind =
      static_cast<std::uint8_t>(std::min<std::uint32_t>(clock_ - state.tick, UINT8_MAX));
  if (!snapshot.stream) return;
  match(snapshot.match).add_coming_turns(*snapshot.stream);
  std::uint32_t tick = state.tick;
  for (const Ruling& ruling : referee_.rulings(snapshot.match)) {
    tick = std::max(tick, ruling.tick);
    if (!snapshot.stream->add(tick++, 0, {.change = ruling.change})) break;
  }
}

Conclusion Field::rank() {
  Conclusion all;
  protocol::Results& results = all.results;
  const bool anyone_stays = has_players();
  for (const int number : referee_.rank()) {
    const Entrant& entrant = referee_.entrants()[number];
    Conclusion own = match(number).conclude(roster_.seats(number));
    protocol::Standing standing{.seat = number, .score = entrant.score};
    if (entrant.entry != Entry::bot) {
      // Whoever left a knockout keeps the place that they went out in.
      const bool counts =
          match(number).has_players() || setup_.plan.mode == Mode::knockout || !anyone_stays;
      if (!counts || own.results.standings.empty()) continue;
      standing = own.results.standings.front();
      if (std::ranges::count(results.standings, standing.person, &protocol::Standing::person) > 0)
        continue;
    }
    standing.place = static_cast<int>(results.standings.size()) + 1;
    standing.knockouts = entrant.knockouts;
    results.standings.push_back(standing);
    results.level = std::max(results.level, own.results.level);
    results.ticks = std::max<std::uint32_t>(results.ticks + first_tick_of_play, own.results.ticks) -
                    first_tick_of_play;
    all.submissions.merge(own.submissions);
  }
  if (is_over_ && anyone_stays && results.standings.size() > 1) {
    results.standings.front().won = true;
    results.winner = results.standings.front().seat;
  }
  return all;
}

}  // namespace pacman::server
