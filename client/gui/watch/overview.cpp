#include "client/gui/watch/overview.hpp"

#include <algorithm>

#include <pacman/view.hpp>

#include "client/gui/paint/text.hpp"
#include "client/gui/view/actors.hpp"
#include "client/gui/view/layout.hpp"
#include "client/gui/view/veil.hpp"

namespace pacman::gui {
namespace {

// In pixels to a tile. Below it, a sprite is no more than its colour.
constexpr int least_for_sprites = 7;

void draw_square(Canvas& canvas, Vec centre, float side, Colour colour) {
  canvas.rectangle({std::round(centre.x - side / 2), std::round(centre.y - side / 2), side, side},
                   colour);
}

void draw_plainly(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  const GameState& state = scene.state();
  const Veil veil(scene);
  const float tile = to_float(place.tile);
  const std::span<const Dot> dots = scene.maze->dots();
  for (unsigned index = 0; index < dots.size(); ++index) {
    const Dot& dot = dots[index];
    if (!has_dot(state, index) || veil.clarity(centre_of(dot.tile)) == 0) continue;
    draw_square(canvas, place.at(dot.tile), dot.energizer ? std::ceil(tile * 0.7F) : 1,
                faded(ink::dot, tile < 3 ? 0.45F : 0.8F));
  }
  const Rect bounds = place.bounds(*scene.maze);
  const auto draw_actor = [&](client::Point point, float size, Colour colour) {
    if (veil.clarity(point) > 0 && bounds.contains(place.at(point)))
      canvas.disc(place.at(point), std::max(size * tile, 1.5F), colour);
  };
  for (const Spike& spike : state.trouble.spikes) {
    if (spike.age > 0) draw_square(canvas, place.at(tile_of(spike)), tile + 1, ink::bad);
  }
  for (int who = 0; who < ghost_count; ++who) {
    if (!shows_ghost(state, who) || is_eyes(state.ghosts[who])) continue;
    draw_actor(scene.frame.ghosts[who], 0.75F,
               state.ghosts[who].frightened ? ink::text : look.palette->ghosts[who]);
  }
  for (int index = 0; index < max_pacmen; ++index) {
    if (!shows_pacman(state, index)) continue;
    draw_actor(scene.frame.pacmen[index], 1,
               seat_colour(scene, seat_of_pacman(state, index).value_or(0), *look.palette));
  }
}

int best_seat(const GameState& state) {
  const auto merit = [](const Seat& seat) { return std::pair(seat.wins, seat.score); };
  return static_cast<int>(std::ranges::max_element(state.seats, {}, merit) - state.seats.begin());
}

}  // namespace

void Overview::present(const Tape& tape, double position, bool is_live) {
  const protocol::RoundReplay& round = tape.round();
  tiles_.resize(tape.size());
  int bots = 0;
  for (int number = 0; number < tape.size(); ++number) {
    Tile& tile = tiles_[number] = {tape.plain_scene_at(number, position)};
    tile.scene.is_live = is_live;
    const GameState& state = tile.scene.state();
    tile.caption = round.entry(number) == Entry::bot ? tr("Bot {number}", ++bots)
                                                     : seat_name(tile.scene, best_seat(state));
    tile.is_out = state.phase == Phase::over || state.held;
    if (!round.is_refereed()) continue;
    const std::vector<Entrant>& entrants =
        round.moment_at(static_cast<std::uint32_t>(position)).entrants;
    if (number >= std::ssize(entrants)) continue;
    tile.place = entrants[number].place;
    tile.is_out = entrants[number].out_at != 0 || entrants[number].has_left || state.held;
  }
}

void Overview::draw(Canvas& canvas, Rect area, const Look& look) {
  if (tiles_.empty()) return;
  const Scene& first = tiles_.front().scene;
  const Maze& maze = *first.maze;
  cells_ = split_screen(area, static_cast<int>(tiles_.size()));
  const Rect cell = cells_.front();
  const float scale = std::clamp(std::floor(cell.width / 60), 1.F, canvas.unit());
  const float caption_height = 10 * scale;
  const auto place_in = [&](Rect each) {
    return Placement::within(
        {each.x + 1, each.y + caption_height, each.width - 2, each.height - caption_height - 1},
        maze);
  };
  const int tile_pixels = place_in(cell).tile;
  if (!walls_ || maze_ != first.maze || walls_->tile() != tile_pixels) {
    maze_ = first.maze;
    walls_.emplace(wall_grid(maze), tile_pixels);
  }

  // All the walls come first, so that they are one draw call.
  const auto& walls = walls_->picture(wall_colours(*look.palette, first.state().mode, 1));
  const float margin = to_float(walls_->margin());
  for (std::size_t index = 0; index < tiles_.size(); ++index) {
    canvas.picture(walls, place_in(cells_[index]).corner - Vec{margin, margin},
                   faded(rgb(0xffffff), tiles_[index].is_out ? 0.25F : 1));
  }
  for (std::size_t index = 0; index < tiles_.size(); ++index) {
    const Tile& tile = tiles_[index];
    const Placement place = place_in(cells_[index]);
    if (!tile.is_out && tile_pixels >= least_for_sprites) {
      draw_food(canvas, tile.scene, place, look);
      draw_actors(canvas, tile.scene, place, look);
    } else if (!tile.is_out) {
      draw_plainly(canvas, tile.scene, place, look);
    }
    const bool leads = tile.place >= 1 && tile.place <= 3;
    draw_text(canvas, Sentence::join(" ", {tile.place > 0 ? tile.place : Sentence(), tile.caption}),
              {cells_[index].centre().x, place.corner.y - 9 * scale},
              {tile.is_out ? darker(ink::quiet, 0.4F)
               : leads     ? ink::accent
                           : ink::text,
               Face::text, Align::centre, scale, cell.width - 2 * scale});
  }
}

std::optional<int> Overview::game_at(Vec point) const {
  const auto cell = std::ranges::find_if(cells_, [&](Rect each) { return each.contains(point); });
  return cell != cells_.end() ? std::optional(static_cast<int>(cell - cells_.begin()))
                              : std::nullopt;
}

}  // namespace pacman::gui
