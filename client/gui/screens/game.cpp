#include "client/gui/screens/game.hpp"

#include "client/gui/app.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/settings.hpp"

namespace pacman::gui {
namespace {

Direction direction_of(Command command) {
  switch (command) {
    case Command::up: return Direction::up;
    case Command::left: return Direction::left;
    case Command::down: return Direction::down;
    case Command::right: return Direction::right;
    default: return Direction::none;
  }
}

bool plays_alone(const client::RoomView& room) {
  return room.seat != protocol::unseated && room.info.players.size() == 1;
}

void steer(client::Session& session, int seat, const Input& input) {
  const Direction way = direction_of(input.command);
  const bool from_wheel = input.key.empty() && !input.from_gamepad;
  if (way == Direction::none || from_wheel) return;
  // A key that is held counts again only once a new life has cleared its turn.
  const GameState* state = session.present_state();
  if (input.repeat && (state == nullptr || state->seats.at(seat).turn == way)) return;
  session.press(way);
}

}  // namespace

void GameScreen::handle(const Input& input) {
  client::Session& session = *app_.visit()->session();
  const int seat = app_.visit()->room()->seat;
  if (seat != protocol::unseated) steer(session, seat, input);
  if (input.repeat) return;
  if (input.command == Command::back || input.command == Command::pause) app_.open<PauseScreen>();
  if (input.command == Command::confirm && seat == protocol::unseated) session.want_seat(true);
}

void GameScreen::look_away() {
  if (app_.visit()->alone()) app_.open<PauseScreen>();
}

void GameScreen::draw(Canvas& canvas) {
  Visit& visit = *app_.visit();
  std::optional<Banner> banner;
  if (visit.room()->paused) banner = Banner{"Paused", ink::info};
  if (visit.reconnecting()) banner = Banner{"Reconnecting", ink::bad, "Esc for the menu"};
  visit.view().draw(canvas, canvas.bounds(), app_.look(), banner);
}

PauseScreen::PauseScreen(App& app) : MenuScreen(app) {
  if (plays_alone(*app.visit()->room())) app.visit()->session()->set_paused(true);
}

void PauseScreen::handle(const Input& input) {
  if (input.command == Command::pause && !input.repeat) {
    back();
  } else {
    MenuScreen::handle(input);
  }
}

Page PauseScreen::page() const {
  const Visit& visit = *app_.visit();
  const bool paused = plays_alone(*visit.room());
  std::string text = paused ? "" : "The game goes on.";
  if (!visit.invitation().empty()) {
    text += (paused ? "Friends join at " : "\nFriends join at ") + visit.invitation();
  }
  return {.title = paused ? "Paused" : "Menu", .text = text, .width = 190};
}

std::vector<Item> PauseScreen::items() {
  const Keys& keys = app_.settings().keys;
  std::vector<Item> rows{back_button("Resume").with_help(
      keys.key_for(Command::targets) + ": targets · " + keys.key_for(Command::network) +
      ": graphs · " + keys.key_for(Command::mute) + ": mute\nF11: fullscreen · F12: screenshot")};
  if (!app_.visit()->alone()) {
    Item seat = seat_row(app_);
    seat.activate = [this, change = seat.activate] {
      back();
      change();
    };
    rows.push_back(seat);
  }
  rows.push_back(button("Settings", [this] { app_.open<SettingsScreen>(); }));
  add_room_rows(app_, rows);
  return rows;
}

void PauseScreen::back() {
  if (plays_alone(*app_.visit()->room())) app_.visit()->session()->set_paused(false);
  app_.close();
}

}  // namespace pacman::gui
