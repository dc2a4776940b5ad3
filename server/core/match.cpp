#include "server/core/match.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <pacman/summary.hpp>
#include <pacman/view.hpp>

#include "protocol/game/state_codec.hpp"

namespace pacman::server {
namespace {

// A silent player stays in the game for this long. Leaving the board at once would put them out of
// a round, or let them dodge a ghost. It covers a new handshake.
constexpr int stand_in_ticks = 6 * ticks_per_second;

}  // namespace

const protocol::SharedBytes& Conclusion::replay_for(protocol::PersonId person) const {
  if (replays.size() == 1 || results.standings.empty()) return replays.front();
  auto own = std::ranges::find(results.standings, person, &protocol::Standing::person);
  if (own == results.standings.end()) own = results.standings.begin();
  return replays.at(own->seat / seats_per_match);
}

Match::Match(int number, const protocol::GamePlan& plan, const protocol::ReplayHeader& header,
             const Recorder& recorder, Scoreboard& scoreboard)
    : seat_count_(seat_count(plan.mode)),
      first_seat_(number * seat_count_),
      plan_(plan),
      start_time_(header.start_time),
      rules_(*rules_at_revision(header.rule_set, header.revision)),
      state_(new_game(rules_, *plan.maze, header.setup)),
      writer_(header, state_),
      recorder_(recorder),
      scoreboard_(scoreboard) {}

// Playing it again from the start also brings back its tally and its replay.
void Match::repeat_step(const protocol::Replay& recording) {
  for (const protocol::SeatName& name : recording.seat_names().subspan(names_repeated_)) {
    if (name.tick > state_.tick) break;
    const Occupant occupant = state_.seats[name.seat].occupant;
    const bool is_new_name = state_.tick > 0 && is_a_person(occupant);
    is_new_name ? writer_.name_seat(name.seat, name.name, name.colour)
                : admit(name.seat, name.name, name.colour);
    ++names_repeated_;
  }
  advance(recording.inputs_at(state_.tick));
}

void Match::go_on(const protocol::Replay& recording, const SavedMatch& saved, const Seats& seats) {
  const auto last_names = recording.names_at(state_.tick);
  for (int seat = 0; seat < max_seats; ++seat) {
    Slot& slot = slots_[seat];
    const Occupant occupant = state_.seats[seat].occupant;
    const Member* player = seats[seat];
    if (!is_a_person(occupant)) {
      slot.tenure = Tenure::vacant;
    } else if (state_.tick == 0 && player != nullptr) {
      admit(seat, player->name, player->record.colour);
    } else if (player == nullptr || (player->name != last_names[seat] && !saved.is_lone)) {
      slot.tenure = Tenure::leaving;  // In the last second, which the recording lacks.
    }
    if (saved.is_lone && player != nullptr && player->name != last_names[seat])
      note_new_name(*player);
    const auto place = static_cast<std::size_t>(seat);
    if (place < saved.assisted_points.size())
      slot.run.assisted_points = saved.assisted_points[place];
    slot.run.is_program = place < saved.programs.size() && saved.programs[place];
    const auto leaver =
        std::ranges::find(saved.leavers, first_seat_ + seat, &protocol::Standing::seat);
    if (leaver != saved.leavers.end()) slot.last_leaver = {*leaver};
  }
}

SavedMatch Match::save() const {
  SavedMatch saved{.id = recorder_.id()};
  for (const Slot& slot : std::span(slots_).first(seat_count_)) {
    saved.assisted_points.push_back(slot.run.assisted_points);
    saved.programs.push_back(slot.run.is_program);
    if (slot.last_leaver) saved.leavers.push_back(slot.last_leaver->standing);
  }
  return saved;
}

protocol::Bytes Match::encoded_state() {
  if (encoded_.empty()) protocol::encode_state(*plan_.maze, state_, encoded_);
  return encoded_;
}

bool Match::has_players() const {
  return std::any_of(slots_.begin(), slots_.begin() + seat_count_,
                     [](const Slot& slot) { return slot.tenure == Tenure::playing; });
}

// Where there is a winner to be found, everyone plays on to the end.
bool Match::is_out(int seat) const {
  return state_.seats[seat].lives == 0 && slots_[seat].tenure == Tenure::playing &&
         !has_winner(state_.mode);
}

bool Match::has_lost_lives(int seat) const {
  if (slots_[seat].tenure != Tenure::playing) return false;
  const auto pacman = pacman_of_seat(state_, seat);
  const bool dying = pacman && state_.pacmen[*pacman].state == PacmanState::dying;
  const int lives = std::max(0, state_.seats[seat].lives - (dying ? 1 : 0));
  return lives < summary_of(state_).fresh_lives;
}

bool Match::add_turn(int seat, protocol::Turn turn, bool binding) {
  TurnQueue& turns = slots_.at(seat).turns;
  if (binding && turns.is_full()) return false;
  const bool on_time = turns.add(turn, state_.tick);
  if (binding) turns.close_before(turns.waiting().back().tick);
  return on_time;
}

bool Match::skip_round(int seat) {
  slots_[seat].skips = slots_[seat].tenure == Tenure::playing && can_skip(state_);
  return slots_[seat].skips;
}

bool Match::step(const Seats& seats) {
  Inputs inputs;
  bool unannounced = false;
  for (int seat = 0; seat < max_seats; ++seat) {
    Slot& slot = slots_[seat];
    SeatInput& input = inputs.seats[seat];
    input.turn = slot.turns.take(state_.tick);
    if (input.turn != Direction::none) slot.run.is_assisted = false;
    if (state_.phase != Phase::over) input.change = take_change(seat, seats[seat]);
    if (std::exchange(slot.skips, false) && input.change == SeatChange::none)
      input.change = SeatChange::skip;
    if (slot.silent_ticks > 0 && state_.seats[seat].occupant == Occupant::person) {
      input.turn = stand_in(seat);
      unannounced |= input.turn != Direction::none;
    }
    unannounced |= input.change != SeatChange::none;
  }
  advance(inputs);
  return unannounced;
}

// Nobody is ever away from a maze of their own, since its clock and its rivals do not wait.
void Match::step_alone(const Member* player, bool is_unheard,
                       const std::function<SeatChange()>& ruling) {
  Slot& slot = slots_[0];
  Inputs inputs;
  SeatInput& input = inputs.seats[0];
  input.turn = slot.turns.take(state_.tick);
  if (input.turn != Direction::none) slot.run.is_assisted = false;
  slot.silent_ticks = is_unheard ? slot.silent_ticks + 1 : 0;
  if (is_unheard && slot.silent_ticks <= stand_in_ticks) input.turn = stand_in(0);
  if (player != nullptr && slot.tenure == Tenure::playing)
    slot.run.is_program |= player->client.is_bot();

  if (slot.tenure == Tenure::leaving && state_.phase != Phase::over) {
    slot.tenure = Tenure::vacant;
    input.change = SeatChange::leave;
  } else {
    input.change = state_.held ? SeatChange::back : ruling();
  }
  advance(inputs);
}

Direction Match::stand_in(int seat) {
  const Direction turn = slots_[seat].stand_in.choose(rules_, *plan_.maze, state_, seat);
  slots_[seat].run.is_assisted |= turn != Direction::none;
  return turn;
}

void Match::advance(const Inputs& inputs) {
  log_.record(state_.tick, inputs);
  const auto seats_before = state_.seats;
  std::vector<Catch> catches;
  advance_noting_catches(rules_, *plan_.maze, state_, inputs, catches);
  catches_.add(catches);
  encoded_.clear();
  hash_.reset();
  writer_.record(inputs, state_);
  has_begun_ = has_begun_ || state_.phase == Phase::playing;

  int people = 0;
  for (int seat = 0; seat < seat_count_; ++seat) {
    const Seat& now = state_.seats[seat];
    people += is_a_person(now.occupant) ? 1 : 0;
    Run& run = slots_[seat].run;
    const SeatChange change = inputs.seats[seat].change;
    if (change == SeatChange::leave && state_.phase == Phase::over) ended_by_leaving_ = true;
    if (change == SeatChange::away && state_.tick == 1) run.is_whole = false;  // A latecomer.
    if ((run.is_assisted || now.occupant == Occupant::away) && now.score > seats_before[seat].score)
      run.assisted_points += now.score - seats_before[seat].score;
  }
  if (has_begun_) most_people_ = std::max(most_people_, people);
}

std::optional<protocol::TurnStream> Match::stream_from(std::uint32_t tick) {
  if (!hash_) hash_ = protocol::check_hash(state_);
  protocol::TurnStream stream;
  stream.first_tick = tick;
  stream.tick = state_.tick;
  stream.hash = *hash_;
  return log_.write_to(stream) ? std::optional(stream) : std::nullopt;
}

void Match::add_coming_turns(protocol::TurnStream& stream) const {
  for (int seat = 0; seat < seat_count_; ++seat) {
    const TurnQueue& turns = slots_[seat].turns;
    std::uint32_t& known_until = stream.known_until[seat];
    known_until = slots_[seat].silent_ticks > 0 ? state_.tick : turns.open_from();
    for (const protocol::Turn& turn : turns.waiting()) {
      if (!stream.add(turn.tick, seat, {turn.direction}))
        known_until = std::min(known_until, turn.tick);
    }
  }
}

std::optional<std::uint32_t> Match::score_of(int seat) const {
  if (slots_[seat].tenure != Tenure::playing) return std::nullopt;
  return state_.seats[seat].score;
}

SeatChange Match::take_change(int seat, const Member* player) {
  switch (slots_[seat].tenure) {
    case Tenure::vacant:
      if (!is_connected(player)) return SeatChange::none;
      admit(seat, player->name, player->record.colour);
      return SeatChange::join;
    case Tenure::leaving: slots_[seat].tenure = Tenure::vacant; return SeatChange::leave;
    case Tenure::playing: break;
  }
  slots_[seat].run.is_program |= player->client.is_bot();
  int& silent_ticks = slots_[seat].silent_ticks;
  silent_ticks = player->client.has_dropped_out() ? silent_ticks + 1 : 0;
  const bool was_away = state_.seats[seat].occupant == Occupant::away;
  if (was_away == (silent_ticks > stand_in_ticks)) return SeatChange::none;
  return was_away ? SeatChange::back : SeatChange::away;
}

void Match::admit(int seat, const std::string& name, std::optional<int> colour) {
  slots_[seat].tenure = Tenure::playing;
  slots_[seat].run = {.first_tick = state_.tick, .is_whole = !has_begun_};
  catches_.forget_seat(seat);
  writer_.name_seat(seat, name, colour);
}

void Match::note_new_name(const Member& player) {
  if (slots_[player.seat].tenure == Tenure::playing)
    writer_.name_seat(player.seat, player.name, player.record.colour);
}

void Match::release(const Member& player) {
  Slot& slot = slots_[player.seat];
  slot.turns.clear();
  slot.silent_ticks = 0;
  if (slot.tenure != Tenure::playing) return;
  slot.tenure = Tenure::leaving;
  slot.last_leaver = concluded_ ? FinalScore{standing_of(player)} : settle(player);
}

protocol::Standing Match::standing_of(const Member& player) const {
  return {.seat = first_seat_ + player.seat,
          .name = player.name,
          .score = state_.seats[player.seat].score,
          .person = player.client.id(),
          .colour = player.record.colour};
}

Match::FinalScore Match::settle(const Member& player) {
  const protocol::Standing standing = standing_of(player);
  const std::uint32_t score = standing.score;
  const Run& run = slots_[player.seat].run;
  if (!run.is_whole || !counts_for_high_score(state_, player.seat) ||
      !scoreboard_.ranks(plan_, start_time_))
    return {standing};
  protocol::HighScore entry = protocol::table_for(plan_);
  entry.name = player.name;
  entry.score = score - std::min(score, run.assisted_points);
  entry.level = state_.level;
  entry.players = std::max(most_people_, 1);
  entry.bot = run.is_program;
  entry.person = scoreboard_.holder_for(player.client);
  const SubmissionId id =
      recorder_.id() + SubmissionId{run.first_tick} * protocol::max_room_seats + standing.seat;
  const auto replay = recorder_.is_archiving() ? std::optional(recorder_.id()) : std::nullopt;
  if (!scoreboard_.submit(id, entry, replay)) return {standing};
  return {standing, id};
}

// Leaving clears a score from the game, so those who are left to watch would see no standings.
std::optional<Match::FinalScore> Match::conclude_seat(int seat, const Member* player) {
  const Slot& slot = slots_[seat];
  if (slot.tenure == Tenure::playing) return settle(*player);
  const bool saw_the_end = slot.tenure == Tenure::leaving && state_.phase == Phase::over;
  if (slot.last_leaver && (saw_the_end || ended_by_leaving_ || !has_players()))
    return slot.last_leaver;
  if (state_.seats[seat].occupant != Occupant::bot) return std::nullopt;
  return FinalScore{{.seat = first_seat_ + seat, .score = state_.seats[seat].score}};
}

Conclusion Match::conclude(const Seats& seats) {
  concluded_ = true;
  Conclusion conclusion{{.winner = winner(state_),
                         .level = state_.level,
                         .ticks = match_ticks(state_),
                         .catches = catches_.most_frequent()}};
  std::vector<protocol::Standing>& standings = conclusion.results.standings;
  // A rank is given as its score is stored, so the best must go first, or a worse one is told that
  // it leads.
  std::array<int, max_seats> best_first{};
  std::iota(best_first.begin(), best_first.end(), 0);
  std::ranges::stable_sort(best_first, std::greater(),
                           [&](int seat) { return state_.seats[seat].score; });
  for (const int seat : best_first) {
    const auto score = conclude_seat(seat, seats[seat]);
    if (!score) continue;
    protocol::Standing& standing = standings.emplace_back(score->standing);
    standing.won = winner(state_) == seat;
    standing.rounds = summary_of(state_).seats[seat].wins;
    if (score->submission) conclusion.submissions[standing.seat] = *score->submission;
  }
  const auto merit = [](const protocol::Standing& standing) {
    return std::tuple(standing.won, standing.rounds, standing.score);
  };
  std::ranges::stable_sort(standings, std::greater(), merit);
  for (protocol::Standing& standing : standings) {
    const auto is_better = [&](const auto& other) { return merit(other) > merit(standing); };
    standing.place = 1 + static_cast<int>(std::ranges::count_if(standings, is_better));
  }
  return conclusion;
}

}  // namespace pacman::server
