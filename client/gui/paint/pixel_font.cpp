#include "client/gui/paint/pixel_font.hpp"

#include <utf8proc.h>

#include <array>
#include <string>
#include <unordered_map>

#include "client/gui/paint/glyphs.hpp"

namespace pacman::gui {
namespace {

// Each is drawn as the one after it.
constexpr std::u32string_view look_alikes =
    U"АAВBЕEКKМMНHОOРPСCТTХXаaеeоoрpсcуyхxіiІI’'‘'“\"”\"\u00A0 \u202F ";

std::size_t width_of(std::string_view rows) { return std::min(rows.find(' '), rows.size()); }

// A heavy capital for a letter that has none of its own: each upright stroke is doubled.
std::string emboldened(std::string_view rows) {
  const std::size_t pitch = width_of(rows) + 1;
  const auto has_stroke = [&](std::size_t column) {
    for (std::size_t at = column; at + 2 * pitch < rows.size(); at += pitch) {
      if (rows[at] == '#' && rows[at + pitch] == '#' && rows[at + 2 * pitch] == '#') return true;
    }
    return false;
  };
  std::string heavy;
  for (std::size_t at = 0; at < rows.size(); ++at)
    heavy.append(has_stroke(at % pitch) ? 2 : 1, rows[at]);
  return heavy;
}

class Font {
 public:
  Font() {
    for (const GlyphArt& glyph : text_glyphs()) add(Face::text, glyph.code, glyph.rows);
    for (const GlyphArt& glyph : accent_glyphs()) add(Face::text, glyph.code, glyph.rows);
    for (const GlyphArt& glyph : tiny_glyphs()) add(Face::tiny, glyph.code, glyph.rows);
    for (const GlyphArt& glyph : display_glyphs()) add(Face::display, glyph.code, glyph.rows);
    for (const GlyphArt& glyph : text_glyphs()) {
      const bool is_small =
          utf8proc_toupper(static_cast<int>(glyph.code)) != static_cast<int>(glyph.code);
      if ((!is_small || glyph.code == U'ß') && find(Face::display, glyph.code) == nullptr)
        add(Face::display, glyph.code, emboldened(glyph.rows));
    }
    for (auto& places : places_) {
      for (std::size_t at = 0; at < look_alikes.size(); at += 2) {
        if (places.contains(look_alikes[at + 1]))
          places[look_alikes[at]] = Rect(places.at(look_alikes[at + 1]));
      }
    }
  }

  const Rect* find(Face face, char32_t code) const {
    const auto& places = places_.at(static_cast<std::size_t>(face));
    const auto found = places.find(code);
    return found != places.end() ? &found->second : nullptr;
  }
  const Picture& sheet() const { return sheet_; }

 private:
  void add(Face face, char32_t code, std::string_view rows) {
    const int width = static_cast<int>(width_of(rows));
    if (left_ + width > sheet_.width) {
      left_ = 0;
      top_ += glyph_height + 1;
    }
    for (int at = 0; at < std::ssize(rows); ++at) {
      if (rows[at] == '#')
        sheet_.at(left_ + at % (width + 1), top_ + at / (width + 1)) = rgb(0xffffff);
    }
    places_.at(static_cast<std::size_t>(face))[code] = {to_float(left_), to_float(top_),
                                                        to_float(width), glyph_height};
    left_ += width + 1;
  }

  Picture sheet_{256, 10 * (glyph_height + 1)};
  int left_ = 0;
  int top_ = 0;
  std::array<std::unordered_map<char32_t, Rect>, 3> places_;
};

const Font& font() {
  static const Font made;
  return made;
}

bool is_short(int letter) {
  return utf8proc_toupper(letter) != letter &&
         std::u32string_view(U"bdfhklt").find(static_cast<char32_t>(letter)) ==
             std::u32string_view::npos;
}

bool add_letter(Spelling& spelling, int code, Face face) {
  std::array<utf8proc_int32_t, 2> parts{code, 0};
  if (code >= 0xC0 &&
      utf8proc_decompose_char(code, parts.data(), 2, UTF8PROC_DECOMPOSE, nullptr) > 2)
    return false;
  auto [letter, accent] = parts;
  if (face == Face::display && letter != 0xDF) letter = utf8proc_toupper(letter);
  const auto mark = static_cast<char32_t>(accent);
  const bool hangs = mark == cedilla || mark == ogonek;
  const Rect* glyph = font().find(
      face, letter == 'i' && accent != 0 && !hangs ? U'ı' : static_cast<char32_t>(letter));
  const Rect* over = font().find(Face::text, mark);
  if (glyph == nullptr || (accent != 0 && over == nullptr)) return false;
  spelling.stamps.push_back({*glyph, {spelling.width, 0}});
  if (over != nullptr) {
    const float rise = is_short(letter) ? -1 : -3;
    spelling.stamps.push_back({*over,
                               {spelling.width + std::floor((glyph->width - over->width + 1) / 2),
                                hangs ? cap_height : rise}});
  }
  spelling.width += glyph->width + 1;
  return true;
}

}  // namespace

std::optional<Spelling> spell(std::string_view utf8, Face face) {
  Spelling spelling;
  spelling.stamps.reserve(utf8.size());
  while (!utf8.empty()) {
    const int code = take_code_point(utf8);
    if (code < 0 || !add_letter(spelling, code, face)) return std::nullopt;
  }
  spelling.width = std::max(spelling.width - 1, 0.F);
  return spelling;
}

const Picture& font_sheet() { return font().sheet(); }

int take_code_point(std::string_view& utf8) {
  utf8proc_int32_t code = -1;
  const auto used = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                     std::ssize(utf8), &code);
  utf8.remove_prefix(std::max<utf8proc_ssize_t>(used, 1));
  return code;
}

}  // namespace pacman::gui
