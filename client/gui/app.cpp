#include "client/gui/app.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/chat.hpp"
#include "client/gui/screens/people.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/title.hpp"
#include "client/gui/touch/cross_pad.hpp"

namespace pacman::gui {
namespace {

// In play, a player's phrase hangs over their own figure.
bool needs_toast(const protocol::ChatLine& line, const Screen& screen,
                 const client::RoomView* room) {
  if (screen.shows_chat() || room == nullptr) return false;
  if (!screen.steering()) return true;
  // A crowd's talk would cover the maze, so there it waits for the results.
  if (room->info.players.size() > max_seats && room->seat != protocol::unseated)
    return line.kind == protocol::LineKind::said && line.person == room->info.owner;
  const protocol::Player* speaker = room->player(line.person);
  return line.kind != protocol::LineKind::phrase || speaker == nullptr ||
         !room->seat_of(*speaker) || has_own_mazes(room->game.mode);
}

// What stays at the foot of the window for as long as it is true.
Sentence lasting_notice(const Visit* visit, const Screen& screen) {
  if (visit == nullptr || screen.is_on_air()) return {};
  // The game's screen tells of a silence in a banner of its own.
  if (visit->reconnecting())
    return screen.steering() ? Sentence() : visit->session()->view().silence;
  if (visit->room() == nullptr) return {};
  if (const std::optional seconds = visit->room()->info.ends_in)
    return tr("Others are waiting, so this game ends in {seconds} s.", *seconds);
  return owner_countdown(*visit->room());
}

}  // namespace

App::App(const Platform& platform, const LaunchOptions& options, Mixer& mixer)
    : context_(platform, options, mixer), started_(platform.network.now()), muted_(options.mute) {
  const LoadedSettings loaded = load_settings(platform.storage.settings_file());
  context_.settings() = saved_settings_ = tried_settings_ = loaded.settings;
  context_.follow_language();
  for (const Sentence& warning : loaded.warnings) warn(warning);
  context_.navigator().open<TitleScreen>();
}

App::~App() {
  if (context_.settings() != saved_settings_) save_changed_settings();
}

void App::begin_frame() {
  const double before = context_.now();
  context_.set_time(protocol::seconds_in(context_.platform().network.now() - started_));
  context_.follow_language();
  context_.navigator().begin_frame();
  if (Visit* visit = context_.visit()) {
    visit->chat().mute_all(!context_.settings().chat);
    visit->update(context_.now());
    context_.navigator().follow_session();  // It may end the visit, or begin another.
  }
  std::optional<client::NetworkFigures> figures;
  if (Visit* visit = context_.visit()) {
    show_news_of(*visit);
    if (visit->session() != nullptr) figures = visit->session()->view().figures;
  }
  graphs_.record(context_.now() - before, figures);
}

void App::show_news_of(Visit& visit) {
  while (const std::optional toast = visit.take_toast()) context_.toasts().show(*toast);
  while (const std::optional words = visit.take_announcement(context_.now()))
    context_.toasts().show(*words, /*is_from_server=*/true);
  while (std::optional line = visit.take_chat()) {
    line->text = in_own_direction(line->text);
    if (needs_toast(*line, screen(), visit.room())) context_.toasts().show(as_sentence(*line));
    if (screen().shows_chat()) context_.toasts().tell(as_sentence(*line));
  }
}

// A screen may open or close another as it is updated, and then that one is new too.
void App::refresh_screen() {
  for (const Screen* updated = nullptr; updated != &screen();) {
    updated = &screen();
    screen().update();
  }
}

void App::ask_to_quit() {
  const Visit* visit = context_.visit();
  const bool has_asked = asked_before_quitting_ && screen().name() == "question";
  if (visit == nullptr || !leaving_cuts_others_off(*visit) || has_asked)
    return context_.navigator().quit();
  asked_before_quitting_ = true;
  context_.navigator().open<CloseRoomScreen>();
}

void App::suspend() {
  if (context_.settings() != tried_settings_) save_changed_settings();
  const Visit* visit = context_.visit();
  if (visit == nullptr || visit->session() == nullptr) return;
  visit->local_server() != nullptr ? context_.navigator().leave() : visit->party().suspend();
}

App::Request App::handle_event(const Event& event) {
  const auto* polled = std::get_if<event::PadPolled>(&event);
  if (polled != nullptr && !context_.settings().gamepads) {
    context_.controls().translate(event::PadUnplugged{polled->pad}, context_.now());
    return Request::none;
  }
  pause_if_absent(event);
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
void App::pause_if_absent(const Event& event) {
  const auto* unplugged = std::get_if<event::PadUnplugged>(&event);
  bool lost_pad = false;
  if (unplugged != nullptr && context_.controls().pad_model(unplugged->pad) != nullptr) {
    const Device pad{Device::Kind::pad, unplugged->pad};
    lost_pad = context_.controls().device_in_use() == pad;
    // It may come back under another number, and then goes to whoever has empty hands.
    if (Visit* visit = context_.visit()) {
      Sofa& sofa = visit->sofa();
      lost_pad = lost_pad || !sofa.can_seat(pad);
      sofa.release(pad);
    }
  }
  if (lost_pad) context_.toasts().show(tr("The gamepad was disconnected."));
  if (lost_pad || std::holds_alternative<event::FocusLost>(event)) look_away();
}

// The second half of a double click was not aimed at the screen that the first half opened.
bool App::is_second_click(const Input& input) {
  constexpr double double_click_seconds = 0.4;
  if (!input.click || !input.pointer) return false;
  const Click click{*input.pointer, context_.now(), std::string(screen().name())};
  const std::optional first = std::exchange(last_click_, click);
  return first && first->screen != click.screen &&
         click.time - first->time < double_click_seconds &&
         length(click.at - first->at) < std::max(6.F, context_.finger_size() / 3);
}

void App::handle(const Input& input) {
  refresh_screen();
  if (is_second_click(input)) return;
  if (!screen().captures(input) && !input.repeat) {
    if (handle_shortcut(input.command)) return;
    if (asks_to_join(input)) context_.navigator().note_in_hand(input.device);
  }
  screen().handle(input);
  context_.navigator().follow_session();
}

bool App::handle_shortcut(Command command) {
  Settings& settings = context_.settings();
  switch (command) {
    case Command::targets: context_.toggle_targets(); return true;
    case Command::network: show_graphs_ = !show_graphs_; return true;
    case Command::fullscreen: settings.fullscreen = !settings.fullscreen; return true;
    case Command::mute:
      muted_ = !muted_;
      context_.toasts().show(muted_ ? tr("Sound off") : tr("Sound on"));
      return true;
    default: return false;
  }
}

void App::end_frame() {
  screen().hold();
  context_.mixer().set_volume(muted_ ? 0 : context_.settings().volume);
  if (Visit* visit = context_.visit()) {
    visit->present(screen().covers_game() ? nullptr : &context_.mixer(), context_.now(),
                   context_.by_touch());
  }
  refresh_screen();
  if (screen().is_on_air()) context_.toasts().keep_only_the_servers();
  const bool may_save = !screen().typing() || context_.now() >= next_save_;
  if (may_save && context_.settings() != tried_settings_) save_changed_settings();
}

void App::draw(Canvas& canvas, Vec size) {
  const Settings& settings = context_.settings();
  canvas.begin(size, {settings.text_size, settings.plain_font, settings.high_contrast});
  canvas.set_catalogue(context_.options().catalogue);
  screen().draw(canvas);
  if (const std::optional area = cross(size))
    draw_cross_pad(canvas, *area, context_.controls().held());
  if (show_graphs_) graphs_.draw(canvas);
  context_.toasts().draw(canvas, lasting_notice(context_.visit(), screen()));
}

std::optional<Rect> App::cross(Vec window) {
  const Settings& settings = context_.settings();
  if (!settings.cross || !context_.by_touch() || !screen().steering()) return std::nullopt;
  if (context_.visit() != nullptr && !screen().covers_game() &&
      context_.visit()->party().seated() == 0)
    return std::nullopt;
  return place_of_cross_pad(window, context_.finger_size(), settings.cross_on_the_left);
}

void App::warn(const Sentence& sentence) {
  context_.platform().log.warning(sentence.english());
  context_.toasts().show(sentence);
}

void App::save_changed_settings() {
  // Typing a name is one write a second, and not one a letter.
  constexpr double seconds_between_saves = 1;
  tried_settings_ = context_.settings();
  next_save_ = context_.now() + seconds_between_saves;
  try {
    save_settings(context_.platform().storage.settings_file(), tried_settings_, saved_settings_);
    saved_settings_ = tried_settings_;
  } catch (const std::exception& error) {
    warn(tr("The settings could not be saved: {cause}", cause_of(error)));
  }
}

}  // namespace pacman::gui
