#include "client/gui/screens/game.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/people.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/room_screen.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/settings.hpp"
#include "client/gui/session/room_scene.hpp"

namespace pacman::gui {
namespace {

bool can_pause(const client::RoomView& room) {
  return room.is_ours() || (room.seat != protocol::unseated && room.info.players.size() == 1);
}

Banner pause_banner(const client::RoomView& room) {
  const protocol::Person* owner = find_person(room, room.info.owner);
  const bool by_owner = owner != nullptr && room.info.players.size() > 1;
  return {"Paused", ink::info, by_owner ? "by " + owner->name : ""};
}

}  // namespace

GameScreen::GameScreen(Context& context)
    : Screen(context),
      steering_(context.controller()->company()),
      buttons_(context, [&context] { context.open<PauseScreen>(); }) {}

std::optional<PlayButtons::Offer> GameScreen::offer() const {
  SessionController& controller = *context_.controller();
  const auto offering = [&controller](std::string label, client::Request request) {
    return PlayButtons::Offer{std::move(label), [&controller, request = std::move(request)] {
                                controller.request(request);
                              }};
  };
  const client::RoomView& room = *controller.room();
  const GameState* state = controller.session()->view().confirmed;
  if (room.paused && room.is_ours()) return offering("Resume", client::request::SetPaused{false});
  if (controller.company().seated() > 0) {
    if (state == nullptr || !can_skip(*state) || !controller.features().evenings)
      return std::nullopt;
    return offering("Skip the round", client::request::SkipRound{});
  }
  if (can_take_seat(room)) return offering("Take a seat", client::request::WantSeat{true});
  return std::nullopt;
}

std::string GameScreen::focus() const {
  const std::optional offered = offer();
  return offered ? offered->label : "";
}

void GameScreen::handle(const Input& input) {
  if (input.repeat || buttons_.handle(input)) return;
  if (input.command == Command::back || input.command == Command::pause) {
    context_.open<PauseScreen>();
  } else if (steers(input.command)) {
    steering_.press(input.device, input.command);
  } else if (const std::optional offered = offer(); offered && input.command == Command::confirm) {
    offered->accept();
  }
}

void GameScreen::hold() { steering_.hold(context_.controls().held()); }

void GameScreen::look_away() {
  if (context_.controller()->alone()) context_.open<PauseScreen>();
}

void GameScreen::draw(Canvas& canvas) {
  SessionController& controller = *context_.controller();
  std::optional<Banner> banner;
  if (controller.room()->paused) banner = pause_banner(*controller.room());
  if (controller.reconnecting()) banner = Banner{"Reconnecting", ink::bad, controller.countdown()};
  controller.game_view().draw(canvas, canvas.bounds(), context_.look(), banner);
  buttons_.draw(canvas, offer());
}

PauseScreen::PauseScreen(Context& context) : MenuScreen(context) {
  const SessionController& controller = *context.controller();
  const int own = controller.company().seated();
  if (can_pause(*controller.room()) && own > 0 &&
      own == std::ssize(controller.room()->info.players))
    pause();
}

void PauseScreen::pause() {
  asked_to_pause_ = true;
  context_.controller()->request(client::request::SetPaused{true});
}

void PauseScreen::handle(const Input& input) {
  if (input.command == Command::pause && !input.repeat) {
    back();
  } else {
    MenuScreen::handle(input);
  }
}

Page PauseScreen::page() const {
  const client::RoomView& room = *context_.controller()->room();
  const bool paused = room.paused || (asked_to_pause_ && can_pause(room));
  return {
      .title = paused ? "Paused" : "Menu", .text = paused ? "" : "The game goes on.", .width = 200};
}

std::string PauseScreen::help_with_keys() const {
  if (context_.by_touch()) return "";
  const auto key = [this](Command command) {
    return context_.settings().keys.label_for(command, context_.controls().layout());
  };
  std::string help = key(Command::targets) + ": targets · " + key(Command::network) +
                     ": graphs · " + key(Command::mute) + ": mute\n";
  if (can_chat(*context_.controller())) return help + "1 to 6: a quick phrase";
  return help + (context_.platform().can.screenshots ? "F11: fullscreen · F12: screenshot" : "");
}

std::vector<Item> PauseScreen::items() {
  SessionController& controller = *context_.controller();
  const client::RoomView& room = *controller.room();
  std::vector<Item> rows{back_button("Resume").with_help(help_with_keys())};
  if (room.is_ours() && !asked_to_pause_ && !room.paused) {
    rows.push_back(button("Pause for all", [this] {
      pause();
      menu_.focus_on("Resume");
    }));
  }
  if (room.is_ours()) {
    const auto end = [&controller] { controller.request(client::request::EndGame{}); };
    rows.push_back(button("End the game", [this, end] {
      context_.open<QuestionScreen>(
          Question{"End the game?", "It stops here, and everybody goes back to the lobby.",
                   "Play on", "End it"},
          end);
    }));
  }
  if (controller.alone()) {
    rows.push_back(button("Settings", [this] { context_.open<SettingsScreen>(); }));
  } else {
    Item seat = seat_row(context_);
    seat.activate = [this, change = seat.activate] {
      back();
      change();
    };
    rows.push_back(seat);
    rows.push_back(button("People", [this] { context_.open<PeopleScreen>(); }));
    rows.push_back(button("More", [this] { context_.open<MoreScreen>(); }));
  }
  rows.push_back(leave_row(context_));
  return rows;
}

void PauseScreen::back() {
  const client::RoomView& room = *context_.controller()->room();
  if (can_pause(room) && (asked_to_pause_ || room.paused))
    context_.controller()->request(client::request::SetPaused{false});
  context_.close();
}

}  // namespace pacman::gui
