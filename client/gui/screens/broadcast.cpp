#include "client/gui/screens/broadcast.hpp"

#include <utility>

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/invite.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/table.hpp"

namespace pacman::gui {
namespace {

using Part = Programme::Part;

StandingsBoard results_board(const client::RoomView& room, const Palette& palette) {
  const protocol::Results& results = room.results;
  StandingsBoard board{.title = tr("Results"), .detail = mode_info(room.game.mode).title};
  for (const protocol::Standing& standing : results.standings) {
    if (standing.seat == results.winner)
      board.title = tr("{name} wins!", name_in(results, standing));
    board.rows.push_back(
        {standing.place, name_in(results, standing), colour_of(standing.colour, palette),
         standing.rounds ? "★" + std::to_string(*standing.rounds) : std::to_string(standing.score),
         standing.seat == results.winner});
  }
  return board;
}

StandingsBoard table_board(const Context& context, const client::RoomView& room) {
  StandingsBoard board{.title = tr("Table"), .detail = mode_info(room.game.mode).title};
  for (const RosterLine& line : table_lines(context, room.info.people))
    board.rows.push_back({line.place, line.name, line.colour, line.detail});
  return board;
}

StandingsBoard lobby_board(const client::RoomView& room, const Palette& palette) {
  StandingsBoard board{
      .title = mode_info(room.game.mode).title,
      .detail = room.info.players.empty() ? tr("Waiting for players") : mode_help(room.game.mode)};
  for (const protocol::Player& player : room.info.players)
    board.rows.push_back({.name = player.name, .colour = colour_of(player.colour, palette)});
  return board;
}

void draw_slow_replay_label(Canvas& canvas, Rect maze) {
  const float unit = canvas.unit();
  const TextStyle style{ink::night, Face::display, Align::centre, unit, maze.width};
  const float width = text_width(canvas, tr("Slow replay"), style) + 10 * unit;
  canvas.rounded_outline(maze, 3 * unit, unit, ink::accent);
  canvas.rounded_rectangle({maze.centre().x - width / 2, maze.y - 3 * unit, width, 11 * unit},
                           3 * unit, ink::accent);
  draw_text(canvas, tr("Slow replay"), {maze.centre().x, maze.y - unit}, style);
}

}  // namespace

BroadcastScreen::BroadcastScreen(Context& context) : Screen(context), updated_(context.now()) {}

Sentence BroadcastScreen::focus() const {
  if (programme_.part() == Part::slow_replay) return tr("Slow replay");
  return programme_.part() == Part::round || shows_live_view_ ? tr("Live") : Sentence();
}

bool BroadcastScreen::roams() const {
  const protocol::Link* link = context_.visit()->followed_link();
  return link != nullptr && link->tv && link->room.empty();
}

// It stays with a game that is being played, to its end.
void BroadcastScreen::look_for_a_better_room() {
  constexpr double seconds_between_searches = 5;
  Visit& visit = *context_.visit();
  const bool is_busy = programme_.part() != Part::interval || visit.session()->view().awaits_reply;
  if (is_busy && !(visit.room() != nullptr && visit.room()->paused))
    next_search_ = context_.now() + seconds_between_searches;
  if (context_.now() < next_search_) return;
  next_search_ = context_.now() + seconds_between_searches;
  visit.request(protocol::Join{.spectate = true, .pick = protocol::Pick::best, .quietly = true});
}

void BroadcastScreen::update() {
  Visit& visit = *context_.visit();
  const client::RoomView* room = visit.room();
  if (roams()) look_for_a_better_room();
  if (room == nullptr) return;
  const std::optional recording = visit.live_recording();
  shows_live_view_ = visit.step() == Visit::Step::game && recording && *recording == nullptr;
  programme_.advance(context_.now() - std::exchange(updated_, context_.now()),
                     shows_live_view_ ? 0 : room->info.game_id, recording.value_or(nullptr));
  if (std::exchange(cuts_, programme_.cuts()) != programme_.cuts()) {
    view_.cut();
    context_.mixer().stop_game_sounds();
  }
  if (programme_.part() != Part::interval) present();
}

void BroadcastScreen::present() {
  const bool is_live = programme_.part() == Part::round;
  const Tape& tape = programme_.tape();
  shows_all_ = is_live && tape.size() > 1 &&
               programme_.position() < first_tick_of_play + 2 * ticks_per_second;
  if (shows_all_) overview_.present(tape, programme_.position(), is_live);
  Scene scene = tape.scene_at(programme_.game(), programme_.position());
  scene.is_live = is_live;
  scene.always_shows_names = true;
  const bool audible = is_live && !context_.visit()->room()->paused;
  if (!audible) context_.mixer().stop_game_sounds();
  view_.present(std::move(scene), audible ? &context_.mixer() : nullptr);
}

void BroadcastScreen::handle(const Input& input) {
  const client::RoomView* room = context_.visit()->room();
  if (input.repeat) return;
  if (input.command == Command::back) {
    context_.mixer().stop_game_sounds();
    navigator_.close();
  } else if (input.command == Command::confirm && room != nullptr && room->is_ours()) {
    context_.visit()->request(protocol::StartGame{});
  }
}

StandingsBoard BroadcastScreen::board_for_round(const Scene& scene) const {
  StandingsBoard board = standings_of(scene, *context_.look().palette);
  board.title = mode_info(scene.state().mode).title;
  if (!scene.field && !shows_live_view_ && programme_.tape().size() > 1) {
    board.detail = Sentence::join(
        "\n", {tr("Heat {number} of {heats}", programme_.game() + 1, programme_.tape().size()),
               board.detail});
  }
  return board;
}

void BroadcastScreen::draw_interval(Canvas& canvas, Rect picture, Rect side) {
  const Visit& visit = *context_.visit();
  const client::RoomView* room = visit.room();
  if (room == nullptr) return;
  const Palette& palette = *context_.look().palette;
  const bool has_results =
      !room->results.standings.empty() && room->info.stage != protocol::Stage::lobby;
  draw_standings_board(canvas, side,
                       !has_results              ? lobby_board(*room, palette)
                       : room->results.heats > 1 ? table_board(context_, *room)
                                                 : results_board(*room, palette));
  std::optional invitation = invitation_of(visit);
  if (!invitation) return;
  // Its rooms come and go, so it invites to the front door.
  if (roams()) invitation->link = {invitation->link.server, invitation->link.page};
  card_.draw(canvas, picture, *invitation);
}

void BroadcastScreen::draw(Canvas& canvas) {
  const float gap = 6 * canvas.unit();
  const Rect whole = canvas.bounds().inset(gap / 2);
  Rect picture = whole;
  Rect side = whole;
  if (whole.width > whole.height) {
    picture.width = std::floor(std::min(whole.height * 0.92F, whole.width * 0.58F));
    side = {picture.right() + gap, whole.y + gap, whole.width - picture.width - 1.5F * gap,
            whole.height - gap};
  } else {
    picture.height = std::floor(std::min(whole.width * 1.12F, whole.height * 0.62F));
    side = {whole.x, picture.bottom() + gap, whole.width, whole.height - picture.height - gap};
  }

  Visit& visit = *context_.visit();
  GameView& view = shows_live_view_ ? visit.game_view() : view_;
  if (view.scene() == nullptr || (programme_.part() == Part::interval && !shows_live_view_))
    return draw_interval(canvas, picture, side);
  if (shows_all_ && !shows_live_view_) return overview_.draw(canvas, whole, context_.look());

  std::optional<Banner> banner;
  if (programme_.part() == Part::slow_replay) {
    banner.emplace();
  } else if (visit.reconnecting()) {
    banner = {tr("Reconnecting"), ink::bad};
  } else if (visit.room() != nullptr && visit.room()->paused) {
    banner = {tr("Paused"), ink::info};
  }
  const Rect maze = view.draw_maze(canvas, picture, context_.look(), banner);
  if (programme_.part() == Part::slow_replay) draw_slow_replay_label(canvas, maze);
  draw_standings_board(canvas, side, board_for_round(*view.scene()));
}

}  // namespace pacman::gui
