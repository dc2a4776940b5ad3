#include "client/gui/screens/room_screen.hpp"

#include "client/gui/screens/broadcast.hpp"
#include "client/gui/screens/change_game.hpp"
#include "client/gui/screens/chat.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/invite.hpp"
#include "client/gui/screens/people.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/scores.hpp"
#include "client/gui/screens/settings.hpp"
#include "client/gui/screens/sharing.hpp"
#include "client/gui/screens/table.hpp"
#include "protocol/daily.hpp"

namespace pacman::gui {
namespace {

Item invite_row(Context& context) {
  return context.navigator().row_to<InviteScreen>("invite_friends", tr("Invite friends"));
}

}  // namespace

void RoomScreen::update() {
  const std::vector<std::uint8_t>& replay = context_.visit()->last_replay();
  if (!replay.empty() && std::exchange(wants_replay_, false))
    open_replay(context_, {replay.begin(), replay.end()});
  MenuScreen::update();
}

void RoomScreen::handle(const Input& input) {
  if (welcome(input)) return;
  if (input.command == Command::chat && !context_.visit()->alone()) {
    navigator_.open<ChatScreen>();
  } else {
    if (input.command != Command::none) wants_replay_ = false;
    MenuScreen::handle(input);
  }
}

bool RoomScreen::welcome(const Input& input) {
  client::Party& party = context_.visit()->party();
  if (context_.visit()->room()->info.is_lone) return false;
  // Somebody who has played alone moves through the menu with whatever is at hand.
  if (context_.visit()->solo() && context_.visit()->step() == Visit::Step::results) return false;
  if (!asks_to_join(input) || context_.visit()->sofa().holder_of(input.device)) return false;
  if (context_.visit()->sofa().awaits(input.device)) {
    context_.visit()->sofa().hand_out(input.device);
  } else if (!party.is_full()) {
    seat_newcomer(context_, input.device);
  } else {
    return false;
  }
  return true;
}

Sentence RoomScreen::hint_to_join() const {
  client::Party& party = context_.visit()->party();
  if (party.is_full() || context_.by_touch() || context_.visit()->room()->info.is_lone) return {};
  if (!context_.visit()->sofa().holder_of({Device::Kind::arrows}))
    return tr("Add a player: arrows or a pad");
  if (!context_.visit()->sofa().holder_of({Device::Kind::bound_keys}))
    return tr("Add a player: {keys} or a pad", steering_keys(context_));
  return tr("Add a player: a pad's button");
}

Page RoomScreen::room_page(Sentence title, Sentence text, float side_height) const {
  const bool chats = !context_.visit()->alone();
  return {.title = std::move(title),
          .text = std::move(text),
          .header_height = chats ? 26.F : 0,
          .width = is_crowd() ? 150.F : 170,
          .header_spare = chats ? 50.F : 0,
          .side = {is_crowd() ? 330.F
                   : chats    ? 250.F
                              : 200,
                   side_height}};
}

bool RoomScreen::is_crowd() const {
  const Visit& visit = *context_.visit();
  return visit.room()->info.players.size() > max_seats || invitation_for_projector(visit);
}

void RoomScreen::draw_invitation(Canvas& canvas, Rect& area,
                                 const std::optional<Invitation>& invitation, float kept) {
  constexpr float gap = 4;
  const float unit = canvas.unit();
  if (!invitation) return;
  if (is_crowd() && area.width >= 280 * unit) {
    const float width = std::floor(0.42F * area.width);
    const CompactScale compact_scale(canvas);
    card_.draw(canvas, {area.x, area.y, width, area.height}, *invitation);
    area = {area.x + width + gap * unit, area.y, area.width - width - gap * unit, area.height};
  } else if (const float height = area.height - (kept + gap) * unit; height >= 20 * unit) {
    card_.draw(canvas, {area.x, area.y, area.width, height}, *invitation);
    take_top(area, height + gap * unit);
  }
}

void RoomScreen::draw_header(Canvas& canvas, Rect area) {
  draw_chat(canvas, area, context_.visit()->chat(), *context_.look().palette);
}

Item RoomScreen::first_row(const Sentence& start, const Sentence& ready) {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  if (room.is_ours()) {
    // The server may first leave the results up for the others to read.
    return button("start", start,
                  [this] {
                    is_starting_ = true;
                    start_next_game(context_);
                  })
        .with_value(is_starting_ && !room.info.players.empty() ? std::string("…") : "");
  }
  // The first person may be watching while the others play.
  const client::RoomView* seated = visit.party().shown().view().room;
  const protocol::Player* own = room.player(seated != nullptr ? seated->you : room.you);
  if (own == nullptr) return seat_row(context_);
  return button("ready", own->ready ? tr("Not ready") : ready, [&visit, ready = own->ready] {
    visit.request(protocol::SetReady{.ready = !ready});
  });
}

std::vector<Item> RoomScreen::room_rows(const Sentence& start, const Sentence& ready) {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  std::vector<Item> rows{first_row(start, ready)};
  const protocol::Day today = protocol::day_at(navigator_.present_time());
  if (visit.solo() && protocol::daily_of(room.game).value_or(today) != today) {
    rows.insert(rows.begin(), button("today", tr("Today's daily"), [this, today] {
                  navigator_.play(protocol::plan_builtin(protocol::daily_game(today)).value());
                }));
    rows[1].help = tr("A past day counts for no streak and no server's table.");
  }
  add_take_back_row(context_, rows);
  const Mode mode = room.game.mode;
  const bool has_table = has_points(room.info.people);
  if (room.is_ours() && has_table && std::ssize(room.info.players) > most_players(mode)) {
    rows.push_back(button("final", tr("Play the final"), [this] {
                     start_next_game(context_, true);
                   }).with_value(tr("top {count}", seat_count(mode))));
  }
  if (has_table || room.results.standings.size() > max_seats)
    rows.push_back(
        navigator_.row_to<TableScreen>("table", has_table ? tr("Table") : tr("All places")));
  if (!visit.last_replay().empty() || visit.session()->view().awaits_replay) {
    rows.push_back(button("watch_the_replay", tr("Watch the replay"), [this] {
                     wants_replay_ = true;
                   }).with_value(wants_replay_ ? std::string("…") : ""));
  }
  if (visit.solo() && !visit.last_replay().empty()) {
    rows.push_back(button(
        "copy_run", protocol::daily_of(room.game) ? tr("Copy your result") : tr("Copy as a link"),
        [this, &visit] {
          const std::vector<std::uint8_t>& file = visit.last_replay();
          context_.attempt([&] {
            copy_run(context_, {file.begin(), file.end()},
                     protocol::seat_of_player(protocol::RoundReplay(file), visit.session()->name())
                         .game);
          });
        }));
  }
  if (room.is_ours())
    rows.push_back(navigator_.row_to<ChangeGameScreen>("change_game", tr("Change game")));
  // Once the games have begun, most who will come are there.
  const bool gathering = room.is_ours() && room.results.standings.empty();
  if (const std::optional invitation = invitation_of(*context_.visit()); invitation && gathering) {
    rows.push_back(copy_link_row(context_, invitation->link));
    rows.push_back(invite_row(context_));
    // Somebody at a projector runs the room without playing.
    if (is_crowd() || has_own_mazes(mode)) rows.push_back(seat_row(context_));
  }
  if (!visit.alone()) rows.push_back(navigator_.row_to<ChatScreen>("chat", tr("Chat")));
  if (!room.info.is_lone) {
    rows.push_back(navigator_.row_to<PeopleScreen>("people", tr("People"))
                       .with_value(context_.has_name() ? Sentence() : tr("your name")));
  }
  rows.push_back(navigator_.row_to<MoreScreen>("more", tr("More")));
  rows.push_back(leave_row(context_));
  return rows;
}

std::vector<Item> MoreScreen::items() {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  std::vector<Item> rows;
  if (!visit.alone()) {
    if (visit.step() != Visit::Step::game)
      rows.push_back(closing_first(context_, seat_row(context_)));
    rows.push_back(invite_row(context_));
    if (room.is_ours() && room.info.name != protocol::default_room) {
      rows.push_back(unlisted_row(room.is_unlisted(), [&visit, now = room.is_unlisted()] {
        visit.request(protocol::SetUnlisted{.unlisted = !now});
      }));
    }
    // A host has a room already, and would leave their guests behind in it.
    if (visit.local_server() == nullptr) {
      rows.push_back(
          navigator_.row_to<NewRoomScreen>("new_room", tr("New room"))
              .with_help(tr("A room of your own on this server, where you pick the games.")));
    }
    rows.push_back(navigator_.row_to<RoomsScreen>("other_rooms", tr("Other rooms")));
    if (!room.wants_seat) {
      rows.push_back(button("broadcast_view", tr("Broadcast view"), [this] {
                       navigator_.close_to_room();
                       navigator_.open<BroadcastScreen>();
                     }).with_help(tr("For a projector or a stream. Escape ends it.")));
    }
  }
  add_keep_maze_row(context_, {room.game, room.maze}, rows);
  rows.push_back(navigator_.row_to<ScoresScreen>("high_scores", tr("High scores")));
  rows.push_back(navigator_.row_to<SettingsScreen>("settings", tr("Settings")));
  if (room.is_ours() && !visit.solo()) {
    rows.push_back(button("close_the_room", tr("Close the room"), [this] {
                     navigator_.open<CloseRoomScreen>();
                   }).with_help(tr("Ends it for everybody, and shows the final standings.")));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
