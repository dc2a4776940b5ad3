#include "client/gui/screens/title.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/daily.hpp"
#include "client/gui/screens/host.hpp"
#include "client/gui/screens/how_to_play.hpp"
#include "client/gui/screens/join.hpp"
#include "client/gui/screens/play.hpp"
#include "client/gui/screens/replays.hpp"
#include "client/gui/screens/scores.hpp"
#include "client/gui/screens/settings.hpp"
#include "client/gui/view/roll_call.hpp"

namespace pacman::gui {
namespace {

// He is his own C, and the hyphen is the dot that he is about to eat.
void draw_logo(Canvas& canvas, Vec centre, float scale, double now) {
  const Canvas::Scenery scenery(canvas);
  const float left = std::round(centre.x - 25.5F * scale);
  const float top = std::round(centre.y - 3.5F * scale);
  const auto letters = [&](Vec offset, Shade shade) {
    const TextStyle style{shade, Face::display, Align::left, scale};
    draw_text(canvas, std::string("PA"), Vec{left, top} + offset, style);
    draw_text(canvas, std::string("MAN"), Vec{left + 27 * scale, top} + offset, style);
  };
  const float depth = std::ceil(scale * 0.45F);
  letters({depth, depth}, rgb(0xb0301c));
  letters({}, {rgb(0xfff485), rgb(0xff9d0a)});
  draw_pacman(Pen(canvas, {left + 18.1F * scale, centre.y}, 0.7F * scale), ink::accent, {1, 0},
              to_float(0.62 + 0.2 * std::sin(now * 5)));
  const Pen dot(canvas, {left + 24 * scale, centre.y}, scale);
  dot.glow(3.5F, ink::dot, 0.5F);
  dot.disc({}, 1.15F, ink::dot);
}

}  // namespace

void TitleScreen::add_rows_for_company(std::vector<Item>& rows) {
  const Abilities& can = context_.platform().can;
  if (can.host_others) rows.push_back(navigator_.row_to<HostScreen>("host", tr("Host")));
  if (can.other_servers) {
    rows.push_back(navigator_.row_to<JoinScreen>("join", tr("Join")));
  } else if (const std::optional<protocol::Link>& link = context_.options().link) {
    rows.push_back(button("join", tr("Join"), [this, link = *link] { navigator_.follow(link); }));
  }
}

std::vector<Item> TitleScreen::items() {
  std::vector<Item> rows;
  if (navigator_.can_rejoin())
    rows.push_back(button("rejoin", tr("Rejoin"), [this] { navigator_.rejoin(); }));
  add_continue_row(context_, rows);
  rows.push_back(navigator_.row_to<PlayScreen>("play", tr("Play")));
  rows.push_back(navigator_.row_to<DailyScreen>("daily", tr("Daily")));
  add_rows_for_company(rows);
  rows.push_back(navigator_.row_to<ReplaysScreen>("replays", tr("Replays")));
  rows.push_back(navigator_.row_to<ScoresScreen>("high_scores", tr("High scores")));
  rows.push_back(navigator_.row_to<HowToPlayScreen>("how_to_play", tr("How to play")));
  rows.push_back(navigator_.row_to<SettingsScreen>("settings", tr("Settings")));
  if (context_.platform().can.quit)
    rows.push_back(button("quit", tr("Quit"), [this] { navigator_.quit(); }));
  return rows;
}

void TitleScreen::draw(Canvas& canvas) {
  context_.draw_backdrop(canvas, 0.2F);
  const float unit = canvas.unit();
  const float scale = std::floor(std::min(canvas.size().x / 56, 5.5F * unit));
  const Vec centre = canvas.bounds().centre();
  // The two stand together in the middle, and the rows scroll if they must.
  const float logo_height = 12 * scale;
  const float rows_height = std::min(Panel::height_for(canvas, menu_, context_.finger_size()),
                                     canvas.size().y - logo_height);
  const float top = centre.y - (logo_height + rows_height) / 2;
  const Vec logo{centre.x, std::round(top + logo_height / 2)};

  // A band of dark behind the logo keeps the maze from running through it.
  const Colour dark = faded(ink::night, 0.9F);
  const Rect band{0, logo.y - 4 * scale, canvas.size().x, 8 * scale};
  canvas.rectangle({0, band.y - 5 * scale, band.width, 5 * scale}, {{}, dark});
  canvas.rectangle(band, dark);
  canvas.rectangle({0, band.bottom(), band.width, 5 * scale}, {dark, {}});
  draw_logo(canvas, logo, scale, context_.now());
  // The ghosts get whatever room is left: above the logo, or else beside the rows.
  const Vec card = roll_call_size * unit;
  const float margin = (canvas.size().x - page().width * unit) / 2;
  if (top >= card.y || margin >= card.x) {
    const Vec at = top >= card.y ? Vec{centre.x, top - card.y / 2}
                                 : Vec{margin / 2, top + logo_height + rows_height / 2};
    draw_roll_call(canvas, at, context_.now(), *context_.look().palette);
  }
  const auto order = Canvas::Flip::to_reading_order(canvas, canvas.bounds());
  panel_.draw(canvas, {0, top + logo_height, canvas.size().x, rows_height}, page(), menu_,
              context_.now(), context_.finger_size());
}

}  // namespace pacman::gui
