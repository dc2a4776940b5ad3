#include "client/gui/invite/qr_code.hpp"

#include <qrcodegen.hpp>

namespace pacman::gui {
namespace {

constexpr int quiet_zone = 4;
constexpr float least_module_pixels = 2;
constexpr std::size_t most_bytes = 2953;

}  // namespace

QrCode::QrCode(const std::string& text) {
  if (text.size() > most_bytes) return;
  // A screen is neither creased nor smudged, so large modules are worth more than redundancy.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  modules_ = code.getSize() + 2 * quiet_zone;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (!code.getModule(x, y)) continue;
      if (!code.getModule(x - 1, y))
        dark_.push_back({to_float(x + quiet_zone), to_float(y + quiet_zone), 0, 1});
      ++dark_.back().width;
    }
  }
}

float QrCode::side_within(float room) const {
  const float module = modules_ > 0 ? std::floor(room / to_float(modules_)) : 0;
  return module >= least_module_pixels ? module * to_float(modules_) : 0;
}

void QrCode::draw(Canvas& canvas, Vec corner, float side) const {
  const Vec at = rounded(corner);
  const float module = side / to_float(modules_);
  canvas.rounded_rectangle({at.x, at.y, side, side}, 2 * module, rgb(0xffffff));
  for (const Rect& run : dark_) {
    canvas.rectangle({at.x + run.x * module, at.y + run.y * module, run.width * module, module},
                     rgb(0x000000));
  }
}

}  // namespace pacman::gui
