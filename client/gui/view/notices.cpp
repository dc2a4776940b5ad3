#include "client/gui/view/notices.hpp"

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t most_at_once = 3;

// Returns where the next one ends.
float draw_notice(Canvas& canvas, const std::string& sentence, float bottom, float opacity) {
  const float unit = canvas.unit();
  const TextStyle style{faded(ink::text, opacity), Face::text, Align::centre, 0,
                        std::min(canvas.size().x - 20 * unit, 300 * unit)};
  const std::vector<std::string> lines = wrap_text(canvas, sentence, style);
  float width = 0;
  for (const std::string& line : lines) width = std::max(width, text_width(canvas, line, style));
  const float height = (10 * to_float(lines.size()) + 5) * unit;
  const Rect plate{canvas.size().x / 2 - width / 2 - 6 * unit, bottom - height, width + 12 * unit,
                   height};
  canvas.rounded_rectangle(plate, 4 * unit, faded(ink::panel, 0.96F * opacity));
  canvas.rounded_outline(plate, 4 * unit, 0.6F * unit, faded(ink::info, opacity));
  Vec at{plate.centre().x, plate.y + 4 * unit};
  for (const std::string& line : lines) {
    draw_text(canvas, line, at, style);
    at.y += 10 * unit;
  }
  return plate.y - 2 * unit;
}

}  // namespace

void Notices::add(const std::string& sentence, double now) {
  std::erase_if(notices_, [&](const Notice& old) { return old.sentence == sentence; });
  notices_.push_front({sentence, now + 1.5 + 0.06 * static_cast<double>(sentence.size())});
  if (notices_.size() > most_at_once) notices_.pop_back();
}

void Notices::draw(Canvas& canvas, double now, const std::string& standing) const {
  const CompactScale compact_scale(canvas);
  float bottom = canvas.size().y - 2 * canvas.unit();
  if (!standing.empty()) bottom = draw_notice(canvas, standing, bottom, 1);
  for (const Notice& notice : notices_) {
    if (now >= notice.until) continue;
    bottom = draw_notice(canvas, notice.sentence, bottom,
                         std::min(to_float(4 * (notice.until - now)), 1.F));
  }
}

}  // namespace pacman::gui
