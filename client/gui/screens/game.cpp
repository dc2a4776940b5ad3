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
  return {tr("Paused"), ink::info, by_owner ? tr("Paused by {name}", owner->name) : Sentence()};
}

}  // namespace

GameScreen::GameScreen(Context& context)
    : Screen(context),
      steering_(context.controller()->company()),
      buttons_(context, [&context] { context.navigator().open<PauseScreen>(); }) {}

std::optional<PlayButtons::Offer> GameScreen::offer() const {
  SessionController& controller = *context_.controller();
  const auto offering = [&controller](Sentence label, client::Request request) {
    return PlayButtons::Offer{std::move(label), [&controller, request = std::move(request)] {
                                controller.request(request);
                              }};
  };
  const client::RoomView& room = *controller.room();
  const GameState* state = controller.session()->view().confirmed;
  if (room.paused && room.is_ours())
    return offering(tr("Resume"), client::request::SetPaused{false});
  if (controller.company().seated() > 0) {
    if (state == nullptr || !can_skip(*state)) return std::nullopt;
    return offering(tr("Skip the round"), client::request::SkipRound{});
  }
  if (can_take_seat(room)) return offering(tr("Take a seat"), client::request::WantSeat{true});
  return std::nullopt;
}

Sentence GameScreen::focus() const {
  const std::optional offered = offer();
  return offered ? offered->label : Sentence();
}

void GameScreen::handle(const Input& input) {
  if (input.repeat || buttons_.handle(input)) return;
  if (input.command == Command::back || input.command == Command::pause) {
    navigator_.open<PauseScreen>();
  } else if (steers(input.command)) {
    steering_.press(input.device, input.command);
  } else if (const std::optional offered = offer(); offered && input.command == Command::confirm) {
    offered->accept();
  }
}

void GameScreen::hold() { steering_.hold(context_.controls().held()); }

void GameScreen::look_away() {
  if (context_.controller()->alone()) navigator_.open<PauseScreen>();
}

void GameScreen::draw(Canvas& canvas) {
  SessionController& controller = *context_.controller();
  std::optional<Banner> banner;
  if (controller.room()->paused) banner = pause_banner(*controller.room());
  if (controller.reconnecting())
    banner = Banner{tr("Reconnecting"), ink::bad, controller.countdown()};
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
  return {.title = paused ? tr("Paused") : tr("Menu"),
          .text = paused ? Sentence() : tr("The game goes on."),
          .width = 200};
}

Sentence PauseScreen::help_with_keys() const {
  if (context_.by_touch()) return {};
  const auto key = [this](Command command) {
    return context_.settings().keys.label_for(command, context_.controls().layout());
  };
  Sentence more;
  if (context_.platform().can.screenshots) more = tr("F11: fullscreen · F12: screenshot");
  if (!context_.controller()->alone()) more = tr("1 to 6: a quick phrase");
  return Sentence::join("\n", {tr("{targets}: targets · {graphs}: graphs · {mute}: mute",
                                  key(Command::targets), key(Command::network), key(Command::mute)),
                               more});
}

std::vector<Item> PauseScreen::items() {
  SessionController& controller = *context_.controller();
  const client::RoomView& room = *controller.room();
  std::vector<Item> rows{back_button(tr("Resume")).with_help(help_with_keys())};
  if (room.is_ours() && !asked_to_pause_ && !room.paused) {
    rows.push_back(button("pause_for_all", tr("Pause for all"), [this] {
      pause();
      menu_.focus_on("back");
    }));
  }
  if (room.is_ours()) {
    const auto end = [&controller] { controller.request(client::request::EndGame{}); };
    rows.push_back(button("end_the_game", tr("End the game"), [this, end] {
      navigator_.open<QuestionScreen>(
          Question{tr("End the game?"), tr("It stops here, and everybody goes back to the lobby."),
                   tr("Play on"), tr("End it")},
          end);
    }));
  }
  if (controller.alone()) {
    rows.push_back(navigator_.row_to<SettingsScreen>("settings", tr("Settings")));
  } else {
    Item seat = seat_row(context_);
    seat.activate = [this, change = seat.activate] {
      back();
      change();
    };
    rows.push_back(seat);
    rows.push_back(navigator_.row_to<PeopleScreen>("people", tr("People")));
    rows.push_back(navigator_.row_to<MoreScreen>("more", tr("More")));
  }
  rows.push_back(leave_row(context_));
  return rows;
}

void PauseScreen::back() {
  const client::RoomView& room = *context_.controller()->room();
  if (can_pause(room) && (asked_to_pause_ || room.paused))
    context_.controller()->request(client::request::SetPaused{false});
  navigator_.close();
}

}  // namespace pacman::gui
