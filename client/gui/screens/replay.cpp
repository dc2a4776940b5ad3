#include "client/gui/screens/replay.hpp"

#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float timeline_height = 10;
constexpr float least_button_height = 11;
constexpr int seek_ticks = 5 * ticks_per_second;

}  // namespace

int first_game_for(const protocol::RoundReplay& round, const std::string& name) {
  const auto claim = [&](const protocol::Replay& game) {
    const bool is_theirs =
        std::ranges::count(game.seat_names(), name, &protocol::SeatName::name) > 0;
    return std::pair(is_theirs, game.score());
  };
  return static_cast<int>(std::ranges::max_element(round.games(), {}, claim) -
                          round.games().begin());
}

ReplayScreen::ReplayScreen(Context& context, protocol::RoundReplay round)
    : Screen(context),
      round_(std::move(round)),
      game_(first_game_for(round_, context.player_name())),
      score_(round_.score()),
      playback_(0, round_.last_tick()),
      updated_(context.now()) {
  if (round_.complete()) return;
  context.toasts().show(round_.damaged()
                            ? tr("This replay is damaged, and plays up to the damage.")
                            : tr("This replay is incomplete: it stops before the game did."));
}

Sentence ReplayScreen::focus() const {
  return playback_.paused() ? tr("paused at {tick}", playback_.tick()) : playback_.speed_name();
}

void ReplayScreen::update() {
  playback_.advance(context_.now() - std::exchange(updated_, context_.now()));
  const std::uint32_t tick = playback_.tick();
  Scene scene{&replay().rules(), replay().header().maze,
              client::blend(replay().maze(), replay().state_at(tick), replay().state_at(tick + 1),
                            playback_.fraction()),
              replay().names_at(tick)};
  for (std::string& name : scene.names) name = protocol::printable(name, protocol::max_name_length);
  scene.colours = replay().colours_at(tick);
  scene.high_score = score_;
  if (round_.is_refereed()) {
    scene.field.emplace(round_.leaderboard_at(tick, game_, 10), [&](int entrant) {
      const protocol::Replay& game = round_.games()[entrant];
      return FieldScene::Person{
          protocol::printable(game.names_at(tick)[0], protocol::max_name_length),
          game.colours_at(tick)[0]};
    });
  }

  // At other speeds the tunes would fall out of step with the picture.
  const bool audible = !playback_.paused() && playback_.speed() == 1;
  if (!audible) context_.mixer().stop_game_sounds();
  view_.present(std::move(scene), audible ? &context_.mixer() : nullptr);
}

void ReplayScreen::jumped() {
  view_.cut();
  context_.mixer().stop_game_sounds();
}

void ReplayScreen::obey(Command command) {
  const double before = playback_.position();
  switch (command) {
    case Command::confirm:
    case Command::pause: playback_.toggle_pause(); break;
    case Command::left: playback_.seek(before - seek_ticks); break;
    case Command::right: playback_.seek(before + seek_ticks); break;
    case Command::previous: playback_.step(-1); break;
    case Command::next: playback_.step(1); break;
    case Command::up: playback_.change_speed(1); break;
    case Command::down: playback_.change_speed(-1); break;
    case Command::chat:
      game_ = (game_ + 1) % static_cast<int>(round_.games().size());
      jumped();
      break;
    case Command::back:
      context_.mixer().stop_game_sounds();
      navigator_.close();
      break;
    default: break;
  }
  if (playback_.position() != before) jumped();
}

void ReplayScreen::point(const Input& input, Vec at) {
  scrubbing_ =
      (input.drag && scrubbing_) || ((input.click || input.drag) && timeline_.contains(at));
  if (scrubbing_) {
    playback_.seek_share((at.x - timeline_.x) / timeline_.width);
    jumped();
  }
  for (const Button& button : buttons_) {
    if (input.click && button.area.contains(at)) obey(button.command);
  }
}

void ReplayScreen::handle(const Input& input) {
  const bool toggles = input.command == Command::confirm || input.command == Command::pause ||
                       input.command == Command::back;
  if (input.repeat && toggles) return;
  if (input.pointer) {
    point(input, *input.pointer);
  } else if (input.key == "Home" || input.key == "End") {
    playback_.seek_share(input.key == "End" ? 1 : 0);
    jumped();
  } else {
    obey(input.command);
  }
}

float ReplayScreen::button_height(const Canvas& canvas) const {
  return std::max(least_button_height * canvas.unit(), std::ceil(context_.finger_size()));
}

void ReplayScreen::draw_controls(Canvas& canvas, Rect area) {
  const float unit = canvas.unit();
  timeline_ = {area.x + 3 * unit, area.y, area.width - 6 * unit,
               area.height - button_height(canvas) - 5 * unit};
  // The timeline is a row of dots, which he eats as the replay plays.
  const Vec head{timeline_.x + timeline_.width * playback_.share(), timeline_.centre().y};
  canvas.rounded_rectangle({timeline_.x, head.y - unit, head.x - timeline_.x + unit, 2 * unit},
                           unit, ink::edge);
  const int dots = static_cast<int>((timeline_.right() - head.x) / (5 * unit));
  for (int dot = 0; dot <= dots; ++dot) {
    canvas.rectangle(
        {timeline_.right() - (to_float(dot) * 5 + 1) * unit, head.y - unit / 2, unit, unit},
        ink::dot);
  }
  draw_pacman(Pen(canvas, head, 0.7F * unit), ink::accent, {1, 0}, 0.75F);

  const float height = button_height(canvas);
  const float top = std::floor(timeline_.bottom() + unit + height / 2 - 3.5F * unit);
  // Fingers need the whole row, so the time goes above it.
  const bool has_others = round_.games().size() > 1;
  const float stretch =
      context_.by_touch() ? (area.width / unit - 14) / (has_others ? 148 : 120) : 1;
  float x = area.x;
  buttons_.clear();
  const auto add = [&](const Sentence& label, float width, Command command) {
    const Rect button{x, timeline_.bottom() + unit, std::floor(width * stretch * unit), height};
    canvas.rounded_rectangle(button, 3 * unit, faded(ink::edge, 0.3F));
    draw_text(canvas, label, {button.centre().x, top}, {ink::text, Face::text, Align::centre});
    buttons_.push_back({button, command});
    x = button.right() + 2 * unit;
  };
  add(tr("Back"), 27, Command::back);
  add(std::string("◀|"), 13, Command::previous);
  add(std::string(playback_.paused() ? "▶" : "||"), 17, Command::confirm);
  add(std::string("|▶"), 13, Command::next);
  add(std::string("▼"), 13, Command::down);
  draw_text(canvas, playback_.speed_name(), {x + 11 * stretch * unit, top},
            {ink::info, Face::text, Align::centre});
  x += 24 * stretch * unit;
  add(std::string("▲"), 13, Command::up);
  if (has_others) add(tr_in("player or heat", "Next"), 28, Command::chat);
  const std::uint32_t length = match_ticks(replay().last_state());
  draw_text(canvas, clock_text(std::min(playback_.tick(), length)) + " / " + clock_text(length),
            {area.right(), context_.by_touch() ? area.y : top},
            {ink::quiet, Face::text, Align::right, 0,
             context_.by_touch() ? area.width : area.right() - x});
}

void ReplayScreen::draw(Canvas& canvas) {
  const CompactScale compact_scale(canvas);
  const float unit = canvas.unit();
  Rect game = canvas.bounds();
  const float controls_height =
      std::max(timeline_height * unit, context_.finger_size()) + button_height(canvas) + 5 * unit;
  game.height -= controls_height;
  view_.draw(canvas, game, context_.look());
  const float width =
      std::min(game.width - 8 * unit, std::max(260 * unit, 11 * context_.finger_size()));
  draw_controls(canvas,
                {std::floor(game.centre().x - width / 2), game.bottom(), width, controls_height});
}

void open_replay(Context& context, const std::function<protocol::RoundReplay()>& load) try {
  context.navigator().open<ReplayScreen>(load());
} catch (const InputError& error) {
  context.toasts().show(error.sentence());
}

}  // namespace pacman::gui
