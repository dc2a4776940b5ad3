#include "client/gui/view/labels.hpp"

#include <pacman/view.hpp>

#include "client/gui/paint/text.hpp"
#include "client/gui/view/board.hpp"

namespace pacman::gui {
namespace {

std::optional<client::Point> actor_of(const Scene& scene, int seat) {
  const GameState& state = scene.state();
  if (const std::optional ghost = ghost_of_seat(state, seat)) {
    if (shows_ghost(state, *ghost)) return scene.frame.ghosts[*ghost];
  } else if (const std::optional pacman = pacman_of_seat(state, seat)) {
    if (shows_pacman(state, *pacman)) return scene.frame.pacmen[*pacman];
  }
  return std::nullopt;
}

// Tags of actors that stand together are stacked, so that each can be read.
class Tags {
 public:
  Tags(Canvas& canvas, const Placement& place, Rect bounds)
      : canvas_(canvas), place_(place), bounds_(bounds) {}

  void add(const std::string& text, Vec actor, Colour colour, float opacity, bool own) {
    const float unit = std::min(place_.text_scale(), canvas_.unit());
    TextStyle style{faded(own ? ink::night : colour, opacity), own ? Face::display : Face::text,
                    Align::centre, unit, 60 * unit};
    const float width = text_width(canvas_, text, style) + 6 * unit;
    const float clearance = 9.5F * place_.scale();
    Rect tag{
        std::round(std::max(std::min(actor.x - width / 2, bounds_.right() - width), bounds_.x)),
        std::round(actor.y - clearance - 11 * unit), width, 11 * unit};
    // It hangs below in the top corridor, clear of the score, and to keep clear of our actor.
    const bool below = tag.y < bounds_.y - 2 * unit || (!own && overlap(tag, own_actor_));
    if (below) tag.y = std::round(actor.y + clearance);
    while (collides(tag)) tag.y += (below ? 12 : -12) * unit;
    if (own) own_actor_ = Rect{actor.x, actor.y, 0, 0}.inset(-7 * place_.scale());
    taken_.push_back(tag);

    canvas_.rounded_rectangle(tag, 3 * unit,
                              own ? faded(colour, opacity) : faded(ink::night, 0.75F * opacity));
    draw_text(canvas_, text, {tag.centre().x, tag.y + 2 * unit}, style);
  }

 private:
  bool collides(Rect tag) const {
    return overlap(tag, own_actor_) || std::any_of(taken_.begin(), taken_.end(), [tag](Rect other) {
             return overlap(tag, other);
           });
  }

  Canvas& canvas_;
  Placement place_;
  Rect bounds_;
  Rect own_actor_;
  std::vector<Rect> taken_;
};

void draw_own_ring(Canvas& canvas, const GameState& state, Vec at, float scale) {
  canvas.ring(at, 8.3F * scale, 0.8F * scale, faded(ink::text, 0.9F));
  if (state.phase != Phase::ready) return;
  const float closing = to_float(state.phase_left % 40) / 40;
  canvas.ring(at, (8.3F + 22 * closing) * scale, scale, faded(ink::text, 1 - closing));
}

std::string briefing(const Scene& scene) {
  const GameState& state = scene.state();
  const ModeInfo& mode = mode_info(state.mode);
  if (mode.has_rounds) return "Round " + std::to_string(state.round);
  if (!scene.own_seat) return "";
  if (mode.people_play_ghosts) return "You are " + role_name(state.seats[*scene.own_seat].role);
  return is_opening(state) ? "Steer with ← ↑ ↓ →" : "";
}

Banner victory(const Scene& scene, int seat, const std::string& what, const Palette& palette) {
  const Colour colour = seat_colour(scene.state(), seat, palette);
  if (seat == scene.own_seat) return {"You win!", colour, what};
  return {seat_name(scene, seat), colour, what.empty() ? "wins" : "wins " + what};
}

}  // namespace

void draw_name_tags(Canvas& canvas, const Scene& scene, const Placement& place,
                    const Palette& palette) {
  const GameState& state = scene.state();
  if (!is_multiplayer(state) || maze_is_blank(state)) return;
  const Rect bounds = place.bounds(*scene.maze);
  Tags tags(canvas, place, bounds);
  // Ours comes first, and so stays nearest to its actor.
  for (int turn = 0; turn < max_seats; ++turn) {
    const int seat = (scene.own_seat.value_or(0) + turn) % max_seats;
    const std::optional point = actor_of(scene, seat);
    if (!point || state.seats[seat].occupant != Occupant::person) continue;
    const bool own = seat == scene.own_seat;
    // Our own mark waits at a tunnel's mouth while our actor is out of sight.
    Vec at = place.at(*point);
    at.x = std::clamp(at.x, bounds.x, bounds.right());
    if (own) draw_own_ring(canvas, state, at, place.scale());
    tags.add(own ? "You" : seat_name(scene, seat), at, seat_colour(state, seat, palette),
             own ? 1 : visibility(*scene.maze, *point), own);
  }
}

Banner banner_for(const Scene& scene, const Palette& palette) {
  const GameState& state = scene.state();
  const ModeInfo& mode = mode_info(state.mode);
  const std::string round = "round " + std::to_string(state.round);
  if (state.held) return {"Waiting", ink::info, "for a player to come back"};
  switch (state.phase) {
    case Phase::ready: return {"Ready!", ink::accent, briefing(scene)};
    case Phase::dying:
      if (!mode.people_play_ghosts || state.victor == no_seat) return {};
      return {"Caught!", seat_colour(state, state.victor, palette),
              state.victor == scene.own_seat ? "You are Pac-Man next"
                                             : "by " + seat_name(scene, state.victor)};
    case Phase::cleared:
      if (!mode.has_rounds) return {};
      if (const std::optional seat = round_winner(state)) {
        return victory(scene, *seat, round, palette);
      }
      return {"Draw", ink::text, round};
    case Phase::over:
      if (const std::optional seat = winner(state)) return victory(scene, *seat, "", palette);
      return {"Game over", ink::bad};
    default: return {};
  }
}

void draw_banner(Canvas& canvas, const Banner& banner, const Maze& maze, const Placement& place) {
  if (banner.headline.empty()) return;
  const Rect bounds = place.bounds(maze);
  const float room = canvas.size().x - 16 * canvas.unit();
  const float scale = std::clamp(std::round(place.scale()), canvas.unit(), 2 * canvas.unit());
  const float small = std::ceil(scale / 2);
  const TextStyle headline{banner.colour, Face::display, Align::centre, scale, room};
  const TextStyle detail{ink::text, Face::text, Align::centre, small, room};

  // As on the arcade's screen, it goes under the ghosts' house.
  const Pixel bed = maze.house().beds[pinky];
  const float height = 11 * scale + (banner.detail.empty() ? 0 : 11 * small);
  const float top =
      std::min(place.at(bed).y + 3 * to_float(place.tile) - 5.5F * scale, bounds.bottom() - height);
  const float width = std::max(text_width(canvas, banner.headline, headline),
                               text_width(canvas, banner.detail, detail)) +
                      8 * scale;
  const Rect plate{bounds.centre().x - width / 2, std::round(top), width, height};
  canvas.rounded_rectangle(plate, 3 * scale, faded(ink::night, 0.92F));
  draw_text(canvas, banner.headline, {plate.centre().x, plate.y + 2 * scale}, headline);
  draw_text(canvas, banner.detail, {plate.centre().x, plate.y + 9 * scale + 3 * small}, detail);
}

}  // namespace pacman::gui
