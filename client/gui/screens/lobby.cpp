#include "client/gui/screens/lobby.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/view/hud.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float player_height = 12;
constexpr float invitation_height = 27;
constexpr float status_height = 15;
constexpr float big_score_height = 28;

const protocol::Player* player_at(const client::RoomView& room, int seat) {
  for (const protocol::Player& player : room.info.players) {
    if (player.seat == seat) return &player;
  }
  return nullptr;
}

// A seat may have changed hands since the game ended.
bool is_own(const client::RoomView& room, const protocol::Standing& standing) {
  const protocol::Player* player = player_at(room, room.seat);
  return player != nullptr && standing.seat == room.seat && standing.name == player->name;
}

// Enter says ready, or asks for a seat if there is none to be ready in.
void add_ready_rows(Context& context, const std::string& label, std::vector<Item>& rows) {
  const client::RoomView& room = *context.controller()->room();
  const protocol::Player* own = player_at(room, room.seat);
  if (own == nullptr) {
    rows.push_back(seat_row(context).with_id("first"));
    return;
  }
  const auto toggle = [&context, ready = own->ready] {
    context.controller()->session()->request(client::request::SetReady{!ready});
  };
  rows.push_back(button(own->ready ? "Not ready" : label, toggle).with_id("first"));
  if (!context.controller()->alone()) rows.push_back(seat_row(context));
}

std::string status_of(const client::RoomView& room) {
  const auto& players = room.info.players;
  const auto ready = std::count_if(players.begin(), players.end(),
                                   [](const protocol::Player& player) { return player.ready; });
  std::string status = std::to_string(ready) + " of " + std::to_string(players.size()) + " ready";
  if (players.empty()) status = "Waiting for players";
  if (room.starts_in_ticks > 0) {
    status += " · starts in " + std::to_string(room.starts_in_ticks / ticks_per_second + 1);
  } else if (room.info.summary.spectators > 0) {
    status += " · " + std::to_string(room.info.summary.spectators) + " watching";
  }
  return status;
}

void draw_status(Canvas& canvas, Rect area, const std::string& status) {
  const float unit = canvas.unit();
  draw_text(canvas, status, {area.centre().x, area.bottom() - (status_height - 2) * unit},
            {ink::quiet, Face::text, Align::centre, 0, area.width});
  canvas.rectangle({area.x, area.bottom() - 3 * unit, area.width, std::ceil(unit / 2)}, ink::rule);
}

// A name on the left, and `detail` on the right. Returns where the icon goes.
Vec draw_player(Canvas& canvas, Rect row, const std::string& name, Colour colour, bool own,
                const std::string& detail, const TextStyle& detail_style) {
  const float unit = canvas.unit();
  if (own) canvas.rounded_rectangle(row, 3 * unit, faded(colour, 0.14F));
  const float top = row.y + 2 * unit;
  const float used = draw_text(canvas, detail, {row.right() - 4 * unit, top}, detail_style);
  const float room = row.width - used - (own ? 48 : 23) * unit;
  const float width =
      draw_text(canvas, name, {row.x + 15 * unit, top}, {.shade = colour, .max_width = room});
  if (own) draw_text(canvas, "(you)", {row.x + width + 19 * unit, top}, {ink::quiet});
  return {row.x + 7.5F * unit, row.centre().y};
}

}  // namespace

Page LobbyScreen::page() const {
  const protocol::RoomSummary& room = context_.controller()->room()->info.summary;
  const bool inviting = !context_.controller()->invitation().empty();
  const std::string game = describe_game(room.mode, room.rule_set, room.maze_name);
  return {room.name == protocol::default_room ? "Lobby" : room.name,
          inviting ? game : game + "\n" + std::string(mode_info(room.mode).summary),
          to_float(seat_count(room.mode)) * player_height + status_height +
              (inviting ? invitation_height : 0)};
}

std::vector<Item> LobbyScreen::items() {
  std::vector<Item> rows;
  add_ready_rows(context_, "Ready", rows);
  add_room_rows(context_, rows);
  return rows;
}

void LobbyScreen::draw_header(Canvas& canvas, Rect area) {
  const client::RoomView& room = *context_.controller()->room();
  const ModeInfo& mode = mode_info(room.info.summary.mode);
  const Palette& palette = *context_.look().palette;
  const float unit = canvas.unit();
  Rect row{area.x, area.y, area.width, (player_height - 1) * unit};
  if (const std::string& address = context_.controller()->invitation(); !address.empty()) {
    canvas.rounded_rectangle({area.x, area.y, area.width, 24 * unit}, 4 * unit,
                             faded(ink::info, 0.12F));
    draw_text(canvas, "Friends join at", {area.centre().x, area.y + 3 * unit},
              {ink::quiet, Face::text, Align::centre});
    draw_text(canvas, address, {area.centre().x, area.y + 14 * unit},
              {ink::info, Face::display, Align::centre, 0, area.width});
    row.y += invitation_height * unit;
  }
  for (int seat = 0; seat < mode.seats; ++seat, row.y += player_height * unit) {
    const protocol::Player* player = player_at(room, seat);
    // Where the parts change hands, a seat has no colour of its own.
    const Colour colour =
        player ? palette.seats[mode.people_play_ghosts ? 0 : seat] : lighter(ink::rule, 0.2F);
    const char* vacancy = mode.bots_fill_seats ? "a bot, until someone comes" : "free seat";
    std::string state;
    if (player) state = player->away ? "away" : (player->ready ? "✓ ready" : "not ready");
    const Vec icon =
        draw_player(canvas, row, player ? player->name : vacancy, colour, seat == room.seat, state,
                    {player && player->ready ? ink::good : ink::quiet, Face::text, Align::right});
    draw_pacman(Pen(canvas, icon, 0.7F * unit), colour, {1, 0}, player ? 0.8F : 0);
  }
  draw_status(canvas, area, status_of(room));
}

void ResultsScreen::update() {
  // Our own server may write the replay from another thread, so it may take a moment to be whole.
  const GameState* last = context_.controller()->session()->view().confirmed;
  if (!replay_ && !context_.controller()->remote_server() && last != nullptr &&
      searches_left_ > 0 && context_.now() >= next_search_) {
    replay_ = find_replay_of(context_.platform().storage, *last);
    next_search_ = context_.now() + 0.1 * (21 - searches_left_--);
  }
  MenuScreen::update();
}

Page ResultsScreen::page() const {
  const client::RoomView& room = *context_.controller()->room();
  const protocol::Results& results = room.results;
  Page page{"Game over", "", to_float(results.standings.size()) * player_height + status_height};
  std::string verdict = "Level " + std::to_string(results.level);
  for (const protocol::Standing& standing : results.standings) {
    if (standing.seat == results.winner) {
      page.title = is_own(room, standing) ? "You win!" : "Results";
      verdict = (standing.name.empty() ? "A bot" : standing.name) + " wins";
    }
  }
  page.text = verdict + " · " + clock_text(results.ticks);
  for (const protocol::Standing& standing : results.standings) {
    if (!is_own(room, standing) || standing.high_score_rank == 0) continue;
    page.text += "\n★ You made the high scores: no. " + std::to_string(standing.high_score_rank);
  }
  if (results.standings.size() == 1) page.header_height += big_score_height - player_height;
  if (context_.controller()->alone()) page.header_height -= status_height - 4;
  return page;
}

std::vector<Item> ResultsScreen::items() {
  std::vector<Item> rows;
  add_ready_rows(context_, context_.controller()->alone() ? "Play again" : "Rematch", rows);
  if (replay_) {
    rows.insert(rows.begin() + 1, button("Watch the replay", [this, replay = *replay_] {
                  open_replay(context_, replay);
                }));
  }
  add_room_rows(context_, rows);
  return rows;
}

void ResultsScreen::draw_header(Canvas& canvas, Rect area) {
  const client::RoomView& room = *context_.controller()->room();
  const Scene* last = context_.controller()->game_view().scene();
  const ModeInfo& mode = mode_info(room.info.summary.mode);
  const Palette& palette = *context_.look().palette;
  const float unit = canvas.unit();
  Rect row{area.x, area.y, area.width, (player_height - 1) * unit};
  if (!context_.controller()->alone()) draw_status(canvas, area, status_of(room));
  if (room.results.standings.size() == 1) {
    draw_text(canvas, std::to_string(room.results.standings[0].score),
              {area.centre().x, area.y + 2 * unit},
              {{ink::text, ink::info}, Face::display, Align::centre, 3 * unit, area.width});
    return;
  }
  for (const protocol::Standing& standing : room.results.standings) {
    const int seat = standing.seat;
    const Colour colour = last ? seat_colour(last->state(), seat, palette) : ink::text;
    std::string detail = std::to_string(standing.score);
    if (last && mode.has_rounds) {
      for (int win = 0; win < last->state().seats.at(seat).wins; ++win) detail.insert(0, "★ ");
    }
    const Vec icon = draw_player(
        canvas, row, standing.name.empty() ? "Bot " + std::to_string(seat + 1) : standing.name,
        colour, is_own(room, standing), detail,
        {ink::text, mode.has_rounds ? Face::text : Face::display, Align::right});
    if (seat == room.results.winner) {
      draw_crown(Pen(canvas, icon, unit));
    } else if (last) {
      draw_seat_icon(canvas, last->state(), seat, icon, 0.7F * unit, palette);
    }
    row.y += player_height * unit;
  }
}

}  // namespace pacman::gui
