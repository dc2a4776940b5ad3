#include "client/gui/screens/replay_menu.hpp"

#include "client/gui/collection/pinned_replays.hpp"
#include "client/gui/screens/practice.hpp"
#include "client/gui/screens/question.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/sharing.hpp"

namespace pacman::gui {

void race(Context& context, const Pacer& pacer) {
  protocol::GamePlan game = protocol::plan_of(pacer.game().header());
  game.options.bots = usual_bots;
  game.options.skill = GameOptions().skill;
  context.navigator().with_name([&context, game, pacer] { context.navigator().play(game, pacer); });
}

ReplayMenuScreen::ReplayMenuScreen(Context& context, Viewing viewing)
    : MenuScreen(context),
      viewing_(std::move(viewing)),
      state_(viewing_.player.game().state_at(viewing_.tick)),
      plan_(protocol::plan_of(viewing_.player.game().header())),
      pin_(key_for_pin(viewing_.file)) {
  context.attempt([&] { is_pinned_ = context.shelf().get(pin_).has_value(); });
}

void ReplayMenuScreen::toggle_pin() {
  context_.attempt([this] {
    // The listed copy may have made way for newer ones since.
    if (is_pinned_ && viewing_.stored.empty())
      context_.platform().storage.keep_replay(protocol::bytes_of(viewing_.file));
    is_pinned_ ? context_.shelf().discard(pin_) : context_.shelf().put(pin_, viewing_.file);
    is_pinned_ = !is_pinned_;
  });
}

void ReplayMenuScreen::remove() {
  const bool is_gone = context_.attempt([this] {
    if (!viewing_.stored.empty()) context_.platform().storage.delete_replay(viewing_.stored);
    context_.shelf().discard(pin_);
  });
  if (!is_gone) return;
  navigator_.close();
  navigator_.close();
}

void ReplayMenuScreen::add_ways_to_play(std::vector<Item>& rows) {
  const Pacer& player = viewing_.player;
  if (player.can_be_raced() && navigator_.is_free_to_play()) {
    rows.push_back(closing_first(context_, button("race", tr("Race it"),
                                                  [this] { race(context_, viewing_.player); }))
                       .with_help(tr("Play the same game from its start, beside their figure.")));
  }
  const auto practise = [this](const GameState& from, std::optional<Pacer> route) {
    const protocol::Replay& game = viewing_.player.game();
    navigator_.close();
    navigator_.open<PracticeScreen>(
        PracticeRun(game.rules(), game.header().maze, from, viewing_.player.seat()),
        std::move(route));
  };
  const Occupant occupant = state_.seats[player.seat()].occupant;
  if (state_.phase != Phase::over && is_a_person(occupant)) {
    rows.push_back(button("take_over", tr("Take over here"), [this, practise] {
                     practise(state_, std::nullopt);
                   }).with_help(tr("Go on from this moment yourself, as practice.")));
  }
  if (player.can_be_raced()) {
    rows.push_back(button("learn", tr("Learn its route"), [this, practise] {
                     practise(viewing_.player.game().first_state(), viewing_.player);
                   }).with_help(tr("The way shows ahead of you, as practice.")));
  }
}

std::vector<Item> ReplayMenuScreen::items() {
  std::vector<Item> rows;
  add_ways_to_play(rows);
  rows.push_back(button("copy", tr("Copy as a link"), [this] {
                   copy_run(context_, viewing_.file, viewing_.game);
                 }).with_help(tr("The link holds the whole game.")));
  rows.push_back(
      button("save", tr("Save as a file"), [this] { save_replay(context_, viewing_.file); }));
  rows.push_back(toggle("pin", tr("Pinned"), is_pinned_, [this] {
                   toggle_pin();
                 }).with_help(tr("A pinned replay heads your list, and is kept for good.")));
  add_keep_maze_row(context_, plan_, rows);
  if (is_pinned_ || !viewing_.stored.empty()) {
    rows.push_back(button("delete", tr("Delete"), [this] {
      navigator_.open<QuestionScreen>(
          Question{tr("Delete this replay?"), tr("It cannot be brought back."), tr("Keep it"),
                   tr("Delete it")},
          [this] { remove(); });
    }));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
