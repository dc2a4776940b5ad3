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

}  // namespace

void GameScreen::handle(const Input& input) {
  if (input.repeat) return;
  if (input.command == Command::back || input.command == Command::pause) {
    context_.open<PauseScreen>();
  } else if (context_.controller()->room()->seat != protocol::unseated) {
    if (steers(input.command)) steer(input.command);
  } else if (input.command == Command::confirm) {
    context_.controller()->session()->request(client::request::WantSeat{true});
  }
}

// The way that is held is sent when a newer one is let go, and again whenever the game has
// forgotten it, as it does with each new life.
void GameScreen::hold() {
  const auto& held = context_.controls().held();
  const Command way = held.empty() ? Command::none : held.back().way;
  // A turn takes a tick to show in the state, or a round trip when nothing is predicted.
  constexpr std::uint32_t ticks_to_show = ticks_per_second / 4;
  const int seat = context_.controller()->room()->seat;
  if (way == Command::none || seat == protocol::unseated) return;
  const GameState* state = context_.controller()->session()->present_state();
  if (state == nullptr) return;
  const bool forgotten =
      state->tick - steered_at_ >= ticks_to_show && state->seats.at(seat).turn != direction_of(way);
  if (way != steered_ || forgotten) steer(way);
}

void GameScreen::steer(Command way) {
  client::Session& session = *context_.controller()->session();
  const GameState* state = session.present_state();
  if (state == nullptr) return;
  steered_ = way;
  steered_at_ = state->tick;
  session.press(direction_of(way));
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
  const auto key = [this](Command command) {
    return context_.settings().keys.label_for(command, context_.controls().layout());
  };
  std::vector<Item> rows{back_button("Resume").with_help(
      key(Command::targets) + ": targets · " + key(Command::network) + ": graphs · " +
      key(Command::mute) + ": mute\nF11: fullscreen · F12: screenshot")};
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
