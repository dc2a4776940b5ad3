#include "client/gui/screens/rooms.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/daily.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/play.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/scores.hpp"
#include "protocol/sentences.hpp"

namespace pacman::gui {
namespace {

constexpr double seconds_between_lists = 3;

std::string row_id(const protocol::RoomSummary& room) { return "room " + room.name; }

Sentence describe_leaders(const protocol::RoomSummary& room) {
  std::vector<Sentence> leaders;
  leaders.reserve(room.leaders.size());
  for (const protocol::Standing& leader : room.leaders) {
    leaders.push_back(room.stage == protocol::Stage::playing
                          ? Sentence::join(" ", {leader.name, leader.score})
                          : leader.name);
  }
  return Sentence::join(" · ", leaders);
}

}  // namespace

void RoomsScreen::update() {
  client::Session& session = *context_.visit()->session();
  if (context_.now() >= next_refresh_ && !context_.visit()->reconnecting()) {
    next_refresh_ = context_.now() + seconds_between_lists;
    session.request(protocol::ListRooms{});
  }
  MenuScreen::update();
  const auto& rooms = session.view().rooms;
  if (!listed_ && rooms && !rooms->empty() && !is_front_door()) {
    listed_ = true;
    menu_.focus_on(row_id(rooms->front()));
  }
}

bool RoomsScreen::is_front_door() const {
  return context_.visit()->session()->view().server.has_front_door &&
         context_.visit()->room() == nullptr;
}

Page RoomsScreen::page() const {
  const client::SessionView session = context_.visit()->session()->view();
  if (!is_front_door())
    return {.title = tr("Rooms"), .text = session.server.server_name, .width = 264};
  const int people = session.people_in_rooms;
  const Sentence company = people == 0
                               ? tr("Nobody is playing yet.")
                               : tr_n("{n} person is here.", "{n} people are here.", people);
  return {.title = session.server.server_name,
          .text = Sentence::join("\n", {session.server.welcome, company}),
          .width = 264};
}

void RoomsScreen::enter(client::RoomRequest room) {
  room.quietly = true;
  const auto go = [&visit = *context_.visit(), room] { visit.enter_room(room); };
  room.spectate ? go() : navigator_.with_name(go);
}

Item RoomsScreen::room_row(const protocol::RoomSummary& room) {
  const auto choose = [this, name = room.name] {
    const client::RoomView* here = context_.visit()->room();
    if (here == nullptr || here->info.name != name) {
      enter({name, watching_});
      return;
    }
    context_.visit()->session()->request(protocol::WantSeat{.wanted = !watching_});
    navigator_.close_to_room();
  };
  Sentence doing = room.stage == protocol::Stage::playing ? tr("Playing now") : tr("In the lobby");
  add_part(doing, tr_n("{n} watching", "{n} watching", room.spectators));
  const Sentence time_left =
      room.seconds_left ? clock_text(std::min(*room.seconds_left, 5999) * ticks_per_second) : "";
  return button(row_id(room), room.name, choose)
      .with_value(Sentence::join(
          "  ",
          {mode_label(room.mode), tr_n("{n} player", "{n} players", room.players), time_left}))
      .with_help(Sentence::join(
          "\n", {describe_game(mode_label(room.mode), room.rule_set, room.maze_name), doing}));
}

std::vector<Item> RoomsScreen::ways_in() {
  std::vector<Item> rows;
  if (is_front_door()) {
    rows.push_back(button("quick_play", tr("Quick play"), [this] {
                     enter({.pick = protocol::Pick::quick});
                   }).with_help(tr("Play at once, with whoever is here or else with bots.")));
    rows.push_back(button("watch", tr("Watch"), [this] {
                     enter({.spectate = true, .pick = protocol::Pick::best});
                   }).with_help(tr("See the liveliest game.")));
    add_continue_row(context_, rows);
    rows.push_back(button("play_alone", tr("Play alone"), [this] {
      navigator_.with_name([&navigator = navigator_] { navigator.open<PlayScreen>(); });
    }));
    rows.push_back(navigator_.row_to<DailyScreen>("daily", tr("Daily")));
  }
  rows.push_back(button("new_room", tr("New room"), [this] {
                   navigator_.with_name(
                       [&navigator = navigator_] { navigator.open<NewRoomScreen>(); });
                 }).with_help(tr("A room of your own on this server, where you pick the games.")));
  rows.push_back(navigator_.row_to<ScoresScreen>("high_scores", tr("High scores")));
  rows.push_back(back_button(is_front_door() ? tr("Main menu") : tr("Back")));
  return rows;
}

std::vector<Item> RoomsScreen::items() {
  std::vector<Item> rows = ways_in();
  rows.push_back(heading(tr("Rooms")));
  rows.push_back(choice("purpose", tr("I want to"),
                        watching_ ? tr_in("I want to", "watch") : tr_in("I want to", "play"),
                        [this](int) { watching_ = !watching_; })
                     .with_help(tr("In a full room you watch until a seat is free.")));
  const auto& rooms = context_.visit()->session()->view().rooms;
  if (!rooms) {
    rows.push_back(note(tr("Asking for the rooms…")));
    return rows;
  }
  for (const protocol::RoomSummary& room : *rooms) {
    rows.push_back(room_row(room));
    if (!room.leaders.empty()) rows.push_back(note(describe_leaders(room)));
  }
  return rows;
}

void RoomsScreen::back() {
  if (context_.visit()->room() != nullptr) {
    navigator_.close();
  } else {
    navigator_.leave();
  }
}

NewRoomScreen::NewRoomScreen(Context& context)
    : MenuScreen(context), picker_(context, context.settings().game) {}

std::string NewRoomScreen::usual_name() const {
  const std::string& owner = context_.visit()->session()->name();
  return protocol::clean_name(context_.translate(tr("{name}'s room", owner))).value_or(owner);
}

void NewRoomScreen::create() {
  // Whatever is refused, the name is what to change.
  menu_.focus_on("name");
  const std::optional name = protocol::clean_name(room_.empty() ? usual_name() : room_);
  if (!name) return context_.toasts().show(tr("Give the room a name."));
  // The server would let us into its default room, and refuses any other that is taken.
  if (protocol::comparable_name(*name) == protocol::default_room)
    return context_.toasts().show(protocol::sentence_of(protocol::Cause::name_taken));
  picker_.read_file_again();
  const protocol::GamePlan plan = picker_.plan();
  asked_for_ = protocol::comparable_name(*name);
  context_.visit()->enter_room(
      {.name = *name, .game = plan, .own = true, .unlisted = unlisted_, .maze = plan.maze});
}

void NewRoomScreen::update() {
  const client::RoomView* room = context_.visit()->room();
  if (room != nullptr && room->is_ours() &&
      protocol::comparable_name(room->info.name) == asked_for_)
    return navigator_.close_to_room();
  MenuScreen::update();
}

std::vector<Item> NewRoomScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.insert(rows.begin(), text_field("name", tr("Name"), room_, protocol::max_name_length)
                                .with_placeholder(usual_name()));

  rows.insert(rows.begin() + 1, unlisted_row(unlisted_, [this] { unlisted_ = !unlisted_; }));
  rows.push_back(button("create", tr("Create"), [this] { create(); }));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
