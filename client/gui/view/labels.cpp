#include "client/gui/view/labels.hpp"

#include <pacman/view.hpp>

#include "client/gui/paint/text.hpp"
#include "client/gui/view/figures.hpp"

namespace pacman::gui {
namespace {

constexpr float ring_radius = 8.3F;

// Tags of actors that stand together are stacked, so that each can be read.
class Tags {
 public:
  Tags(Canvas& canvas, const Placement& place, Rect bounds)
      : canvas_(canvas), place_(place), bounds_(bounds) {}

  // A `solid` one is dark on its colour.
  void add(const Sentence& text, Vec actor, Colour colour, float opacity, bool solid) {
    const float unit = std::min(place_.text_scale(), canvas_.unit());
    TextStyle style{faded(solid ? ink::night : colour, opacity), Face::text, Align::centre, unit,
                    90 * unit};
    const float width = text_width(canvas_, text, style) + 6 * unit;
    const float clearance = 9.5F * place_.scale();
    Rect tag{
        std::round(std::max(std::min(actor.x - width / 2, bounds_.right() - width), bounds_.x)),
        std::round(actor.y - clearance - 11 * unit), width, 11 * unit};
    // It hangs below in the top corridor, clear of the score, and of the first to be tagged.
    const bool below = tag.y < bounds_.y - 2 * unit || overlap(tag, first_actor_);
    if (below) tag.y = std::round(actor.y + clearance);
    while (collides(tag)) tag.y += (below ? 12 : -12) * unit;
    if (taken_.empty()) first_actor_ = Rect{actor.x, actor.y, 0, 0}.inset(-7 * place_.scale());
    taken_.push_back(tag);

    canvas_.rounded_rectangle(tag, 3 * unit,
                              solid ? faded(colour, opacity) : faded(ink::night, 0.75F * opacity));
    draw_text(canvas_, text, {tag.centre().x, tag.y + 2 * unit}, style);
  }

 private:
  bool collides(Rect tag) const {
    return overlap(tag, first_actor_) ||
           std::any_of(taken_.begin(), taken_.end(),
                       [tag](Rect other) { return overlap(tag, other); });
  }

  Canvas& canvas_;
  Placement place_;
  Rect bounds_;
  Rect first_actor_;
  std::vector<Rect> taken_;
};

// Names would hide corridors, so they show only while nobody moves.
float name_opacity(const GameState& state) {
  constexpr float fading_ticks = 20;
  if (state.held || state.phase == Phase::dying || state.phase == Phase::cleared) return 1;
  return state.phase == Phase::ready ? std::min(to_float(state.phase_left) / fading_ticks, 1.F) : 0;
}

// A ring that closes in, for somebody who has yet to find their actor.
void draw_beacon(Canvas& canvas, const GameState& state, const Figure& figure, Colour colour) {
  const float closing = 1 - to_float(state.tick % 40) / 40;
  canvas.ring(figure.centre, (ring_radius + 22 * closing) * figure.scale, figure.scale,
              faded(colour, 1 - closing));
}

void draw_ring(Canvas& canvas, const Figure& figure) {
  canvas.ring(figure.centre, ring_radius * figure.scale, 0.8F * figure.scale,
              faded(ink::text, 0.9F * figure.opacity));
}

void mark_as_ours(Canvas& canvas, const Scene& scene, int seat, const Figure& figure,
                  Colour colour) {
  const GameState& state = scene.state();
  const std::optional pacman = pacman_of_seat(state, seat);
  const bool arriving = pacman && state.pacmen[*pacman].state == PacmanState::safe;
  if (state.phase == Phase::ready || arriving) draw_beacon(canvas, state, figure, colour);
  // Among several at one window, a ring would not say whose it is.
  if (sole_seat(scene)) draw_ring(canvas, {figure.centre, figure.scale});
}

Sentence briefing(const Scene& scene) {
  const GameState& state = scene.state();
  const GameSummary summary = scene.summary();
  const std::optional you = sole_seat(scene);
  if (summary.round && summary.rounds_to_win) {
    if (summary.rounds_to_win == 1) return tr("The last one alive wins");
    return tr("Round {round} · first to {wins}", *summary.round, *summary.rounds_to_win);
  }
  if (mode_info(state.mode).ghost_seats > 0) {
    const std::optional pacman = seat_of_pacman(state, 0);
    if (you) return you == pacman ? tr("You are Pac-Man") : tr("You are a ghost");
    return pacman ? tr("{name} is Pac-Man", seat_name(scene, *pacman)) : Sentence();
  }
  return you && is_opening(state) ? how_to_steer(scene) : Sentence();
}

// Of a round, or else of the game.
Banner victory(const Scene& scene, int seat, std::optional<int> round, const Palette& palette) {
  const Colour colour = seat_colour(scene, seat, palette);
  if (seat == sole_seat(scene))
    return {tr("You win!"), colour, round ? tr("round {round}", *round) : Sentence()};
  return {seat_name(scene, seat), colour,
          round ? tr("Winner of round {round}", *round) : tr("Winner")};
}

}  // namespace

void draw_name_tags(Canvas& canvas, const Scene& scene, const Placement& place,
                    const Palette& palette) {
  const GameState& state = scene.state();
  if (!(is_multiplayer(state) || scene.always_shows_names) || maze_is_blank(state)) return;
  const Rect bounds = place.bounds(*scene.maze);
  const Canvas::Scenery scenery(canvas);
  const Figures figures(scene, place);
  const std::optional you = sole_seat(scene);
  Tags tags(canvas, place, bounds);
  // Ours comes first, and so stays nearest to its actor.
  for (int turn = 0; turn < max_seats; ++turn) {
    const int seat = (you.value_or(0) + turn) % max_seats;
    std::optional figure = figures.of_seat(state, seat);
    if (!figure) continue;
    const bool own = scene.own_seats[seat];
    const Colour colour = seat_colour(scene, seat, palette);
    // Our own mark waits at a tunnel's mouth while our actor is out of sight.
    figure->centre.x = std::clamp(figure->centre.x, bounds.x, bounds.right());
    if (own) mark_as_ours(canvas, scene, seat, *figure, colour);
    if (seat == scene.followed_seat) draw_ring(canvas, *figure);

    const float opacity = (scene.always_shows_names ? 1 : name_opacity(state)) * figure->opacity;
    if (!scene.phrases[seat].empty() && figure->opacity == 1) {
      tags.add(scene.phrases[seat], figure->centre, colour, 1, true);
    } else if (opacity > 0) {
      tags.add(seat == you ? tr("You") : seat_name(scene, seat), figure->centre, colour, opacity,
               own);
    }
  }
}

Sentence how_to_steer(const Scene& scene) {
  return scene.by_touch ? tr("Swipe to steer") : tr("Steer with ← ↑ ↓ →");
}

Banner banner_for(const Scene& scene, const Palette& palette) {
  const GameState& state = scene.state();
  const std::optional round = scene.summary().round;
  if (state.held) return {tr("Waiting"), ink::info, tr("A player may come back")};
  switch (state.phase) {
    case Phase::ready: return {tr("Ready!"), ink::accent, briefing(scene)};
    case Phase::dying:
      if (mode_info(state.mode).ghost_seats == 0 || state.victor == no_seat) return {};
      return {tr("Caught!"), seat_colour(scene, state.victor, palette),
              state.victor == sole_seat(scene)
                  ? tr("You are Pac-Man next")
                  : tr("Caught by {name}", seat_name(scene, state.victor))};
    case Phase::cleared:
      if (!round) return {};
      if (const std::optional seat = round_winner(state))
        return victory(scene, *seat, round, palette);
      return {tr_in("no winner", "Draw"), ink::text, tr("round {round}", *round)};
    case Phase::over:
      if (const std::optional seat = winner(state))
        return victory(scene, *seat, std::nullopt, palette);
      return {tr("Game over"), ink::bad};
    default: return {};
  }
}

void draw_banner(Canvas& canvas, const Banner& banner, const Maze& maze, const Placement& place,
                 float width_at_most) {
  if (banner.headline.empty()) return;
  const Rect bounds = place.bounds(maze);
  const float room = width_at_most - 16 * canvas.unit();
  const float scale = std::clamp(std::round(place.scale()), canvas.unit(), 2 * canvas.unit());
  const float small =
      std::max(std::ceil(scale / 2), std::min(canvas.least_legible(), canvas.unit()));
  const TextStyle headline{banner.colour, Face::display, Align::centre, scale, room};
  const TextStyle detail{ink::text, Face::text, Align::centre, small, room};

  const std::vector<std::string> lines = wrap_text(canvas, banner.detail, detail);
  float width = text_width(canvas, banner.headline, headline);
  for (const std::string& line : lines) width = std::max(width, text_width(canvas, line, detail));
  width += 8 * scale;
  const float height = 11 * scale + 11 * small * to_float(lines.size());

  // As on the arcade's screen, it goes under the ghosts' house, unless Pac-Man starts there.
  const float house = place.at(maze.house().beds[pinky]).y;
  const float tile = to_float(place.tile);
  Rect plate{bounds.centre().x - width / 2,
             std::round(std::min(house + 3 * tile - 5.5F * scale, bounds.bottom() - height)), width,
             height};
  const Vec start = place.at(maze.start(0));
  if (overlap(plate, Rect{start.x, start.y, 0, 0}.inset(-tile / 2)))
    plate.y = std::round(std::max(std::min(house - 3 * tile, start.y - tile) - height, bounds.y));
  canvas.rounded_rectangle(plate, 3 * scale, faded(ink::night, 0.92F));
  draw_text(canvas, banner.headline, {plate.centre().x, plate.y + 2 * scale}, headline);
  float top = plate.y + 9 * scale + 3 * small;
  for (const std::string& line : lines) {
    draw_text(canvas, line, {plate.centre().x, top}, detail);
    top += 11 * small;
  }
}

}  // namespace pacman::gui
