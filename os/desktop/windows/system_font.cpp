#include "os/desktop/system_font.hpp"

#include <windows.h>

#include <usp10.h>

#include <span>

#include "os/windows/wide.hpp"

namespace pacman::os {
namespace {

// Uniscribe joins and orders the letters, and finds a font for each script. Emoji have no colours.
class ShapedLine {
 public:
  ShapedLine(std::string_view utf8, int size)
      : text_(to_wide(utf8)),
        font_(CreateFontW(-size, 0, 0, 0, size < least_bold_size ? FW_NORMAL : FW_BOLD, FALSE,
                          FALSE, FALSE, DEFAULT_CHARSET, OUT_TT_PRECIS, CLIP_DEFAULT_PRECIS,
                          ANTIALIASED_QUALITY, FF_SWISS, L"Segoe UI")) {
    SelectObject(context_, font_);
    const int length = static_cast<int>(text_.size());
    ScriptStringAnalyse(context_, text_.data(), length, 2 * length + 16, -1,
                        SSA_GLYPHS | SSA_FALLBACK | SSA_LINK, 0, nullptr, nullptr, nullptr, nullptr,
                        nullptr, &glyphs_);
  }

  ~ShapedLine() {
    if (glyphs_ != nullptr) ScriptStringFree(&glyphs_);
    DeleteDC(context_);
    DeleteObject(font_);
  }
  ShapedLine(const ShapedLine&) = delete;
  ShapedLine& operator=(const ShapedLine&) = delete;

  int width() const {
    const SIZE* size = glyphs_ != nullptr ? ScriptString_pSize(glyphs_) : nullptr;
    return size != nullptr ? size->cx : 0;
  }

  std::vector<TextPixel> render(TextBox box) const {
    std::vector<TextPixel> pixels(static_cast<std::size_t>(box.width) * box.height);
    // A negative height puts the top row first.
    const BITMAPINFO format{{sizeof format.bmiHeader, box.width, -box.height, 1, 32, BI_RGB}};
    void* bits = nullptr;
    const HBITMAP bitmap = CreateDIBSection(context_, &format, DIB_RGB_COLORS, &bits, nullptr, 0);
    if (bitmap == nullptr) return pixels;

    const HGDIOBJ before = SelectObject(context_, bitmap);
    SetTextColor(context_, RGB(255, 255, 255));
    SetBkMode(context_, TRANSPARENT);
    SetTextAlign(context_, TA_BASELINE);
    if (glyphs_ != nullptr) ScriptStringOut(glyphs_, 0, box.baseline, 0, nullptr, 0, 0, FALSE);
    GdiFlush();
    const std::span painted(static_cast<const RGBQUAD*>(bits), pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) pixels[i].letter = painted[i].rgbGreen;
    DeleteObject(SelectObject(context_, before));
    return pixels;
  }

 private:
  std::wstring text_;
  HFONT font_;
  HDC context_ = CreateCompatibleDC(nullptr);
  SCRIPT_STRING_ANALYSIS glyphs_ = nullptr;  // Null for no text.
};

}  // namespace

int measure_text(std::string_view utf8, int size) { return ShapedLine(utf8, size).width(); }

std::vector<TextPixel> render_text(std::string_view utf8, int size, TextBox box) {
  return ShapedLine(utf8, size).render(box);
}

}  // namespace pacman::os
