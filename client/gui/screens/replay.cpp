#include "client/gui/screens/replay.hpp"

#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/view.hpp>

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/watch/scrubber.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float timeline_height = 10;
constexpr int seek_ticks = 5 * ticks_per_second;

}  // namespace

ReplayScreen::ReplayScreen(Context& context, std::shared_ptr<const protocol::RoundReplay> round,
                           Start start)
    : Screen(context),
      tape_(std::move(round)),
      game_(protocol::seat_of_player(tape_.round(), context.player_name()).game),
      playback_(0, tape_.round().settled_tick()),
      updated_(context.now()) {
  if (start != Start::beginning) {
    start_at_present(start);
  } else if (!tape_.round().complete()) {
    context.toasts().show(tape_.round().damaged()
                              ? tr("This replay is damaged, and plays up to the damage.")
                              : tr("This replay is incomplete: it stops before the game did."));
  }
}

ReplayScreen::ReplayScreen(Context& context, std::string file, const std::string& stored,
                           const std::string& player)
    : ReplayScreen(context,
                   std::make_shared<const protocol::RoundReplay>(protocol::bytes_of(file))) {
  file_ = std::move(file);
  stored_ = stored;
  if (!player.empty()) game_ = protocol::seat_of_player(tape_.round(), player).game;
}

Viewing ReplayScreen::viewing() const {
  const auto names = tape_.game(game_).seat_names();
  const auto own = std::ranges::find(names, context_.player_name(), &protocol::SeatName::name);
  const int seat = own != names.end() ? own->seat : (names.empty() ? 0 : names[0].seat);
  return {file_, stored_, game_,
          Pacer(tape_.shared_round(), {game_, followed_seat_.value_or(seat)}), playback_.tick()};
}

void ReplayScreen::start_at_present(Start start) {
  const client::RoomView& room = *context_.visit()->room();
  live_game_id_ = room.info.game_id;
  game_ = std::min(room.shown_match, tape_.size() - 1);
  followed_seat_ = context_.visit()->following().shown_seat(room);
  shows_all_ = start == Start::overview;
  has_left_the_present_ = !shows_all_;
  follow_live_round();
  playback_.seek_share(1);
  if (start == Start::overview) playback_.seek_present();
  if (start == Start::rewound) obey(Command::left);
  if (start == Start::paused) playback_.toggle_pause();
}

void ReplayScreen::follow_live_round() {
  const client::RoomView* room = live_game_id_ ? context_.visit()->room() : nullptr;
  const bool is_current = room != nullptr && room->info.game_id == live_game_id_;
  // A new connection brings it again.
  if (const auto newest =
          is_current ? context_.visit()->live_recording().value_or(nullptr) : nullptr;
      newest && !tape_.holds(newest.get()) && game_ < std::ssize(newest->games())) {
    tape_ = Tape(newest);
  }
  is_growing_ = is_current && !tape_.round().complete();
  playback_.set_last(tape_.round().settled_tick(), is_growing_);
}

bool ReplayScreen::is_at_present() const { return live_game_id_ && !has_left_the_present_; }

Sentence ReplayScreen::focus() const {
  return playback_.paused() ? tr("paused at {tick}", playback_.tick()) : playback_.speed_name();
}

void ReplayScreen::update() {
  follow_live_round();
  tape_.look_on(game_);
  playback_.advance(context_.now() - std::exchange(updated_, context_.now()));
  // Whoever has only been watching live goes on with the room.
  if (is_at_present() && !is_growing_ && playback_.ticks_left() == 0) return close();
  if (is_growing_ && playback_.speed() > 1 && playback_.ticks_left() == 0) return close();
  toolbar_.set_items(buttons());
  present();
}

void ReplayScreen::present() {
  if (shows_all_) return overview_.present(tape_, playback_.position(), is_growing_);
  Scene scene = tape_.scene_at(game_, playback_.position());
  scene.high_score = tape_.round().score();
  scene.followed_seat = followed_seat_;
  scene.is_live = is_growing_;
  // At other speeds the tunes would fall out of step with the picture.
  const bool audible = !playback_.paused() && playback_.speed() == 1;
  if (!audible) context_.mixer().stop_game_sounds();
  view_.present(std::move(scene), audible ? &context_.mixer() : nullptr);
}

std::vector<Item> ReplayScreen::buttons() {
  std::vector<Item> buttons;
  const auto add = [&](const char* id, const Sentence& label, const char* sign, Command command) {
    buttons.push_back(
        button(id, label, [this, command] { obey(command); }).with_value(std::string(sign)));
  };
  add("back", is_growing_ ? tr("Live") : tr("Back"), "", Command::back);
  add("step_back", tr("One frame back"), "◀|", Command::previous);
  add("pause", playback_.paused() ? tr_in("a replay", "Play") : tr("Pause"),
      playback_.paused() ? "▶" : "||", Command::confirm);
  add("step_on", tr("One frame on"), "|▶", Command::next);
  add("slower", tr("Slower"), "▼", Command::down);
  buttons.push_back(note(playback_.speed_name()));
  add("faster", tr("Faster"), "▲", Command::up);
  if (tape_.size() > 1 || is_multiplayer(tape_.game(0).first_state()))
    add("next_player", tr("Next player"), "", Command::chat);
  if (tape_.size() > 1) add("all_matches", tr("All"), "", Command::erase);
  if (file_.empty()) return buttons;
  if (tape_.size() == 1 && Pacer(tape_.shared_round(), {}).can_be_raced() &&
      navigator_.is_free_to_play()) {
    buttons.push_back(button("race", tr("Race it"), [this] {
                        race(context_, viewing().player);
                      }).with_colour(ink::accent));
  }
  add("more", tr("More"), "", Command::pause);
  return buttons;
}

void ReplayScreen::jumped() {
  view_.cut();
  context_.mixer().stop_game_sounds();
}

void ReplayScreen::close() {
  context_.mixer().stop_game_sounds();
  navigator_.close();
}

void ReplayScreen::show_game(int game) {
  const client::RoomView* room = is_growing_ ? context_.visit()->room() : nullptr;
  if (room != nullptr)
    context_.visit()->following().follow(*room, game * seat_count(room->game.mode));
  if (is_at_present() && shows_all_) return close();
  game_ = game;
  followed_seat_.reset();
  shows_all_ = false;
  jumped();
}

// Each match is first seen whole, and then as each of its players sees it.
void ReplayScreen::follow_next() {
  const GameState state = tape_.game(game_).state_at(playback_.tick());
  for (int seat = followed_seat_.value_or(-1) + 1; seat < max_seats && !shows_all_; ++seat) {
    if (state.seats[seat].occupant == Occupant::empty || !is_multiplayer(state)) continue;
    followed_seat_ = seat;
    return;
  }
  show_game(shows_all_ ? game_ : (game_ + 1) % tape_.size());
}

void ReplayScreen::obey(Command command) {
  const double before = playback_.position();
  switch (command) {
    case Command::pause:
      if (file_.empty()) return obey(Command::confirm);
      if (!playback_.paused()) playback_.toggle_pause();
      jumped();
      return navigator_.open<ReplayMenuScreen>(viewing());
    case Command::confirm: playback_.toggle_pause(); break;
    case Command::left: playback_.seek(before - seek_ticks); break;
    case Command::right:
      if (is_growing_ && playback_.ticks_left() < seek_ticks) return close();
      playback_.seek(before + seek_ticks);
      break;
    case Command::previous: playback_.step(-1); break;
    case Command::next: playback_.step(1); break;
    case Command::up: playback_.change_speed(1); break;
    case Command::down: playback_.change_speed(-1); break;
    case Command::chat: return follow_next();
    case Command::erase:
      if (shows_all_ && is_at_present()) return close();
      shows_all_ = !shows_all_ && tape_.size() > 1;
      return jumped();
    case Command::back: return close();
    default: return;
  }
  has_left_the_present_ = true;
  if (playback_.position() != before) jumped();
}

void ReplayScreen::point(const Input& input, Vec at) {
  scrubbing_ =
      (input.drag && scrubbing_) || ((input.click || input.drag) && timeline_.contains(at));
  if (scrubbing_) {
    playback_.seek_share((at.x - timeline_.x) / timeline_.width);
    has_left_the_present_ = true;
    jumped();
  } else if (!toolbar_.handle(input) && input.click && shows_all_) {
    if (const std::optional game = overview_.game_at(at)) show_game(*game);
  }
}

void ReplayScreen::handle(const Input& input) {
  const bool toggles = input.command == Command::confirm || input.command == Command::pause ||
                       input.command == Command::back || input.key == "V";
  if (input.repeat && toggles) return;
  if (input.pointer) {
    point(input, *input.pointer);
  } else if (input.key == "End" && is_growing_) {
    close();
  } else if (input.key == "Home" || input.key == "End") {
    playback_.seek_share(input.key == "End" ? 1 : 0);
    has_left_the_present_ = true;
    jumped();
  } else {
    obey(input.key == "V" ? Command::erase : input.command);
  }
}

void ReplayScreen::draw(Canvas& canvas) {
  const CompactScale compact_scale(canvas);
  const float unit = canvas.unit();
  Rect area = toolbar_.draw(canvas, canvas.bounds(), context_.finger_size());
  const float height = std::max(timeline_height * unit, context_.finger_size());
  area.height -= height;

  const std::uint32_t length =
      is_growing_ ? tape_.round().settled_tick() : match_ticks(tape_.game(game_).last_state());
  const float width = std::min(area.width - 8 * unit, 420 * unit);
  timeline_ = {std::floor(area.centre().x - width / 2), area.bottom(), width, height};
  const Vec end{timeline_.right(), std::floor(timeline_.centre().y - 3.5F * unit)};
  draw_text(canvas, clock_text(std::min(playback_.tick(), length)) + " / " + clock_text(length),
            end, {ink::quiet, Face::text, Align::right});
  timeline_.width -= (length < 10 * ticks_per_minute ? 62 : 86) * unit;
  draw_scrubber(canvas, timeline_, playback_,
                shows_all_ ? std::vector<Highlight>() : tape_.highlights(game_));

  shows_all_ ? overview_.draw(canvas, area, context_.look())
             : view_.draw(canvas, area, context_.look());
}

void open_replay(Context& context, const std::string& file, const std::string& stored,
                 const std::string& player) try {
  context.navigator().open<ReplayScreen>(file, stored, player);
} catch (const InputError& error) {
  context.toasts().show(error.sentence());
}

}  // namespace pacman::gui
