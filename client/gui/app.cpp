#include "client/gui/app.hpp"

#include <utility>

#include "app/log/log.hpp"
#include "client/gui/screens/connecting.hpp"
#include "client/gui/screens/game.hpp"
#include "client/gui/screens/lobby.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/title.hpp"

namespace pacman::gui {
namespace {

using Place = Visit::Place;

// Typing a name is one write a second, and not one a letter.
constexpr double seconds_between_saves = 1;

void open_screen_for(App& app, Place place) {
  switch (place) {
    case Place::connecting: return app.open<ConnectingScreen>();
    case Place::password: return app.open<PasswordScreen>();
    case Place::key_changed: return app.open<KeyChangedScreen>();
    case Place::failed: return app.open<FailureScreen>();
    case Place::rooms: return app.open<RoomsScreen>();
    case Place::lobby: return app.open<LobbyScreen>();
    case Place::game: return app.open<GameScreen>();
    case Place::results: return app.open<ResultsScreen>();
  }
}

}  // namespace

App::App(Options options, Mixer& mixer)
    : options_(std::move(options)), mixer_(mixer), muted_(options_.mute) {
  const LoadedSettings loaded = load_settings(options_.settings_file);
  settings_ = saved_settings_ = loaded.settings;
  if (loaded.notice) {
    app::log_warning(*loaded.notice);
    notify(*loaded.notice);
  }
  open<TitleScreen>();
}

App::~App() { save_settings_if_changed(); }

void App::begin_frame(double now) {
  const double elapsed = now - std::exchange(now_, now);
  closed_.clear();
  std::optional<client::NetworkFigures> figures;
  if (visit_) {
    visit_->update();
    while (const std::optional notice = visit_->take_notice()) notify(*notice);
    if (visit_->session() != nullptr) figures = visit_->session()->figures();
    follow_visit();
  }
  graphs_.record(elapsed, figures);
  attract_.advance(elapsed);
}

void App::handle(const Input& input) {
  // S moves down a menu; the "s" that follows it must not land in the field that it moved to.
  if (!input.text.empty() && std::exchange(drop_next_text_, false)) return;
  screen().update();
  const bool captured = screen().captures(input);
  if (!input.key.empty()) drop_next_text_ = input.types() && !captured;
  if (!captured && !input.repeat && handle_shortcut(input.command)) return;
  screen().handle(input);
  follow_visit();
}

bool App::handle_shortcut(Command command) {
  switch (command) {
    case Command::targets: show_targets_ = !show_targets_; return true;
    case Command::network: show_graphs_ = !show_graphs_; return true;
    case Command::fullscreen: settings_.fullscreen = !settings_.fullscreen; return true;
    case Command::mute:
      muted_ = !muted_;
      notify(muted_ ? "Sound off" : "Sound on");
      return true;
    default: return false;
  }
}

void App::end_frame() {
  mixer_.set_volume(muted_ ? 0 : settings_.volume);
  if (visit_) visit_->present(mixer_);
  screen().update();
  if (now_ >= next_save_) save_settings_if_changed();
}

void App::draw(Canvas& canvas, Vec size) {
  canvas.begin(size);
  screen().draw(canvas);
  if (show_graphs_) graphs_.draw(canvas);
  const bool silent = visit_ && visit_->reconnecting() && screen().name() != "game";
  notices_.draw(canvas, now_, silent ? "Reconnecting…" : "");
}

void App::draw_backdrop(Canvas& canvas, float shade) {
  if (!visit_ || visit_->view().scene() == nullptr) {
    attract_.draw(canvas, look(), shade);
    return;
  }
  visit_->view().draw(canvas, canvas.bounds(), look(), Banner{});
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

Look App::look() const {
  return {settings_.colour_blind ? &colour_blind_palette : &usual_palette,
          settings_.reduced_flashing, show_targets_};
}

void App::close() { close_down_to(screens_.size() - 1); }

void App::close_down_to(std::size_t depth) {
  for (; screens_.size() > depth; screens_.pop_back())
    closed_.push_back(std::move(screens_.back()));
}

void App::join(const protocol::HostAndPort& server, std::optional<client::RoomRequest> room) {
  Trip trip{server};
  // A password or key from the command line is meant for that server, and for no other.
  if (server == options_.join.address) trip.session = options_.join.session;
  trip.session.room = std::move(room);
  trip.state_folder = options_.join.state_folder();
  begin_visit(std::move(trip));
}

void App::host(const protocol::GamePlan& game, const std::string& password, bool alone) {
  Trip trip;
  trip.session.room = {.spectate = options_.join.room.spectate && !alone};
  const std::string name = options_.join.name.value_or(settings_.player_name());
  trip.host = {name + "'s game", password, game, alone, options_.port, options_.data_folder};
  if (alone && !options_.port) trip.host->port = 0;
  begin_visit(std::move(trip));
}

void App::begin_visit(Trip trip) {
  trip.session.name = options_.join.name.value_or(settings_.player_name());
  trip.session.predict = options_.join.session.predict;
  visit_ = std::make_unique<Visit>(std::move(trip));
  visit_depth_ = screens_.size();
  follow_visit();
}

void App::follow_visit() {
  if (!visit_ || visit_place_ == visit_->place()) return;
  const Place place = visit_->place();
  visit_place_ = place;
  if (visit_->has_failed()) {
    app::log_error(visit_->failure());
  } else if (place != Place::connecting && !visit_->trip().host) {
    settings_.remember_server(to_string(visit_->trip().server));
  }
  mixer_.hush();
  close_down_to(visit_depth_);
  open_screen_for(*this, place);
}

void App::leave() {
  mixer_.hush();
  close_down_to(visit_depth_);
  visit_.reset();
  visit_place_.reset();
}

void App::save_settings_if_changed() {
  if (settings_ == saved_settings_) return;
  saved_settings_ = settings_;
  next_save_ = now_ + seconds_between_saves;
  try {
    save_settings(options_.settings_file, settings_);
  } catch (const std::exception& error) {
    const std::string sentence = "The settings could not be saved: " + std::string(error.what());
    app::log_warning(sentence);
    notify(sentence);
  }
}

}  // namespace pacman::gui
