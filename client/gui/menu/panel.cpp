#include "client/gui/menu/panel.hpp"

#include <array>
#include <utility>

#include "client/gui/art/sprites.hpp"
#include "client/gui/menu/text_field.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float margin = 6;
constexpr float padding = 8;
constexpr float row_height = 13;
constexpr float line_height = 10;
constexpr float marker_width = 15;
constexpr int most_help_lines = 4;
constexpr float arrow_width = 8;
constexpr int least_rows = 3;
constexpr std::size_t most_measured = 24;
constexpr float widest_page = 340;
constexpr float least_for_columns = 300;

void draw_choice(Canvas& canvas, const Item& item, Rect control, bool focused) {
  const Colour arrows = focused ? ink::accent : lighter(ink::rule, 0.15F);
  const float unit = canvas.unit();
  for (const float way : {-1.F, 1.F}) {
    const Vec tip = control.centre() + Vec{way * control.width / 2, 0};
    const std::array arrow{tip, tip + Vec{-4, 3.5F} * (way * unit),
                           tip + Vec{-4, -3.5F} * (way * unit)};
    canvas.fill(arrow, tip - Vec{3 * way * unit, 0}, arrows);
  }
  draw_text(canvas, item.value, {control.centre().x, control.y},
            {ink::info, Face::text, Align::centre, 0, control.width - 2 * arrow_width * unit});
}

void draw_slider(Canvas& canvas, const Item& item, Rect control) {
  constexpr int notches = 10;
  const float pitch = std::floor(control.width / notches);
  for (int notch = 0; notch < notches; ++notch) {
    const bool lit = to_float(notch) + 0.5F < item.level * notches;
    canvas.rectangle({control.right() - to_float(notches - notch) * pitch + canvas.unit(),
                      control.y, pitch - canvas.unit(), control.height},
                     lit ? ink::info : ink::rule);
  }
}

// A field's text as it is shown: its characters, or a dot for each.
class FieldText {
 public:
  explicit FieldText(const Item& item) : item_(item), stops_(caret_stops(item.text)) {}

  // Places count characters, from 0 to `end()`.
  std::size_t end() const { return stops_.size() - 1; }
  std::size_t byte_at(std::size_t place) const { return stops_[place]; }
  std::size_t place_of(std::size_t byte) const {
    return std::lower_bound(stops_.begin(), stops_.end() - 1, byte) - stops_.begin();
  }
  std::string between(std::size_t from, std::size_t to) const {
    if (!item_.secret) return item_.text.substr(stops_[from], stops_[to] - stops_[from]);
    std::string dots;
    for (; from < to; ++from) dots += "•";
    return dots;
  }

 private:
  const Item& item_;
  std::vector<std::size_t> stops_;
};

// With no `caret`, the field does not have the focus.
std::vector<CaretPlace> draw_field(Canvas& canvas, const Item& item, Rect control,
                                   std::optional<std::size_t> caret, bool caret_lit) {
  const float unit = canvas.unit();
  const auto upright = Canvas::Flip::back(canvas, control);
  canvas.rounded_rectangle(control.inset(-2 * unit), 2 * unit, ink::night);
  canvas.rounded_outline(control.inset(-2 * unit), 2 * unit, unit / 2, ink::rule);

  // As much of the end as fits is in sight, unless the caret is further left.
  const float room = control.width - 4 * unit;
  const FieldText text(item);
  const std::size_t at = caret ? text.place_of(*caret) : text.end();
  const auto fits = [&](std::size_t from, std::size_t to) {
    return text_width(canvas, text.between(from, to)) <= room;
  };
  std::size_t first = text.end();
  while (first > 0 && fits(first - 1, text.end())) --first;
  first = std::min(first, std::max<std::size_t>(at, 1) - 1);
  std::size_t last = at;
  while (last < text.end() && fits(first, last + 1)) ++last;

  const std::string shown = text.between(first, last);
  const Vec start{control.x + unit, control.y};
  draw_text(canvas, shown, start, {ink::info});
  if (item.text.empty()) {
    draw_text(canvas, item.placeholder, start + Vec{3 * unit, 0},
              {.shade = darker(ink::quiet, 0.3F), .max_width = room});
  }
  if (!caret) return {};

  // Measured with the whole line after it, a part is in the line's font, whichever that is.
  const float whole = text_width(canvas, shown);
  std::vector<CaretPlace> places;
  for (std::size_t place = first; place <= last; ++place) {
    const float before = text_width(canvas, text.between(first, place) + shown) - whole;
    // Words that run leftwards begin at their right end.
    const bool is_leftward = in_own_direction(shown) != shown;
    places.push_back(
        {text.byte_at(place), start.x + (is_leftward ? whole - before + unit : before - unit)});
  }
  if (caret_lit) {
    canvas.rectangle({places[at - first].x, control.y - unit, unit, 9 * unit}, ink::accent);
  }
  for (CaretPlace& place : places) place.x = canvas.on_screen({place.x, 0, 0, 0}).x;
  return places;
}

// The least that a row's control needs.
float control_width(Canvas& canvas, const Item& item) {
  const float unit = canvas.unit();
  if (item.kind == Item::Kind::choice)
    return text_width(canvas, item.value) + 2 * arrow_width * unit;
  if (item.kind == Item::Kind::field)
    return std::max(40 * unit, text_width(canvas, item.placeholder) + 5 * unit);
  return item.kind == Item::Kind::slider ? 40 * unit : text_width(canvas, item.value);
}

float row_width(Canvas& canvas, const Item& item) {
  return text_width(canvas, item.label) + control_width(canvas, item) +
         (marker_width + 8) * canvas.unit();
}

RowPlace draw_row(Canvas& canvas, const Menu& menu, const Item& item, Rect row, double now,
                  bool caret_lit) {
  const bool focused = &item == menu.focused();
  const float unit = canvas.unit();
  const Rect line{row.x + marker_width * unit, std::floor(row.centre().y - 3.5F * unit),
                  row.width - (marker_width + 4) * unit, 7 * unit};
  if (item.kind == Item::Kind::heading) {
    const float width = draw_text(canvas, item.label, {row.x, line.y + unit},
                                  {.shade = ink::quiet, .max_width = row.width});
    const float taken = item.label.empty() ? 0 : width + 4 * unit;
    canvas.rectangle({row.x + taken, line.y + 4 * unit, row.width - taken, std::ceil(unit / 2)},
                     ink::rule);
    return {.runs_leftwards = canvas.runs_leftwards()};
  }
  if (focused) {
    canvas.rounded_rectangle(row, 4 * unit, {faded(ink::edge, 0.42F), faded(ink::edge, 0.24F)});
    draw_pacman(Pen(canvas, {row.x + 7.5F * unit, row.centre().y}, 0.7F * unit), ink::accent,
                {1, 0}, to_float(0.55 + 0.4 * std::sin(now * 9)));
  }

  // A row that is too narrow for both has its label over its control, if it is high enough.
  const float label_width = text_width(canvas, item.label);
  const float needed = control_width(canvas, item);
  const bool is_stacked =
      needed > 0 && row_width(canvas, item) > row.width && row.height >= 2 * line_height * unit;
  const float drop = is_stacked ? std::floor(line_height * unit / 2) : 0;
  const float left = line.width - 4 * unit - label_width;
  const float usual = item.kind == Item::Kind::button || item.kind == Item::Kind::note
                          ? 0
                          : (item.kind == Item::Kind::field ? 0.66F : 0.46F) * line.width;
  const float fair = needed * (line.width - 4 * unit) / std::max(1.F, needed + label_width);
  const float width = std::floor(is_stacked       ? line.width
                                 : needed <= left ? std::clamp(usual, needed, left)
                                                  : fair);
  const Rect control{line.right() - width, line.y + drop, width, line.height};
  std::vector<CaretPlace> carets;
  switch (item.kind) {
    case Item::Kind::choice: draw_choice(canvas, item, control, focused); break;
    case Item::Kind::slider: draw_slider(canvas, item, control); break;
    case Item::Kind::field:
      carets = draw_field(canvas, item, control,
                          focused ? std::optional(menu.caret()) : std::nullopt, caret_lit);
      break;
    default:
      draw_text(canvas, item.value, {line.right(), control.y},
                {ink::info, Face::text, Align::right, 0, width});
  }
  const Colour colour =
      focused ? ink::accent : item.colour.value_or(item.selectable() ? ink::text : ink::quiet);
  const TextStyle style{
      .shade = colour,
      .max_width = is_stacked || width == 0 ? line.width : line.width - width - 3 * unit};
  if (width == 0 && label_width > line.width && row.height >= 2 * line_height * unit) {
    draw_lines(canvas, wrap_text(canvas, item.label, style, 2),
               line.corner() - Vec{0, line_height * unit / 2}, style);
  } else {
    draw_text(canvas, item.label, line.corner() - Vec{0, drop}, style);
  }
  return {item.id, canvas.on_screen(row), canvas.on_screen(control), std::move(carets),
          canvas.runs_leftwards()};
}

void draw_frame(Canvas& canvas, Rect frame) {
  const float unit = canvas.unit();
  canvas.rounded_rectangle(frame, 8 * unit, {faded(ink::panel, 0.96F), faded(ink::night, 0.96F)});
  canvas.rounded_outline(frame.inset(-unit), 9 * unit, 3 * unit, light(ink::edge, 0.22F));
  canvas.rounded_outline(frame, 8 * unit, unit, lighter(ink::edge, 0.15F));
}

float row_pitch(const Canvas& canvas, float finger_size) {
  return std::max(row_height * canvas.unit(), std::ceil(finger_size));
}

TextStyle title_style(Canvas& canvas, const Page& page, float width) {
  const float unit = canvas.unit();
  TextStyle style{{lighter(page.title_colour, 0.45F), darker(page.title_colour, 0.12F)},
                  Face::display,
                  Align::centre,
                  2 * unit};
  if (text_width(canvas, page.title, style) > width) style.scale = std::floor(1.5F * unit);
  if (text_width(canvas, page.title, style) > width) style.scale = unit;
  style.max_width = width;
  return style;
}

// What lies between a page's text and its help, as heights in pixels.
struct Body {
  float side = 0;
  float header = 0;
  int rows = 0;
  float whole = 0;
};

// A few rows come first, then the side, the header, the other rows, and the header's spare room.
Body share_out(float room, const Page& page, bool columns, int rows, float pitch, float unit) {
  const auto rows_within = [&](float height) {
    return std::min(rows, std::max(1, static_cast<int>(height / pitch)));
  };
  float left = std::max(0.F, room - to_float(std::min(rows, least_rows)) * pitch);
  const auto take = [&](float units) {
    const float taken = std::min(left, units * unit);
    left -= taken;
    return taken;
  };
  Body body;
  const float above = columns ? 0 : take(page.side.y);
  body.header = take(page.header_height);
  body.rows = rows_within(room - above - body.header);
  left = std::max(0.F, room - above - body.header - to_float(body.rows) * pitch);
  body.header += take(page.header_spare);
  body.whole = above + body.header + to_float(body.rows) * pitch;
  if (columns) body.whole = std::max(body.whole, std::min(room, page.side.y * unit));
  body.side = columns ? body.whole : above;
  return body;
}

}  // namespace

void Panel::scroll_to_focus(const Menu& menu, int visible) {
  const int count = static_cast<int>(menu.items().size());
  if (const Item* focused = menu.focused()) {
    // A row of margin shows what comes next, and keeps a heading with its first row.
    const int focus = static_cast<int>(focused - menu.items().data());
    if (!menu.pointed())
      first_row_ = std::min(std::max(first_row_, focus + 2 - visible), focus - 1);
  }
  first_row_ = std::clamp(first_row_, 0, count - visible);
}

void Panel::draw_rows(Canvas& canvas, Rect area, int visible, Menu& menu, double now) {
  const float unit = canvas.unit();
  const std::vector<Item>& items = menu.items();
  scroll_to_focus(menu, visible);
  if (visible < std::ssize(items)) {
    const float per_row = area.height / to_float(items.size());
    canvas.rounded_rectangle({area.right() + 2 * unit, area.y + to_float(first_row_) * per_row,
                              2 * unit, std::max(to_float(visible) * per_row, 3 * unit)},
                             unit, ink::quiet);
  }
  if (std::exchange(caret_, menu.caret()) != menu.caret()) caret_moved_ = now;
  const bool caret_lit = std::fmod(now - caret_moved_, 1) < 0.6;
  std::vector<RowPlace> places;
  Rect row{area.x, area.y, area.width, area.height / to_float(std::max(visible, 1))};
  for (int i = first_row_; i < first_row_ + visible; ++i, row.y += row.height) {
    places.push_back(draw_row(canvas, menu, items[i], row, now, caret_lit));
  }
  menu.set_places(std::move(places));
}

int Panel::lines_for(Canvas& canvas, const Sentence& help, float width) {
  const auto [known, is_new] =
      line_counts_.try_emplace({canvas.translate(help), width / canvas.unit()});
  if (is_new)
    known->second =
        static_cast<int>(wrap_text(canvas, help, {.max_width = width}, most_help_lines).size());
  return known->second;
}

float Panel::height_for(const Canvas& canvas, const Menu& menu, float finger_size) {
  return to_float(menu.items().size()) * row_pitch(canvas, finger_size) +
         (2 * padding + margin) * canvas.unit();
}

PagePlaces Panel::draw(Canvas& canvas, Rect area, const Page& page, Menu& menu, double now,
                       float finger_size) {
  const float unit = canvas.unit();
  const std::vector<Item>& items = menu.items();
  // Another language may need more room than the page asks for. A long list is not measured again
  // as it scrolls, so that it keeps its shape.
  float widest = 0;
  for (const Item& item : std::span(items).first(std::min(items.size(), most_measured)))
    widest = std::max(widest, row_width(canvas, item));
  const float own_width =
      std::clamp(widest / unit + 3 * padding, page.width, std::max(page.width, widest_page));
  const float most = area.width - margin * unit;
  const bool columns =
      page.side.x > 0 && area.width >= std::max({least_for_columns * unit, area.height,
                                                 (own_width + page.side.x / 3) * unit});
  const float width =
      std::min((columns ? own_width + page.side.x : std::max(own_width, page.side.x)) * unit, most);
  const float inner = width - 2 * padding * unit;
  const float shared = inner * page.side.x / (own_width + page.side.x);
  const float side_width =
      columns ? std::floor(std::min(shared, std::max(shared / 2, inner - padding * unit - widest)))
              : 0;
  const bool has_stacked_rows = widest > inner - (columns ? side_width + padding * unit : 0);
  const float pitch =
      std::max(row_pitch(canvas, finger_size), has_stacked_rows ? (2 * line_height + 3) * unit : 0);
  const TextStyle title = title_style(canvas, page, inner);
  const float title_height = page.title.empty() ? 0 : 7 * title.scale + 7 * unit;
  int help_lines = 0;
  for (const Item& item : std::span(items).first(std::min(items.size(), most_measured))) {
    if (!item.help.empty())
      help_lines = std::max({help_lines, 2, lines_for(canvas, item.help, inner)});
  }
  const float help_height = help_lines > 0 ? (to_float(help_lines) * line_height + 3) * unit : 0;
  float fixed = 2 * padding * unit + title_height + help_height;
  const float room = area.height - margin * unit;

  // The text is all shown, even if that leaves room for one row or takes smaller letters.
  const int most_lines =
      std::max(1, static_cast<int>((room - fixed - pitch - 4 * unit) / (line_height * unit)));
  std::vector text = wrap_text(canvas, page.text, {.max_width = inner}, most_lines + 1);
  if (std::ssize(text) > most_lines) {
    // Scaled for this part of it, the whole area has the 240 units that every page fits.
    const CompactScale smaller(canvas, area.inset(std::min(area.width, area.height) / 7));
    if (canvas.unit() < unit) return draw(canvas, area, page, menu, now, finger_size);
    text = wrap_text(canvas, page.text, {.max_width = inner}, most_lines);
  }
  const float text_height = text.empty() ? 0 : (to_float(text.size()) * line_height + 4) * unit;
  fixed += text_height;
  const Body body =
      share_out(room - fixed, page, columns, static_cast<int>(items.size()), pitch, unit);
  const float height = fixed + body.whole;
  const Rect frame{std::floor(area.centre().x - width / 2),
                   std::floor(area.centre().y - height / 2), width, height};
  draw_frame(canvas, frame);

  const float middle = frame.centre().x;
  float top = frame.y + padding * unit;
  draw_text(canvas, page.title, {middle, top + unit}, title);
  top += title_height;
  draw_lines(canvas, text, {middle, top}, {ink::text, Face::text, Align::centre});
  top += text_height;

  Rect side{frame.x + padding * unit, top, inner, body.side};
  Rect header{side.x, side.bottom(), inner, body.header};
  if (columns) {
    side.width = side_width;
    header = {side.right() + padding * unit, top, inner - side.width - padding * unit, body.header};
  }
  draw_rows(canvas, {header.x, header.bottom(), header.width, to_float(body.rows) * pitch},
            body.rows, menu, now);
  if (const Item* focused = menu.focused()) {
    draw_lines(canvas,
               wrap_text(canvas, focused->help, {.max_width = inner}, std::max(help_lines, 1)),
               {middle, top + body.whole + 5 * unit}, {ink::quiet, Face::text, Align::centre});
  }
  return {header, side};
}

}  // namespace pacman::gui
