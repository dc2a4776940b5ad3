#include "client/gui/screens/rooms.hpp"

#include "client/gui/app.hpp"
#include "client/gui/screens/scores.hpp"

namespace pacman::gui {
namespace {

constexpr double seconds_between_lists = 3;

std::string row_id(const protocol::RoomSummary& room) { return "room " + room.name; }

}  // namespace

void RoomsScreen::update() {
  client::Session& session = *app_.visit()->session();
  if (app_.now() >= next_refresh_ && !app_.visit()->reconnecting()) {
    next_refresh_ = app_.now() + seconds_between_lists;
    session.refresh_rooms();
  }
  MenuScreen::update();
  const auto& rooms = session.rooms();
  if (!listed_ && rooms && !rooms->empty()) {
    listed_ = true;
    menu_.focus_on(row_id(rooms->front()));
  }
}

Page RoomsScreen::page() const {
  return {.title = "Rooms", .text = app_.visit()->session()->server_name(), .width = 264};
}

Item RoomsScreen::room_row(const protocol::RoomSummary& room) {
  const auto enter = [this, name = room.name] {
    const client::RoomView* here = app_.visit()->room();
    if (here == nullptr || here->info.summary.name != name) {
      app_.visit()->enter_room({name, purpose_ == "watch"});
      return;
    }
    app_.visit()->session()->want_seat(purpose_ == "play");
    app_.close();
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
  if (const auto& rooms = app_.visit()->session()->rooms()) {
    for (const protocol::RoomSummary& room : *rooms) rows.push_back(room_row(room));
  } else {
    rows.push_back(note("Asking for the rooms…"));
  }
  rows.push_back(heading(""));
  rows.push_back(button("New room", [this] { app_.open<NewRoomScreen>(); }));
  rows.push_back(button("High scores", [this] { app_.open<ScoresScreen>(); }));
  rows.push_back(back_button());
  return rows;
}

void RoomsScreen::back() {
  if (app_.visit()->room() != nullptr) {
    app_.close();
  } else {
    app_.leave();
  }
}

void NewRoomScreen::create() {
  const std::optional name = protocol::clean_name(room_);
  const auto& rooms = app_.visit()->session()->rooms();
  const auto same = [&](const protocol::RoomSummary& room) {
    return protocol::comparable_name(room.name) == protocol::comparable_name(name.value_or(""));
  };
  if (name && !(rooms && std::any_of(rooms->begin(), rooms->end(), same))) {
    app_.visit()->enter_room({*name, false, picker_.game()});
    return;
  }
  app_.notify(name ? "There is a room of that name already." : "Give the room a name.");
  menu_.focus_on("Name");
}

std::vector<Item> NewRoomScreen::items() {
  std::vector<Item> rows = picker_.items();
  rows.insert(rows.begin(), field("Name", room_, protocol::max_name_length)
                                .with_help("What your friends will see in the list."));
  rows.push_back(button("Create", [this] { create(); }));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
