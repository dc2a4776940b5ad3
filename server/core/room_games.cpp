// The part of a Room that runs its games, tick by tick, and makes their snapshots.

#include <algorithm>
#include <utility>

#include "server/core/overloaded.hpp"
#include "server/core/room.hpp"

namespace pacman::server {
namespace {

constexpr int least_results_time = 3 * ticks_per_second;

}  // namespace

bool Room::tick(protocol::Time now) {
  tick_between_games();
  relay_.tick(now);
  auto* game = std::get_if<InGame>(&state_);
  const bool game_has_news = game != nullptr && tick_game(*game);
  const bool room_has_changed = revision_sent_ != revision_;
  if (room_has_changed) relay_.mark_due();
  // A running game's next snapshot is soon enough for any other change.
  const bool has_news = game_has_news || (room_has_changed && !is_running());
  if (++ticks_since_snapshot_ < protocol::ticks_per_heartbeat && !has_news) return false;

  ticks_since_snapshot_ = 0;
  revision_sent_ = revision_;
  return true;
}

void Room::tick_between_games() {
  const bool starts = std::visit(
      Overloaded{[&](InLobby& waiting) { return should_start(waiting.lobby); },
                 [](InGame&) { return false; },
                 [&](InResults& shown) {
                   shown.ticks_before_rematch = std::max(0, shown.ticks_before_rematch - 1);
                   return should_start(shown.lobby) && shown.ticks_before_rematch == 0;
                 }},
      state_);
  if (starts) start_game();
}

bool Room::should_start(Lobby& lobby) {
  if (draining_ || closes_at_) return false;
  const Lobby::Verdict verdict = lobby.tick(roster_);
  if (verdict == Lobby::Verdict::pass_on_a_seat) {
    if (const Member* idler = roster_.senior_player()) send_to_back_of_queue(idler->client);
  }
  return verdict == Lobby::Verdict::start;
}

void Room::deal_game() {
  // A fresh seed is short enough to retype, and for any JSON reader to hold exactly.
  game_plan_ = with_seed(plan_, plan_.seed.value_or(protocol::random_value<std::uint32_t>()));
  maze_hash_ = hash_of_maze(maze());
}

void Room::start_game() {
  // A lobby shows the maze of the coming game, but the results still show the last one's.
  if (std::holds_alternative<InResults>(state_)) deal_game();
  state_ = InGame{std::make_unique<Match>(serials_.take(), game_plan_, name_, roster_.seats(),
                                          records_.archive, records_.scoreboard),
                  Pacing(roster_)};
  relay_ = {};
  mark_changed();
  ++records_.counters.games;
  records_.log.write("room " + in_quotes(name_) + " began a game of " +
                     std::string(name_of(plan_.mode)));
}

// Returns whether a snapshot is due.
bool Room::tick_game(InGame& game) {
  Match& match = *game.match;
  const Pacing::Verdict verdict = game.pacing.tick(roster_, match.state().tick);
  relay_.keep_present(match, roster_.seats());
  if (verdict == Pacing::Verdict::hold_and_tell) relay_.mark_due();
  if (verdict != Pacing::Verdict::step) return verdict == Pacing::Verdict::hold_and_tell;

  step(match);
  if (is_finished(match.state()) || !match.has_players()) {
    end_game();
    return true;
  }
  return match.state().tick % protocol::ticks_per_snapshot == 0;
}

void Room::step(Match& match) {
  const int round = match.state().round;
  if (match.step(roster_.seats())) relay_.mark_due();
  ++records_.counters.ticks;
  if (match.state().phase == Phase::over) return conclude(match);

  // A new round brings everyone back to life.
  if (match.state().round != round) {
    roster_.clear_bench();
    fill_seats();
  }
  // One good player can keep a game going for hours, so those who are out make way.
  for (const Member* player : roster_.seats()) {
    if (player != nullptr && match.is_out(player->seat) && !draining_ && roster_.has_queue())
      send_to_back_of_queue(player->client);
  }
}

void Room::conclude(Match& match) {
  if (match.is_concluded()) return;
  outcome_ = match.conclude(roster_.seats());
  protocol::Results& results = outcome_.results;
  results.revision = serials_.take();
  for (const protocol::Standing& standing : results.standings) {
    if (standing.seat == results.winner) roster_.add_win(standing.person);
  }
  refresh_people();
  mark_changed();
}

void Room::end_game() {
  auto* game = std::get_if<InGame>(&state_);
  if (game == nullptr) return;
  std::unique_ptr<Match> match = std::move(game->match);
  conclude(*match);
  transcript_ = match->finish_replay();
  transcript_game_ = transcript_.empty() ? std::nullopt : std::optional(match->id());
  records_.log.write("room " + in_quotes(name_) + " ended its game after " +
                     std::to_string(match->state().tick / ticks_per_second) + " s");

  const int ticks_before_rematch = match->has_players() ? least_results_time : 0;
  state_ = InResults{std::move(match), ticks_before_rematch};
  roster_.unready_players();
  roster_.clear_bench();
  fill_seats();
  mark_changed();
}

void Room::return_to_lobby() {
  end_game();
  state_ = InLobby{};
  relay_ = {};
  deal_game();
  mark_changed();
}

// Snapshots.

Match* Room::shown_match() const {
  return std::visit(Overloaded{[](const InLobby&) -> Match* { return nullptr; },
                               [](const auto& with_match) { return with_match.match.get(); }},
                    state_);
}

std::uint32_t Room::game_tick() const {
  const Match* match = shown_match();
  return match != nullptr ? match->state().tick : 0;
}

protocol::Snapshot Room::bare_snapshot(const Member& member) const {
  const Match* match = shown_match();
  const int starts_in = std::visit(
      Overloaded{[](const InGame& game) { return game.pacing.starts_in(); },
                 [](const auto& between_games) { return between_games.lobby.starts_in(); }},
      state_);
  const bool lacks_chat = member.client.knows_evenings() && member.chat_fetched != chat_.newest();
  return {.room_revision = revision_,
          .game_id = match != nullptr ? match->id() : 0,
          .starts_in = static_cast<std::uint16_t>(starts_in),
          .spectators = static_cast<std::uint16_t>(std::min(roster_.spectators(), 0xFFFF)),
          .seat = member.seat,
          .paused = has_game() && !is_running(),
          .score_on_leaving = member.is_seated() ? std::nullopt : member.score_on_leaving,
          .chat = lacks_chat ? chat_.newest() : 0};
}

protocol::Snapshot Room::whole_snapshot(const Member& member) {
  protocol::Snapshot snapshot = bare_snapshot(member);
  if (Match* match = shown_match()) snapshot.state = match->encoded_state();
  return snapshot;
}

protocol::Snapshot Room::take_turn_stream(const Member& player, protocol::Time now) {
  protocol::Snapshot snapshot = bare_snapshot(player);
  relay_.write_to(snapshot, *shown_match(), player, now);
  return snapshot;
}

}  // namespace pacman::server
