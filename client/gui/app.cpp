#include "client/gui/app.hpp"

#include "client/gui/screens/title.hpp"

namespace pacman::gui {

App::App(const Platform& platform, const Options& options, Mixer& mixer)
    : context_(platform, options, mixer), started_(platform.network.now()), muted_(options.mute) {
  const LoadedSettings loaded = load_settings(platform.storage.settings_file());
  context_.settings() = saved_settings_ = tried_settings_ = loaded.settings;
  for (const std::string& notice : loaded.notices) warn(notice);
  context_.open<TitleScreen>();
}

App::~App() {
  if (context_.settings() != saved_settings_) save_changed_settings();
}

void App::begin_frame() {
  const double before = context_.now();
  context_.begin_frame(protocol::seconds_in(context_.platform().network.now() - started_));
  std::optional<client::NetworkFigures> figures;
  if (SessionController* controller = context_.controller()) {
    controller->update();
    while (const std::optional notice = controller->take_notice()) context_.notify(*notice);
    if (controller->session() != nullptr) figures = controller->session()->view().figures;
    context_.follow_session();
  }
  graphs_.record(context_.now() - before, figures);
}

App::Request App::handle_event(const Event& event) {
  const auto* polled = std::get_if<event::PadPolled>(&event);
  if (polled != nullptr && !context_.settings().gamepads) {
    context_.controls().translate(event::PadUnplugged{polled->pad}, context_.now());
    return Request::none;
  }
  notice_absence(event);
  Request request = Request::none;
  for (const Input& input : context_.controls().translate(event, context_.now())) {
    handle(input);
    if (input.repeat) continue;
    if (input.command == Command::paste && screen().typing()) request = Request::paste;
    if (input.command == Command::screenshot) request = Request::screenshot;
  }
  return request;
}

// A player whose pad has dropped out can no more steer than one who is in another window.
void App::notice_absence(const Event& event) {
  const auto* unplugged = std::get_if<event::PadUnplugged>(&event);
  const bool lost_pad = unplugged != nullptr && context_.controls().device_in_use() ==
                                                    Device{Device::Kind::pad, unplugged->pad};
  if (lost_pad) context_.notify("The gamepad was disconnected.");
  if (lost_pad || std::holds_alternative<event::FocusLost>(event)) look_away();
}

void App::handle(const Input& input) {
  screen().update();
  if (!screen().captures(input) && !input.repeat && handle_shortcut(input.command)) return;
  screen().handle(input);
  context_.follow_session();
}

bool App::handle_shortcut(Command command) {
  Settings& settings = context_.settings();
  switch (command) {
    case Command::targets: context_.toggle_targets(); return true;
    case Command::network: show_graphs_ = !show_graphs_; return true;
    case Command::fullscreen: settings.fullscreen = !settings.fullscreen; return true;
    case Command::mute:
      muted_ = !muted_;
      context_.notify(muted_ ? "Sound off" : "Sound on");
      return true;
    default: return false;
  }
}

void App::end_frame() {
  screen().hold();
  context_.mixer().set_volume(muted_ ? 0 : context_.settings().volume);
  if (SessionController* controller = context_.controller()) controller->present(context_.mixer());
  screen().update();
  if (context_.now() >= next_save_ && context_.settings() != tried_settings_) {
    save_changed_settings();
  }
}

void App::draw(Canvas& canvas, Vec size) {
  canvas.begin(size);
  screen().draw(canvas);
  if (show_graphs_) graphs_.draw(canvas);
  // The game's screen says so in a banner of its own.
  const SessionController* controller = context_.controller();
  const bool silent =
      controller != nullptr && controller->reconnecting() && screen().name() != "game";
  context_.notices().draw(canvas, context_.now(), silent ? "Reconnecting…" : "");
}

void App::warn(const std::string& sentence) {
  context_.platform().log.warning(sentence);
  context_.notify(sentence);
}

void App::save_changed_settings() {
  // Typing a name is one write a second, and not one a letter.
  constexpr double seconds_between_saves = 1;
  tried_settings_ = context_.settings();
  next_save_ = context_.now() + seconds_between_saves;
  try {
    const std::optional notice = save_settings(context_.platform().storage.settings_file(),
                                               tried_settings_, saved_settings_);
    saved_settings_ = tried_settings_;
    if (notice) warn(*notice);
  } catch (const std::exception& error) {
    warn("The settings could not be saved: " + std::string(error.what()));
  }
}

}  // namespace pacman::gui
