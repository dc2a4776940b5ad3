#include "client/gui/screens/game.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/intermission.hpp"
#include "client/gui/screens/people.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/room_screen.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/settings.hpp"
#include "client/gui/session/room_scene.hpp"
#include "client/gui/view/intermission.hpp"

namespace pacman::gui {
namespace {

bool can_pause(const client::RoomView& room) {
  return room.is_ours() || (room.seat != protocol::unseated && room.info.players.size() == 1);
}

Sentence reason_for_pause(const client::RoomView& room) {
  const auto away = std::ranges::find_if(room.info.players, &protocol::Player::away);
  if (away != room.info.players.end() && room.info.players.size() <= max_seats)
    return tr("{name} is away", away->name);
  const protocol::Person* owner = find_person(room, room.info.owner);
  const bool by_owner = owner != nullptr && room.info.players.size() > 1;
  return by_owner ? tr("Paused by {name}", owner->name) : Sentence();
}

// Why the game stands still, unless that is the game's own doing.
std::optional<Banner> standstill(const Visit& visit) {
  const client::SessionView session = visit.session()->view();
  if (visit.reconnecting()) return Banner{tr("Reconnecting"), ink::bad, session.silence};
  if (session.room->paused) return Banner{tr("Paused"), ink::info, reason_for_pause(*session.room)};
  const int ticks = session.room->resumes_in_ticks;
  if (ticks == 0 || session.confirmed == nullptr || session.confirmed->tick == 0)
    return std::nullopt;
  return Banner{
      tr("Ready!"), ink::accent,
      tr("The game goes on in {seconds}", (ticks + ticks_per_second - 1) / ticks_per_second)};
}

// A lone game that is over is a moment from its results, and leaving now would lose its replay.
void open_menu(Context& context) {
  const GameState* state = context.visit()->session()->view().confirmed;
  const bool is_ending = state != nullptr && state->phase == Phase::over &&
                         context.visit()->room()->own_match && state->phase_left > 0;
  if (!context.visit()->solo() || !is_ending || context.visit()->reconnecting())
    context.navigator().open<PauseScreen>();
}

}  // namespace

GameScreen::GameScreen(Context& context)
    : Screen(context),
      steering_(*context.visit()),
      buttons_(context, [&context] { open_menu(context); }) {}

std::optional<PlayButtons::Offer> GameScreen::offer() const {
  Visit& visit = *context_.visit();
  const auto offering = [&visit](Sentence label, protocol::Request request) {
    return PlayButtons::Offer{std::move(label),
                              [&visit, request = std::move(request)] { visit.request(request); }};
  };
  const client::RoomView& room = *visit.room();
  if (room.paused && room.is_ours())
    return offering(tr("Resume"), protocol::SetPaused{.paused = false});
  if (visit.party().seated() > 0) {
    const auto can_be_skipped = [](const client::Session* shown) {
      const GameState* state = shown->view().confirmed;
      return state != nullptr && can_skip(*state);
    };
    if (std::ranges::none_of(visit.party().shown_sessions(), can_be_skipped)) return std::nullopt;
    return offering(tr("Skip the round"), protocol::SkipRound{});
  }
  if (can_take_seat(room) && !invitation_for_projector(visit))
    return PlayButtons::Offer{tr("Take a seat"), seat_row(context_).activate};
  return std::nullopt;
}

Sentence GameScreen::focus() const {
  const std::optional offered = offer();
  return offered ? offered->label : Sentence();
}

void GameScreen::update() {
  std::vector<Item> tools = watch_.buttons();
  if (const std::optional offered = tools.empty() ? std::nullopt : offer()) {
    tools.push_back(button("offer", offered->label, offered->accept)
                        .with_value(buttons_.label_of(*offered, context_.by_touch()))
                        .with_colour(ink::accent));
  }
  toolbar_.set_items(std::move(tools));
  watch_.update();
  watch_for_intermission();
}

// It comes as the next level is being made ready, when nothing moves.
void GameScreen::watch_for_intermission() {
  const Scene* scene = context_.visit()->game_view().scene();
  if (scene == nullptr || !context_.visit()->solo() || scene->state().mode != Mode::coop) return;
  if (scene->state().phase == Phase::cleared) cleared_level_ = scene->state().level;
  if (scene->state().phase != Phase::ready) return;
  if (const std::optional number =
          intermission_after(std::exchange(cleared_level_, {}).value_or(0)))
    navigator_.open<IntermissionScreen>(*number);
}

void GameScreen::handle(const Input& input) {
  if (input.repeat || (!buttons_.shows_phrases() && toolbar_.handle(input)) ||
      buttons_.handle(input))
    return;
  if (input.command == Command::back || input.command == Command::pause) {
    open_menu(context_);
  } else if (const std::optional offered = offer(); offered && input.command == Command::confirm) {
    offered->accept();
  } else if (!watch_.handle(input) && steers(input.command)) {
    steering_.press(input.device, input.command);
  }
}

void GameScreen::hold() { steering_.hold(context_.controls().held()); }

void GameScreen::look_away() {
  if (context_.visit()->alone()) open_menu(context_);
}

void GameScreen::draw(Canvas& canvas) {
  Visit& visit = *context_.visit();
  Rect area = canvas.bounds();
  {
    const CompactScale compact_scale(canvas);
    area = toolbar_.draw(canvas, area, context_.finger_size());
  }
  const std::optional offered = toolbar_.items().empty() ? offer() : std::nullopt;
  const Vec whole{area.width, area.height};
  if (const std::optional invitation = invitation_for_projector(visit)) {
    const CompactScale compact_scale(canvas);
    const bool is_wide = area.width > area.height;
    (is_wide ? area.width : area.height) *= 0.77F;
    const Rect rest = is_wide ? Rect{area.width, 0, whole.x - area.width, area.height}
                              : Rect{0, area.height, area.width, whole.y - area.height};
    card_.draw(canvas, rest.inset(6 * canvas.unit()), *invitation);
  }
  visit.draw_games(canvas, area, context_.look(), standstill(visit),
                   buttons_.lasting_places(canvas, offered));
  buttons_.draw(canvas, offered);
}

PauseScreen::PauseScreen(Context& context) : MenuScreen(context) {
  const Visit& visit = *context.visit();
  const int own = visit.party().seated();
  if (can_pause(*visit.room()) && own > 0 && own == std::ssize(visit.room()->info.players)) pause();
}

void PauseScreen::pause() {
  asked_to_pause_ = true;
  context_.visit()->request(protocol::SetPaused{});
}

void PauseScreen::handle(const Input& input) {
  if (input.command == Command::pause && !input.repeat) {
    back();
  } else {
    MenuScreen::handle(input);
  }
}

bool PauseScreen::holds_game() const {
  const client::RoomView& room = *context_.visit()->room();
  return can_pause(room) && (asked_to_pause_ || room.paused);
}

Page PauseScreen::page() const {
  const client::RoomView& room = *context_.visit()->room();
  const bool paused = room.paused || holds_game();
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
  if (!context_.visit()->alone()) more = tr("1 to 6: a quick phrase");
  return Sentence::join("\n", {tr("{targets}: targets · {graphs}: graphs · {mute}: mute",
                                  key(Command::targets), key(Command::network), key(Command::mute)),
                               more});
}

std::vector<Item> PauseScreen::items() {
  Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  std::vector<Item> rows{back_button(holds_game() ? tr("Resume") : tr("Back to the game"))
                             .with_help(help_with_keys())};
  add_take_back_row(context_, rows);
  if (room.is_ours() && !asked_to_pause_ && !room.paused) {
    rows.push_back(button("pause_for_all", tr("Pause for all"), [this] {
      pause();
      menu_.focus_on("back");
    }));
  }
  if (room.is_ours()) {
    const auto end = [&visit] { visit.request(protocol::EndGame{}); };
    rows.push_back(button("end_the_game", tr("End the game"), [this, end] {
      navigator_.open<QuestionScreen>(
          Question{tr("End the game?"), tr("It stops here, and cannot be continued."),
                   tr("Play on"), tr("End it")},
          end);
    }));
  }
  if (visit.alone()) {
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
  rows.push_back(leave_row(context_).with_help(visit.alone() && visit.storage_problem().empty()
                                                   ? tr("The game is saved, for Continue.")
                                                   : Sentence()));
  return rows;
}

void PauseScreen::back() {
  if (holds_game()) context_.visit()->request(protocol::SetPaused{.paused = false});
  navigator_.close();
}

}  // namespace pacman::gui
