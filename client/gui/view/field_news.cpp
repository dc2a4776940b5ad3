#include "client/gui/view/field_news.hpp"

#include <algorithm>
#include <utility>

namespace pacman::gui {
namespace {

constexpr std::uint32_t line_ticks = 5 * ticks_per_second / 2;
// Places change with every dot at first, and the ear cannot follow a close race.
constexpr std::uint32_t ticks_between_overtakes = 2 * ticks_per_second;
constexpr std::uint32_t first_overtake = first_tick_of_play + 5 * ticks_per_second;
constexpr std::uint32_t out_banner_ticks = 3 * ticks_per_second;

int seconds_left(const Scene& scene) {
  return (scene.summary().time_left.value_or(0) + ticks_per_second - 1) / ticks_per_second;
}

// Empty if the board does not list them.
Sentence name_of(const Scene& scene, const FieldScene::Row* row) {
  return row != nullptr ? scene.field->name_of(*row) : Sentence();
}

Sentence aim_of(const Scene& scene) {
  if (!scene.summary().spikes) return tr("The best score wins.\nDying only costs time.");
  if (scene.summary().seats[0].out)
    return tr("This match has begun.\nEat blue ghosts to haunt a player.");
  return tr("Be the last one alive.\nEat blue ghosts to send spikes.");
}

}  // namespace

std::vector<Effect> FieldNews::observe(const Scene* before, const Scene& scene) {
  std::vector<Effect> effects;
  const GameState& state = scene.state();
  std::erase_if(volleys_,
                [&](const Volley& volley) { return state.tick - volley.tick > ticks_per_second; });
  if (before == nullptr || !has_own_mazes(state.mode) || state.tick < before->state().tick)
    return effects;
  scene.summary().spikes ? observe_knockout(*before, scene, effects)
                         : observe_race(*before, scene, effects);
  if (state.phase == Phase::over && before->state().phase != Phase::over)
    effects.push_back(Effect::finish);
  return effects;
}

void FieldNews::say(const Scene& scene, Sentence text, Colour colour) {
  line_ = {std::move(text), colour, scene.state().tick + line_ticks};
}

void FieldNews::observe_race(const Scene& before, const Scene& scene,
                             std::vector<Effect>& effects) {
  const int seconds = seconds_left(scene);
  if (seconds != seconds_left(before) && seconds > 0) {
    if (seconds == 30 || seconds == 10)
      say(scene, tr_n("{n} second left!", "{n} seconds left!", seconds), ink::accent);
    if (seconds <= 10 || seconds == 30) effects.push_back(Effect::second);
  }

  const FieldScene::Row* own = scene.field ? scene.field->own() : nullptr;
  const std::uint32_t tick = scene.state().tick;
  if (own == nullptr || tick < quiet_until_ || seconds == 0) return;
  const int told = std::exchange(place_told_, own->place);
  if (told == own->place || told == 0 || tick < first_overtake) return;
  quiet_until_ = tick + ticks_between_overtakes;
  const bool rises = own->place < told;
  const Sentence rival = name_of(scene, scene.field->board.row_at(own->place + (rises ? 1 : -1)));
  effects.push_back(rises ? Effect::overtake : Effect::overtaken);
  if (rival.empty()) return;
  if (rises) {
    say(scene, own->place == 1 ? tr("▲ In the lead!") : tr("▲ Passed {name}", rival), ink::good);
  } else {
    say(scene, tr("▼ Passed by {name}", rival), ink::bad);
  }
}

void FieldNews::observe_knockout(const Scene& before, const Scene& scene,
                                 std::vector<Effect>& effects) {
  const GameState& state = scene.state();
  const Trouble& trouble = state.trouble;
  const Trouble& earlier = before.state().trouble;
  const auto named = [&](std::uint8_t Leaderboard::*who) {
    return scene.field ? name_of(scene, scene.field->board.row_of(scene.field->board.*who))
                       : Sentence();
  };

  if (const auto sent = static_cast<std::int8_t>(trouble.sent - earlier.sent); sent > 0)
    volleys_.push_back({state.events.ghost_place, sent, state.tick});
  const Spike& newest = trouble.spikes.front();
  if (newest.age > 0 && !is_sharp(newest) && tile_of(newest) != tile_of(earlier.spikes.front())) {
    const bool from_rival = trouble.received != earlier.received;
    if (from_rival) attacked_until_ = state.tick + knockout::warning_ticks;
    if (state.tick >= quiet_until_) {
      quiet_until_ = state.tick + line_ticks;
      effects.push_back(Effect::alarm);
      const Sentence attacker = named(&Leaderboard::attacker);
      if (!std::exchange(has_explained_spikes_, true)) {
        say(scene, tr("Spikes! Do not touch them"), ink::bad);
      } else if (from_rival && !attacker.empty()) {
        say(scene, tr("Spikes from {name}!", attacker), ink::bad);
      }
    }
  }
  const bool has_spikes = trouble.spikes != Trouble{}.spikes;
  if (state.fright_left > before.state().fright_left && !scene.summary().seats[0].out)
    say(scene, has_spikes ? tr("Eat ghosts, or eat spikes") : tr("Eat ghosts to attack!"),
        ink::info);
  if (state.tick >= knockout::warm_up_ends && before.state().tick < knockout::warm_up_ends) {
    effects.push_back(Effect::alarm);
    say(scene, tr("Knockouts begin now!"), ink::accent);
  }
  if (state.level > before.state().level) say(scene, tr("The ghosts get stronger"), ink::accent);
  if (scene.summary().seats[0].out && !before.summary().seats[0].out) out_at_ = state.tick;

  if (!scene.field || !before.field) return;
  const Leaderboard& board = scene.field->board;
  if (board.victim != before.field->board.victim && !named(&Leaderboard::victim).empty()) {
    effects.push_back(Effect::knockout);
    say(scene, tr("Knocked out {name}!", named(&Leaderboard::victim)), ink::good);
  }
  if (board.still_in == 2 && before.field->board.still_in > 2) {
    effects.push_back(Effect::last_two);
    say(scene, tr("The last two!"), ink::accent);
  }
}

const FieldNews::Line* FieldNews::line(const Scene& scene) const {
  const GameState& state = scene.state();
  return state.tick < line_.until && state.phase != Phase::over ? &line_ : nullptr;
}

std::optional<Banner> FieldNews::banner(const Scene& scene, const Palette& palette) const {
  const GameState& state = scene.state();
  if (!has_own_mazes(state.mode) || state.held) return std::nullopt;
  const FieldScene::Row* own = scene.field ? scene.field->own() : nullptr;
  const bool is_ours = sole_seat(scene).has_value();

  if (scene.field && scene.field->board.is_decided) {
    const FieldScene::Row* first = scene.field->board.row_at(1);
    if (first == own && is_ours) return Banner{tr("You win!"), ink::good};
    if (first != nullptr && scene.field->board.still_in == 1)
      return Banner{name_of(scene, first), scene.field->colour_of(*first, palette), tr("Winner")};
  }
  if (out_at_ && state.tick - *out_at_ < out_banner_ticks) {
    const Sentence by = scene.field
                            ? name_of(scene, scene.field->board.row_of(scene.field->board.attacker))
                            : Sentence();
    return Banner{tr("Knocked out!"), ink::bad, by.empty() ? Sentence() : tr("by {name}", by)};
  }
  if (state.phase == Phase::over) {
    const bool is_time = state.tick >= state.last_tick && !scene.summary().spikes;
    return Banner{is_time ? tr("Time!") : tr("Game over"), ink::accent};
  }
  if (state.phase != Phase::ready || state.events.dots != 0 || state.seats[0].score > 0)
    return std::nullopt;
  const int count = (state.phase_left + ticks_per_second - 1) / ticks_per_second;
  return Banner{count > 3 ? Sentence(mode_info(state.mode).title) : Sentence(count), ink::accent,
                Sentence::join("\n", {aim_of(scene), is_ours ? how_to_steer(scene) : Sentence()})};
}

}  // namespace pacman::gui
