#include "client/gui/screens/lobby.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/invite.hpp"
#include "client/gui/screens/people.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float card_height = 86;
constexpr float crowd_height = 110;

RosterLine line_for(const protocol::Player& player, const Visit& visit, const Palette& palette) {
  const client::RoomView& room = *visit.room();
  RosterLine line{.name = player.name,
                  .colour = person_colour(palette, player.colour.value_or(player.seat)),
                  .own = visit.party().includes(player.person)};
  if (const protocol::Person* person = find_person(room, player.person)) line.wins = person->wins;
  if (player.away) {
    line.detail = tr("away");
  } else if (room.has_owner() && player.person == room.info.owner) {
    line.detail = visit.alone() ? Sentence() : tr("owner");
  } else if (player.ready) {
    line.detail = tr("✓ ready");
    line.detail_colour = ink::good;
  } else {
    line.detail = tr("not ready");
  }
  return line;
}

}  // namespace

float LobbyScreen::roster_height() const {
  const client::RoomView& room = *context_.visit()->room();
  if (is_crowd()) return crowd_height;
  const int lines =
      std::max(seat_count(room.game.mode), static_cast<int>(room.info.players.size()));
  return to_float(lines) * roster_line_height +
         (describe_queue(room).empty() ? 3 : 4) * remark_height;
}

Page LobbyScreen::page() const {
  const Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  Sentence game =
      describe_game(mode_label(room.game.mode), room.game.rule_set, room.game.maze_name);
  add_part(game, describe_options(room.game, static_cast<int>(room.info.players.size())));
  if (room.is_unlisted()) add_part(game, tr("unlisted"));
  // The owner read this while picking it.
  if (!room.is_ours()) game = Sentence::join("\n", {game, mode_help(room.game.mode)});
  return room_page(room.info.name == protocol::default_room ? tr("Lobby") : room.info.name, game,
                   roster_height() + (visit.alone() ? 0 : card_height));
}

std::vector<RosterLine> LobbyScreen::seats() const {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  const protocol::GameChoice& game = room.game;
  const int seats = seat_count(game.mode);
  std::vector<RosterLine> lines;
  for (const protocol::Player& player : room.info.players) {
    lines.push_back(line_for(player, visit, *context_.look().palette));
    lines.back().note = own_note(context_, player.person);
  }
  for (int bots = bot_count(game.mode, game.options, static_cast<int>(lines.size()));
       std::ssize(lines) < seats; --bots) {
    lines.push_back({bots > 0 ? tr("a bot") : tr("free seat"), lighter(ink::rule, 0.2F),
                     bots > 0 ? RosterLine::Icon::pacman : RosterLine::Icon::vacancy});
  }
  return lines;
}

void LobbyScreen::draw_side(Canvas& canvas, Rect area) {
  const client::RoomView& room = *context_.visit()->room();
  const float unit = canvas.unit();
  // In a crowd the code is on the owner's screen, and a guest's phone has better things to show.
  if (!is_crowd() || room.is_ours() || !context_.by_touch())
    draw_invitation(canvas, area, invitation_of(*context_.visit()), roster_height());

  std::vector<RosterLine> lines = seats();
  if (room.info.players.size() > max_seats) {
    draw_remark(canvas, area, tr_n("{n} player", "{n} players", lines.size()), ink::accent);
    // The newest come first, so that each sees their name arrive.
    std::ranges::reverse(lines);
    const auto others = std::stable_partition(lines.begin(), lines.end(),
                                              [](const RosterLine& line) { return line.own; });
    draw_roster(canvas, area, {lines.begin(), others});
    const float height = std::max(0.F, area.height - 2 * remark_height * unit);
    draw_crowd(canvas, {area.x, area.y, area.width, height}, {others, lines.end()});
    take_top(area, height);
  } else {
    draw_roster(canvas, area, lines);
  }
  draw_remark(canvas, area, describe_queue(room), ink::accent);
  if (!context_.visit()->alone()) draw_remark(canvas, area, status_of(room), ink::text);
  draw_remark(canvas, area, list_watchers(room));
  if (!is_crowd()) draw_remark(canvas, area, hint_to_join(), ink::info);
}

}  // namespace pacman::gui
