#include "client/gui/view/toasts.hpp"

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t most_at_once = 3;

// Returns where the next one ends.
float draw_toast(Canvas& canvas, const Sentence& sentence, float bottom, float opacity,
                 bool is_from_server = false) {
  const float unit = canvas.unit();
  const TextStyle style{faded(ink::text, opacity), Face::text, Align::centre, 0,
                        std::min(canvas.size().x - 20 * unit, 300 * unit)};
  const std::vector<std::string> lines = wrap_text(canvas, sentence, style);
  float width = is_from_server ? server_badge_width(canvas) : 0;
  for (const std::string& line : lines) width = std::max(width, text_width(canvas, line, style));
  const float height = (10 * to_float(lines.size()) + 5) * unit;
  const Rect plate{canvas.size().x / 2 - width / 2 - 6 * unit, bottom - height, width + 12 * unit,
                   height};
  canvas.rounded_rectangle(plate, 4 * unit, faded(ink::panel, 0.96F * opacity));
  canvas.rounded_outline(plate, 4 * unit, 0.6F * unit,
                         faded(is_from_server ? ink::accent : ink::info, opacity));
  draw_lines(canvas, lines, {plate.centre().x, plate.y + 4 * unit}, style);
  if (!is_from_server) return plate.y - 2 * unit;
  draw_server_badge(canvas,
                    {plate.centre().x - server_badge_width(canvas) / 2, plate.y - 7 * unit});
  return plate.y - 11 * unit;
}

}  // namespace

float server_badge_width(Canvas& canvas) {
  return text_width(canvas, tr("SERVER")) + 4 * canvas.unit();
}

void draw_server_badge(Canvas& canvas, Vec at) {
  const float unit = canvas.unit();
  const float width = server_badge_width(canvas);
  canvas.rounded_rectangle({at.x, at.y - unit, width, 9 * unit}, 2 * unit, ink::accent);
  draw_text(canvas, tr("SERVER"), {at.x + 2 * unit, at.y}, {ink::night});
}

void Toasts::tell(const Sentence& sentence) {
  if (news_.size() > most_at_once) news_.erase(news_.begin());
  news_.push_back(sentence);
}

void Toasts::show(const Sentence& sentence, bool is_from_server) {
  tell(sentence);
  std::erase_if(toasts_, [&](const Toast& old) { return old.sentence == sentence; });
  toasts_.push_front({sentence, clock_, is_from_server});
  if (toasts_.size() > most_at_once) toasts_.pop_back();
}

void Toasts::draw(Canvas& canvas, const Sentence& standing) const {
  const CompactScale compact_scale(canvas);
  float bottom = canvas.size().y - 2 * canvas.unit();
  if (!standing.empty()) bottom = draw_toast(canvas, standing, bottom, 1);
  for (const Toast& toast : toasts_) {
    const std::string text = canvas.translate(toast.sentence);
    const float left = (toast.is_from_server ? 5 : 1.5F) + 0.06F * to_float(text.size()) -
                       to_float(clock_ - toast.since);
    if (left > 0)
      bottom =
          draw_toast(canvas, toast.sentence, bottom, std::min(4 * left, 1.F), toast.is_from_server);
  }
}

}  // namespace pacman::gui
