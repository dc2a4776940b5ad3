#include "client/gui/screens/context.hpp"

#include "client/gui/screens/connecting.hpp"
#include "client/gui/screens/game.hpp"
#include "client/gui/screens/lobby.hpp"
#include "client/gui/screens/rooms.hpp"

namespace pacman::gui {

void Context::join(const protocol::HostAndPort& server, std::optional<client::RoomRequest> room) {
  client::SessionOptions options{.room = std::move(room)};
  if (server == options_.server) {
    options.password = options_.password;
    options.server_key = options_.server_key;
  }
  begin_session(server, std::move(options));
}

void Context::host(const protocol::GamePlan& game, const std::string& password, bool alone) {
  begin_session(HostOptions{player_name() + "'s game", password, game, alone, options_.port},
                {.room = client::RoomRequest{.spectate = options_.spectate && !alone}});
}

void Context::begin_session(Destination destination, client::SessionOptions options) {
  options.name = player_name();
  options.predict = options_.predict;
  controller_ =
      std::make_unique<SessionController>(platform_, std::move(destination), std::move(options));
  screens_below_session_ = screens_.size();
  follow_session();
}

void Context::leave() {
  mixer_.stop_game_sounds();
  screens_.pop_down_to(screens_below_session_);
  controller_.reset();
  step_shown_.reset();
}

void Context::follow_session() {
  if (!controller_ || step_shown_ == controller_->step()) return;
  const SessionController::Step step = controller_->step();
  step_shown_ = step;
  if (controller_->has_failed()) {
    platform_.log.error(controller_->failure());
  } else if (step != SessionController::Step::connecting && controller_->remote_server()) {
    settings_.remember_server(to_string(*controller_->remote_server()));
  }
  mixer_.stop_game_sounds();
  screens_.pop_down_to(screens_below_session_);
  open_screen_for(step);
}

void Context::open_screen_for(SessionController::Step step) {
  using Step = SessionController::Step;
  switch (step) {
    case Step::connecting: return open<ConnectingScreen>();
    case Step::password: return open<PasswordScreen>();
    case Step::key_changed: return open<KeyChangedScreen>();
    case Step::failed: return open<FailureScreen>();
    case Step::rooms: return open<RoomsScreen>();
    case Step::lobby: return open<LobbyScreen>();
    case Step::game: return open<GameScreen>();
    case Step::results: return open<ResultsScreen>();
  }
}

void Context::begin_frame(double now) {
  attract_.advance(now - std::exchange(now_, now));
  screens_.destroy_closed();
}

void Context::draw_backdrop(Canvas& canvas, float shade) {
  if (!controller_ || controller_->game_view().scene() == nullptr) {
    attract_.draw(canvas, look(), shade);
    return;
  }
  controller_->game_view().draw(canvas, canvas.bounds(), look(), Banner{});
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

Look Context::look() const {
  return {settings_.colour_blind ? &colour_blind_palette : &usual_palette,
          settings_.reduced_flashing, show_targets_};
}

}  // namespace pacman::gui
