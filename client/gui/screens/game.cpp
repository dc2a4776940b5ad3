#include "client/gui/screens/game.hpp"

#include "client/gui/screens/context.hpp"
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
  client::Session& session = *context_.controller()->session();
  const int seat = context_.controller()->room()->seat;
  if (seat != protocol::unseated) steer(session, seat, input);
  if (input.repeat) return;
  if (input.command == Command::back || input.command == Command::pause)
    context_.open<PauseScreen>();
  if (input.command == Command::confirm && seat == protocol::unseated)
    session.request(client::request::WantSeat{true});
}

void GameScreen::look_away() {
  if (context_.controller()->alone()) context_.open<PauseScreen>();
}

void GameScreen::draw(Canvas& canvas) {
  SessionController& controller = *context_.controller();
  std::optional<Banner> banner;
  if (controller.room()->paused) banner = Banner{"Paused", ink::info};
  if (controller.reconnecting()) banner = Banner{"Reconnecting", ink::bad, "Esc for the menu"};
  controller.game_view().draw(canvas, canvas.bounds(), context_.look(), banner);
}

PauseScreen::PauseScreen(Context& context) : MenuScreen(context) {
  if (plays_alone(*context.controller()->room()))
    context.controller()->session()->request(client::request::SetPaused{true});
}

void PauseScreen::handle(const Input& input) {
  if (input.command == Command::pause && !input.repeat) {
    back();
  } else {
    MenuScreen::handle(input);
  }
}

Page PauseScreen::page() const {
  const SessionController& controller = *context_.controller();
  const bool paused = plays_alone(*controller.room());
  std::string text = paused ? "" : "The game goes on.";
  if (!controller.invitation().empty()) {
    text += (paused ? "Friends join at " : "\nFriends join at ") + controller.invitation();
  }
  return {.title = paused ? "Paused" : "Menu", .text = text, .width = 190};
}

std::vector<Item> PauseScreen::items() {
  const Keys& keys = context_.settings().keys;
  std::vector<Item> rows{back_button("Resume").with_help(
      keys.key_for(Command::targets) + ": targets · " + keys.key_for(Command::network) +
      ": graphs · " + keys.key_for(Command::mute) + ": mute\nF11: fullscreen · F12: screenshot")};
  if (!context_.controller()->alone()) {
    Item seat = seat_row(context_);
    seat.activate = [this, change = seat.activate] {
      back();
      change();
    };
    rows.push_back(seat);
  }
  rows.push_back(button("Settings", [this] { context_.open<SettingsScreen>(); }));
  add_room_rows(context_, rows);
  return rows;
}

void PauseScreen::back() {
  if (plays_alone(*context_.controller()->room()))
    context_.controller()->session()->request(client::request::SetPaused{false});
  context_.close();
}

}  // namespace pacman::gui
