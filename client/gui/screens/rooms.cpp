#include "client/gui/screens/rooms.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/scores.hpp"

namespace pacman::gui {
namespace {

constexpr double seconds_between_lists = 3;

std::string row_id(const protocol::RoomSummary& room) { return "room " + room.name; }

}  // namespace

void RoomsScreen::update() {
  client::Session& session = *context_.controller()->session();
  if (context_.now() >= next_refresh_ && !context_.controller()->reconnecting()) {
    next_refresh_ = context_.now() + seconds_between_lists;
    session.request(client::request::ListRooms{});
  }
  MenuScreen::update();
  const auto& rooms = session.view().rooms;
  if (!listed_ && rooms && !rooms->empty()) {
    listed_ = true;
    menu_.focus_on(row_id(rooms->front()));
  }
}

Page RoomsScreen::page() const {
  return {
      .title = "Rooms", .text = context_.controller()->session()->view().server_name, .width = 264};
}

Item RoomsScreen::room_row(const protocol::RoomSummary& room) {
  const auto enter = [this, name = room.name] {
    const client::RoomView* here = context_.controller()->room();
    if (here == nullptr || here->info.summary.name != name) {
      context_.controller()->enter_room({name, purpose_ == "watch"});
      return;
    }
    context_.controller()->session()->request(client::request::WantSeat{purpose_ == "play"});
    context_.close_to_room();
  };
  const bool playing = room.stage == protocol::Stage::playing;
  return button(room.name, enter)
      .with_id(row_id(room))
      .with_value(std::string(name_of(room.mode)) + "  " + std::to_string(room.players) + "/" +
                  std::to_string(seat_count(room.mode)))
      .with_help(describe_game(room.mode, room.rule_set, room.maze_name) + "\n" +
                 (playing ? "Playing now" : "In the lobby") + " · " +
                 std::to_string(room.spectators) + " watching");
}

std::vector<Item> RoomsScreen::items() {
  std::vector<Item> rows{choice("I want to", purpose_, {"play", "watch"})
                             .with_help("In a full room you watch until a seat is free.")};
  if (const auto& rooms = context_.controller()->session()->view().rooms) {
    for (const protocol::RoomSummary& room : *rooms) rows.push_back(room_row(room));
  } else {
    rows.push_back(note("Asking for the rooms…"));
  }
  rows.push_back(heading(""));
  rows.push_back(button("New room", [this] { context_.open<NewRoomScreen>(); }));
  rows.push_back(button("High scores", [this] { context_.open<ScoresScreen>(); }));
  rows.push_back(back_button());
  return rows;
}

void RoomsScreen::back() {
  if (context_.controller()->room() != nullptr) {
    context_.close();
  } else {
    context_.leave();
  }
}

NewRoomScreen::NewRoomScreen(Context& context)
    : MenuScreen(context), picker_(context, context.settings().game) {
  context.controller()->request(client::request::ListRooms{});
}

std::string NewRoomScreen::usual_name() const {
  const std::string& owner = context_.controller()->company().names().front();
  return protocol::clean_name(owner + "'s room").value_or(owner);
}

void NewRoomScreen::create() {
  SessionController& controller = *context_.controller();
  const std::optional name = protocol::clean_name(room_.empty() ? usual_name() : room_);
  const auto& rooms = controller.session()->view().rooms;
  const auto same = [&](const protocol::RoomSummary& room) {
    return protocol::comparable_name(room.name) == protocol::comparable_name(name.value_or(""));
  };
  if (!name || (rooms && std::any_of(rooms->begin(), rooms->end(), same))) {
    context_.notify(name ? "There is a room of that name already." : "Give the room a name.");
    menu_.focus_on("Name");
    return;
  }
  const protocol::GamePlan game = picker_.plan();
  const bool plain =
      protocol::is_builtin_maze(game.maze_name) && is_standard(game.mode, 1, game.options);
  if (!plain && !controller.features().evenings)
    context_.notify("This server is too old for options and maze files, so they are left out.");
  controller.create_room(*name, game, unlisted_);
}

std::vector<Item> NewRoomScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.insert(rows.begin(),
              text_field("Name", room_, protocol::max_name_length).with_placeholder(usual_name()));
  if (context_.controller()->features().evenings)
    rows.insert(rows.begin() + 1, unlisted_row(unlisted_, [this] { unlisted_ = !unlisted_; }));
  rows.push_back(button("Create", [this] { create(); }));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
