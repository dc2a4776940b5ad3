#include "client/gui/screens/connecting.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/name.hpp"
#include "client/gui/screens/standings.hpp"

namespace pacman::gui {

void LoginScreen::back() { navigator_.leave(); }

ConnectingScreen::ConnectingScreen(Context& context)
    : LoginScreen(context), opened_(context.now()) {}

// A near server answers before a panel could be read, so none flashes up.
bool ConnectingScreen::shown() const { return context_.now() - opened_ > 0.3; }

void ConnectingScreen::handle(const Input& input) {
  if (shown() || input.command == Command::back) MenuScreen::handle(input);
}

void ConnectingScreen::draw(Canvas& canvas) {
  if (shown()) {
    MenuScreen::draw(canvas);
  } else {
    context_.draw_backdrop(canvas);
  }
}

Page ConnectingScreen::page() const {
  const protocol::Link* link = context_.visit()->followed_link();
  if (link == nullptr) return {.title = tr("Starting"), .header_height = 20, .width = 180};
  return {.title = tr("Connecting"),
          .text = to_string(link->server),
          .header_height = 20,
          .width = 180};
}

void ConnectingScreen::draw_header(Canvas& canvas, Rect area) {
  const float unit = canvas.unit();
  const float travelled = to_float(std::fmod(context_.now() * 3, 1));
  const Vec mouth = area.centre() - Vec{24 * unit, 3 * unit};
  for (int dot = 1; dot <= 5; ++dot) {
    const float along = to_float(dot) - travelled;
    canvas.disc(mouth + Vec{along * 11 * unit, 0}, 1.3F * unit, faded(ink::dot, 5 - along));
  }
  draw_pacman(Pen(canvas, mouth, unit), ink::accent, {1, 0}, std::sin(travelled * pi));
}

Page PasswordScreen::page() const { return {tr("Password"), context_.visit()->failure()}; }

std::vector<Item> PasswordScreen::items() {
  const auto send = [this] { context_.visit()->retry_with_password(password_); };
  return {
      text_field("password", tr("Password"), password_, longest_password).hidden().on_enter(send),
      button("join", tr("Join"), send), back_button()};
}

Page KeyChangedScreen::page() const {
  const Visit& visit = *context_.visit();
  return {
      .title = tr("Same server?"),
      .text = tr(
          "{server} does not prove to be the server that you met there before. Most likely it was "
          "set up anew. But somebody could be posing as it to learn the password, so that "
          "has not been sent.\n\nAsk its host whether their link has this key:\n{key}",
          as_typed(visit.followed_link()->server), visit.session()->view().fingerprint),
      .title_colour = ink::bad};
}

std::vector<Item> KeyChangedScreen::items() {
  // The safe answer has the focus.
  return {back_button(tr("Do not join")),
          button("trust_the_new_key", tr("Trust the new key"),
                 [this] { context_.visit()->retry_trusting_new_key(); })};
}

Page FailureScreen::page() const {
  return {.title = context_.visit()->session() ? tr("Not connected") : tr("Cannot start"),
          .text = context_.visit()->failure(),
          .header_height = standings_height(final_standings(context_)),
          .title_colour = ink::bad};
}

// However a visit ends, its wins are not lost from sight.
void FailureScreen::draw_header(Canvas& canvas, Rect area) {
  draw_roster(canvas, area, final_standings(context_));
}

// Nobody sits at a broadcast view to press a key.
void FailureScreen::update() {
  constexpr double seconds_between_tries = 15;
  const protocol::Link* link = context_.visit()->followed_link();
  if (!opened_) opened_ = context_.now();
  if (link != nullptr && link->tv && context_.now() > *opened_ + seconds_between_tries) {
    opened_.reset();
    context_.visit()->retry();
  }
  MenuScreen::update();
}

std::vector<Item> FailureScreen::items() {
  const client::Session* session = context_.visit()->session();
  if (session != nullptr && session->view().ending.cause == protocol::Cause::blocked_word &&
      session->view().server.you == protocol::nobody) {
    const auto retry = [this](const std::string& name) {
      context_.set_player_name(0, name);
      context_.visit()->retry_as(name);
    };
    return {button("change_name", tr("Change name"),
                   [this, retry] { navigator_.open<NameScreen>(tr("New name"), "", retry); }),
            back_button()};
  }
  return {back_button(),
          button("try_again", tr("Try again"), [this] { context_.visit()->retry(); })};
}

}  // namespace pacman::gui
