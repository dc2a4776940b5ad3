#include "client/gui/view/guides.hpp"

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

void draw_route(Canvas& canvas, const RouteScene& route, const Placement& place, Rect bounds) {
  // The far end is the faintest, and lies under the near one where they cross.
  for (std::size_t at = route.ahead.size(); at-- > 1;) {
    const Vec from = place.at(route.ahead[at - 1]);
    const Vec to = place.at(route.ahead[at]);
    if (from == to || !bounds.contains(from) || !bounds.contains(to) ||
        length(to - from) > to_float(2 * place.tile))
      continue;
    const float nearness = 1 - to_float(at) / to_float(route.ahead.size());
    canvas.line(from, to, (1.5F + 2.5F * nearness) * place.scale(),
                mix(ink::night, ink::good, 0.25F + 0.5F * nearness));
  }
  if (route.left_at) draw_cross(Pen(canvas, place.at(*route.left_at), place.scale()), ink::bad);
}

// His lead, or the player's, stands over him.
void draw_pacer(Canvas& canvas, const Scene& scene, const Placement& place, Rect bounds) {
  if (!scene.pacer || !scene.pacer->pacman) return;
  const Pacman& pacman = *scene.pacer->pacman;
  const Vec centre = place.at(pacman.position);
  if (!bounds.contains(centre)) return;
  const float gape =
      0.1F + 0.8F * std::abs(std::cos(to_float(pacman.position.x + pacman.position.y + 1) * pi /
                                      tile_size));
  draw_pacman(Pen(canvas, centre, place.scale(), 0.45F), ink::info, vector_of(pacman.direction),
              gape);
  const std::int64_t lead = std::int64_t{scene.pacer->score} - best_score(scene.state());
  if (lead == 0) return;
  const Vec above{std::clamp(centre.x, bounds.x + 16 * place.text_scale(),
                             std::max(bounds.x, bounds.right() - 32 * place.text_scale()) +
                                 16 * place.text_scale()),
                  std::max(bounds.y, centre.y - 8 * place.scale() - 7 * place.text_scale())};
  draw_text(canvas, (lead > 0 ? "+" : "") + std::to_string(lead), above,
            {lead > 0 ? ink::bad : ink::good, Face::text, Align::centre, place.text_scale()});
}

}  // namespace

void draw_guides(Canvas& canvas, const Scene& scene, const Placement& place) {
  if (maze_is_blank(scene.state())) return;
  const Canvas::Scenery scenery(canvas);
  draw_route(canvas, scene.route, place, place.bounds(*scene.maze));
  draw_pacer(canvas, scene, place, place.bounds(*scene.maze));
}

}  // namespace pacman::gui
