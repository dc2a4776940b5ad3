#include "client/gui/app.hpp"

#include <utility>

#include "client/gui/screens/title.hpp"

namespace pacman::gui {

App::App(const Platform& platform, const Options& options, Mixer& mixer)
    : context_(platform, options, mixer), started_(platform.network.now()), muted_(options.mute) {
  const LoadedSettings loaded = load_settings(platform.storage.settings_file());
  context_.settings() = saved_settings_ = loaded.settings;
  if (loaded.notice) warn(*loaded.notice);
  context_.open<TitleScreen>();
}

App::~App() { save_settings_if_changed(); }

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

void App::handle(const Input& input) {
  // S moves down a menu; the "s" that follows it must not land in the field that it moved to.
  if (!input.text.empty() && std::exchange(drop_next_text_, false)) return;
  screen().update();
  const bool captured = screen().captures(input);
  if (!input.key.empty()) drop_next_text_ = input.types() && !captured;
  if (!captured && !input.repeat && handle_shortcut(input.command)) return;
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
  context_.mixer().set_volume(muted_ ? 0 : context_.settings().volume);
  if (SessionController* controller = context_.controller()) controller->present(context_.mixer());
  screen().update();
  if (context_.now() >= next_save_) save_settings_if_changed();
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

void App::save_settings_if_changed() {
  // Typing a name is one write a second, and not one a letter.
  constexpr double seconds_between_saves = 1;
  if (context_.settings() == saved_settings_) return;
  saved_settings_ = context_.settings();
  next_save_ = context_.now() + seconds_between_saves;
  try {
    save_settings(context_.platform().storage.settings_file(), saved_settings_);
  } catch (const std::exception& error) {
    warn("The settings could not be saved: " + std::string(error.what()));
  }
}

}  // namespace pacman::gui
