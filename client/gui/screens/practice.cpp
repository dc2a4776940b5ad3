#include "client/gui/screens/practice.hpp"

#include "client/gui/practice/patterns.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/steering.hpp"
#include "client/gui/screens/tools.hpp"
#include "protocol/crypto.hpp"

namespace pacman::gui {
namespace {

PracticeRun new_run(const protocol::GamePlan& wanted) {
  const std::uint64_t seed = wanted.seed.value_or(protocol::random_value<std::uint32_t>());
  const protocol::GamePlan game = protocol::with_seed(wanted, seed);
  const Rules& rules = rules_for(game.rule_set);
  return {rules, game.maze,
          new_game(rules, *game.maze,
                   {.mode = game.mode, .seed = seed, .level = game.level, .options = game.options}),
          0};
}

GamePreferences for_practice(GamePreferences game) {
  game.mode = Mode::coop;
  return game;
}

Sentence describe_slip(const Trainer::Slip& slip) {
  constexpr std::array ways{
      msgid("The route goes up at the cross."), msgid("The route goes left at the cross."),
      msgid("The route goes down at the cross."), msgid("The route goes right at the cross.")};
  return slip.is_late ? tr("You lost time at the cross.")
                      : ways.at(static_cast<std::size_t>(slip.way) % ways.size());
}

}  // namespace

PracticeMenuScreen::PracticeMenuScreen(Context& context)
    : MenuScreen(context),
      chosen_(for_practice(context.settings().game)),
      picker_(context, chosen_, /*solo=*/true) {}

Page PracticeMenuScreen::page() const {
  return GamePicker::page(tr("Practice"),
                          tr("Rewind, slow down and try again. Nothing here counts."));
}

std::vector<Item> PracticeMenuScreen::items() {
  std::vector rows{
      button("start", tr("Start"), [this] { navigator_.open<PracticeScreen>(picker_.plan()); }),
      choice("level", tr("Level"), chosen_.level, [this](int by) {
        chosen_.level = (chosen_.level - 1 + max_start_level + by) % max_start_level + 1;
      })};
  for (Item& row : picker_.main_rows()) {
    if (row.id == "rules" || row.id == "maze") rows.push_back(std::move(row));
  }
  rows.push_back(heading(tr("Learn a pattern")));
  int number = 0;
  for (const Pattern& pattern : published_patterns()) {
    const auto learn = [this, pattern] {
      const Pacer route = play_out(pattern);
      const protocol::Replay& game = route.game();
      navigator_.open<PracticeScreen>(
          PracticeRun(game.rules(), game.header().maze, game.first_state(), 0), route);
    };
    ++number;
    rows.push_back(
        button("pattern " + std::to_string(number), tr("Pattern {number}", number), learn)
            .with_value(tr("level {level}", pattern.level))
            .with_help(tr("It clears the level on one life. Press each turn early.")));
  }
  rows.push_back(back_button());
  return rows;
}

PracticeScreen::PracticeScreen(Context& context, PracticeRun run, std::optional<Pacer> route)
    : Screen(context),
      run_(std::move(run)),
      slowness_(context.settings().slowness),
      updated_(context.now()) {
  if (route) trainer_.emplace(std::move(*route));
  present();
}

PracticeScreen::PracticeScreen(Context& context, const protocol::GamePlan& game)
    : PracticeScreen(context, new_run(game)) {}

void PracticeScreen::stop() {
  is_waiting_ = true;
  context_.mixer().stop_game_sounds();
}

void PracticeScreen::rewind(std::uint32_t ticks) {
  stop();
  run_.rewind_to(run_.state().tick - std::min(ticks, run_.state().tick));
  if (trainer_) trainer_->follow(run_);
  owed_ticks_ = 0;
  view_.cut();
}

bool PracticeScreen::is_rewind_held() const {
  const Controls& controls = context_.controls();
  const std::optional pressed = controls.pressed_at();
  return controls.is_down(Command::erase) || controls.is_down(Command::previous) ||
         (pressed && is_held_at(*pressed));
}

void PracticeScreen::handle(const Input& input) {
  if (input.repeat || toolbar_.handle(input)) return;
  if (steers(input.command)) {
    run_.steer(direction_of(input.command));
    is_waiting_ = false;
  } else if (input.command == Command::confirm) {
    is_waiting_ = false;
  } else if (input.command == Command::erase || input.command == Command::previous) {
    rewind(1);
  } else if (input.command == Command::next) {
    slow_down();
  } else if (input.command == Command::back || input.command == Command::pause) {
    stop();
    navigator_.open<ToolsScreen>(tr("Practice"), *this);
  } else if (input.key == "R") {
    rewind(UINT32_MAX);
  }
}

void PracticeScreen::play_on(double seconds) {
  const std::vector<Controls::Held>& held = context_.controls().held();
  for (owed_ticks_ += seconds * ticks_per_second / slowness_; owed_ticks_ >= 1 && !is_waiting_;
       --owed_ticks_) {
    const Phase phase = run_.state().phase;
    // Each new life forgets the turn.
    if (phase == Phase::ready && !held.empty()) run_.steer(direction_of(held.back().way));
    run_.step();
    if (trainer_ && trainer_->follow(run_)) stop();
  }
}

void PracticeScreen::hold() {
  const double seconds = std::min(context_.now() - std::exchange(updated_, context_.now()), 0.1);
  seconds_rewound_ = is_rewind_held() ? seconds_rewound_ + seconds : 0;
  if (seconds_rewound_ > 0) {
    // It doubles every second and a half, so an hour takes under a quarter of a minute.
    const double speed = 2 * std::exp2(std::min(seconds_rewound_, 15.0) / 1.5);
    rewind(
        static_cast<std::uint32_t>(std::max(1.0, std::round(seconds * ticks_per_second * speed))));
  } else if (!is_waiting_) {
    play_on(seconds);
  }
  present();
}

void PracticeScreen::present() {
  const float fraction = is_waiting_ ? 1 : to_float(owed_ticks_);
  Scene scene{&run_.rules(), run_.maze(),
              client::blend(*run_.maze(), run_.state_before(), run_.state(), fraction)};
  scene.own_seats.set(run_.seat());
  scene.names[run_.seat()] = context_.player_name();
  scene.by_touch = context_.by_touch();
  if (trainer_) scene.route = trainer_->scene(run_);
  view_.present(std::move(scene), is_waiting_ ? nullptr : &context_.mixer());
}

std::optional<Banner> PracticeScreen::banner() const {
  if (seconds_rewound_ > 0) return Banner{};
  if (!is_waiting_) return std::nullopt;
  if (trainer_) {
    if (const auto& slip = trainer_->slip())
      return Banner{tr("Off the route"), ink::bad, describe_slip(*slip)};
  }
  return Banner{tr("Steer to go"), ink::accent,
                context_.by_touch() ? Sentence() : tr("Hold Backspace to rewind. R restarts.")};
}

std::vector<Item> PracticeScreen::buttons() {
  Item targets = button("targets", tr("Targets"), [this] { context_.toggle_targets(); });
  if (context_.look().targets) targets.colour = ink::accent;
  const std::string speed = slowness_ == 1 ? "1×" : "1/" + std::to_string(slowness_) + "×";
  return {button("restart", tr("Restart"), [this] { rewind(UINT32_MAX); }),
          button("rewind", tr("Rewind"), [this] { rewind(ticks_per_second / 4); })
              .with_value(std::string("◀◀")),
          button("speed", tr("Speed {speed}", speed), [this] { slow_down(); }).with_value(speed),
          targets, button("leave", tr("Leave"), [this] {
            stop();
            navigator_.close();
          })};
}

void PracticeScreen::draw(Canvas& canvas) {
  const CompactScale compact_scale(canvas);
  view_.draw(canvas, toolbar_.draw(canvas, canvas.bounds(), context_.finger_size()),
             context_.look(), banner());
}

}  // namespace pacman::gui
