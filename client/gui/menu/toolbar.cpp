#include "client/gui/menu/toolbar.hpp"

#include <algorithm>

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

const Sentence& words_on(const Item& item) { return item.value.empty() ? item.label : item.value; }

void draw_button(Canvas& canvas, const Item& item, Rect area) {
  const float unit = canvas.unit();
  if (item.selectable())
    canvas.rounded_rectangle(area.inset(unit), 3 * unit,
                             faded(item.colour.value_or(ink::edge), 0.3F));
  draw_text(canvas, words_on(item), {area.centre().x, std::floor(area.centre().y - 3.5F * unit)},
            {item.colour.value_or(item.selectable() ? ink::text : ink::info), Face::text,
             Align::centre, 0, area.width});
}

}  // namespace

Rect Toolbar::draw(Canvas& canvas, Rect area, float finger_size) {
  const float unit = canvas.unit();
  const float height = std::max(14 * unit, std::ceil(finger_size));
  std::vector<std::vector<float>> rows;
  float left = 0;
  for (const Item& item : items_) {
    const float width =
        std::min(area.width, std::max(text_width(canvas, words_on(item)) + 9 * unit, height));
    if (width > left) {
      rows.emplace_back();
      left = area.width;
    }
    rows.back().push_back(width);
    left -= width;
  }

  area.height -= to_float(rows.size()) * height;
  places_.clear();
  auto item = items_.begin();
  float top = area.bottom();
  for (const std::vector<float>& widths : rows) {
    float spare = area.width;
    for (const float width : widths) spare -= width;
    const float extra = std::floor(std::min(spare / to_float(widths.size()), finger_size / 2));
    float x = area.x + std::floor((spare - extra * to_float(widths.size())) / 2);
    for (const float width : widths) {
      places_.push_back({.id = item->id, .row = {x, top, width + extra, height}});
      draw_button(canvas, *item++, places_.back().row);
      x += width + extra;
    }
    top += height;
  }
  return area;
}

std::string Toolbar::id_at(Vec at) const {
  const auto place =
      std::ranges::find_if(places_, [at](const RowPlace& each) { return each.row.contains(at); });
  return place != places_.end() ? place->id : "";
}

bool Toolbar::handle(const Input& input) {
  const std::string id = input.click && input.pointer ? id_at(*input.pointer) : "";
  if (id.empty()) return false;
  const auto item = std::ranges::find(items_, id, &Item::id);
  // A copy, as the action may replace the buttons.
  if (const auto activate = item != items_.end() ? item->activate : nullptr) activate();
  return true;
}

}  // namespace pacman::gui
