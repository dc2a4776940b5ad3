#include "client/gui/view/game_view.hpp"

#include "client/gui/view/actors.hpp"
#include "client/gui/view/cards.hpp"
#include "client/gui/view/field_cards.hpp"
#include "client/gui/view/guides.hpp"
#include "client/gui/view/hud.hpp"
#include "client/gui/view/veil.hpp"

namespace pacman::gui {
namespace {

// The sound of eating would tell where Pac-Man is, so it carries only as far as a ghost sees.
bool is_audible(const Scene& scene, Effect effect) {
  const bool eating =
      effect == Effect::chomp_down || effect == Effect::chomp_up || effect == Effect::fruit;
  return !eating || Veil(scene).clarity(scene.frame.pacmen[0]) > 0;
}

}  // namespace

void GameView::present(Scene scene, Mixer* mixer, bool sets_drone) {
  if (scene_) scene.ghost_eaten_tick = scene_->ghost_eaten_tick;
  for (const Effect effect : cues_.observe(scene.state())) {
    if (effect == Effect::ghost) scene.ghost_eaten_tick = scene.state().tick;
    if (mixer != nullptr && is_audible(scene, effect)) mixer->play(effect);
  }
  for (const Effect effect : news_.observe(this->scene(), scene)) {
    if (mixer != nullptr) mixer->play(effect);
  }
  rivals_.follow(scene);
  const std::optional listener = sole_seat(scene);
  if (mixer != nullptr && sets_drone)
    mixer->set_drone(drone_for(*scene.maze, scene.state()),
                     listener ? pan_for(scene.state(), *listener) : 0);
  scene_ = std::move(scene);
}

void GameView::cut() {
  scene_.reset();
  cues_ = {};
  news_ = {};
  rivals_ = {};
}

Banner GameView::own_banner(const Palette& palette) const {
  return scene_ ? news_.banner(*scene_, palette).value_or(banner_for(*scene_, palette)) : Banner();
}

void GameView::draw(Canvas& canvas, Rect area, const Look& look,
                    const std::optional<Banner>& banner, const std::vector<Rect>& buttons) {
  if (!scene_) return;
  const Scene& scene = *scene_;
  const CompactScale compact_scale(canvas, area);
  const int cards =
      scene.field ? field_card_count : static_cast<int>(carded_seats(scene.state()).size());
  const GameLayout layout = lay_out_game(area, canvas.unit(), *scene.maze, cards, buttons);

  board_.draw(canvas, scene, layout.maze, look);
  draw_name_tags(canvas, scene, layout.maze, *look.palette);
  rivals_.draw(canvas, scene, layout.maze, look);
  draw_guides(canvas, scene, layout.maze);
  draw_food(canvas, scene, layout.maze, look);
  draw_hud(canvas, scene, layout, *look.palette);
  if (scene.field) draw_field_cards(canvas, scene, news_, layout, area, look);
  draw_actors(canvas, scene, layout.maze, look);
  draw_field_news(canvas, scene, news_, layout);
  draw_banner(canvas, banner.value_or(own_banner(*look.palette)), *scene.maze, layout.maze,
              area.width);
}

Rect GameView::draw_maze(Canvas& canvas, Rect area, const Look& look,
                         const std::optional<Banner>& banner) {
  if (!scene_) return area;
  const Scene& scene = *scene_;
  const Placement place = Placement::within(area, *scene.maze);
  board_.draw(canvas, scene, place, look);
  draw_food(canvas, scene, place, look);
  draw_name_tags(canvas, scene, place, *look.palette);
  draw_actors(canvas, scene, place, look);
  draw_banner(canvas, banner.value_or(own_banner(*look.palette)), *scene.maze, place, area.width);
  return place.bounds(*scene.maze);
}

}  // namespace pacman::gui
