#include "client/gui/paint/text.hpp"

#include <utf8proc.h>

#include <array>
#include <optional>
#include <unordered_map>

#include "client/gui/paint/glyphs.hpp"

namespace pacman::gui {
namespace {

// The system's font is set at this many font pixels to the em, which matches our capitals.
constexpr float system_em = 9;
// In window pixels. Any smaller, and the strokes of a Chinese character run together.
constexpr int least_system_size = 13;

// Takes the first code point off `utf8`, or else one byte that begins none, and then gives -1.
utf8proc_int32_t take_code_point(std::string_view& utf8) {
  utf8proc_int32_t code = -1;
  const auto used = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                     std::ssize(utf8), &code);
  utf8.remove_prefix(std::max<utf8proc_ssize_t>(used, 1));
  return code;
}

// Every glyph of one face, side by side in one picture.
struct Sheet {
  explicit Sheet(std::span<const GlyphArt> glyphs) {
    constexpr int columns = 256;
    int left = 0;
    int top = 0;
    picture = Picture(columns, 3 * (glyph_height + 1));
    for (const GlyphArt& glyph : glyphs) {
      const int width = static_cast<int>(std::min(glyph.rows.find(' '), glyph.rows.size()));
      if (left + width > columns) {
        left = 0;
        top += glyph_height + 1;
      }
      for (int i = 0; i < std::ssize(glyph.rows); ++i) {
        if (glyph.rows[i] != '#') continue;
        picture.at(left + i % (width + 1), top + i / (width + 1)) = rgb(0xffffff);
      }
      places[glyph.code] = {to_float(left), to_float(top), to_float(width), glyph_height};
      left += width + 1;
    }
  }

  Picture picture{0, 0};
  std::unordered_map<char32_t, Rect> places;
};

const Sheet& sheet_of(Face face) {
  static const std::array sheets{Sheet(text_glyphs()), Sheet(display_glyphs()),
                                 Sheet(tiny_glyphs())};
  return sheets[static_cast<std::size_t>(face)];
}

// Calls `use` with each glyph's place in the sheet. False if the face lacks one.
template <typename Use>
bool spell(std::string_view utf8, Face face, Use use) {
  const Sheet& sheet = sheet_of(face);
  while (!utf8.empty()) {
    utf8proc_int32_t code = take_code_point(utf8);
    if (face == Face::display && code >= 'a' && code <= 'z') code += 'A' - 'a';
    const auto place = sheet.places.find(static_cast<char32_t>(code));
    if (place == sheet.places.end()) return false;
    use(place->second);
  }
  return true;
}

// One line, in the first font that can spell all of it.
class Line {
 public:
  Line(Canvas& canvas, std::string_view utf8, const TextStyle& style)
      : canvas_(canvas),
        utf8_(utf8),
        scale_(style.scale > 0 ? std::max(1.F, std::floor(style.scale)) : canvas.unit()) {
    for (const Face face : {style.face, Face::text}) {
      float advance = 0;
      if (spell(utf8, face, [&](Rect glyph) { advance += glyph.width + 1; })) {
        face_ = face;
        width_ = std::max(advance - 1, 0.F) * scale_;
        return;
      }
    }
    width_ = to_float(canvas.typesetter().width(utf8, system_size()));
  }

  float width() const { return width_; }
  float height() const { return cap_height * scale_; }

  void draw(Vec at, Shade shade) const {
    if (!face_) {
      draw_in_system_font(at, shade);
      return;
    }
    const Rect sheet = canvas_.atlas().find("face " + std::to_string(static_cast<int>(*face_)),
                                            [&] { return sheet_of(*face_).picture; });
    if (sheet.width == 0) return;
    spell(utf8_, *face_, [&](Rect glyph) {
      canvas_.stamp({sheet.x + glyph.x, sheet.y + glyph.y, glyph.width, glyph.height},
                    {at.x, at.y, glyph.width * scale_, glyph.height * scale_}, shade);
      at.x += (glyph.width + 1) * scale_;
    });
  }

 private:
  int system_size() const {
    return std::max(static_cast<int>(system_em * scale_), least_system_size);
  }

  void draw_in_system_font(Vec at, Shade shade) const {
    const int size = system_size();
    const std::string key = std::to_string(size) + ' ' + std::string(utf8_);
    // Its capitals have the same middle as ours, also when they are taller.
    const float caps = to_float(size) * cap_height / system_em;
    const float baseline = at.y + std::floor((cap_height * scale_ + caps) / 2);
    const float top = baseline - std::round(to_float(size) * Typesetter::ascent);
    const auto stamp = [&](Rect source, Shade tint) {
      if (source.width > 0) canvas_.stamp(source, {at.x, top, source.width, source.height}, tint);
    };
    Typesetter& typesetter = canvas_.typesetter();
    stamp(canvas_.atlas().find(key, [&] { return typesetter.set(utf8_, size); }), shade);
    stamp(canvas_.atlas().find("emoji " + key, [&] { return typesetter.set_emoji(utf8_, size); }),
          faded(rgb(0xffffff), to_float(shade.top.a) / 255));
  }

  Canvas& canvas_;
  std::string_view utf8_;
  float scale_;
  float width_ = 0;
  std::optional<Face> face_;
};

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

// The longest start of `utf8` that fits with `ending` after it: at least one grapheme.
std::string_view longest_start(Canvas& canvas, std::string_view utf8, std::string_view ending,
                               const TextStyle& style) {
  const std::vector<std::size_t> ends = grapheme_ends(utf8);
  if (ends.empty()) return utf8;
  const auto too_long = std::partition_point(ends.begin() + 1, ends.end(), [&](std::size_t end) {
    const std::string start = std::string(utf8.substr(0, end)).append(ending);
    return Line(canvas, start, style).width() <= style.max_width;
  });
  return utf8.substr(0, *(too_long - 1));
}

// A shorter start can be wider, as it may be set in the pixel font while a longer one is not.
std::string_view first_line(Canvas& canvas, std::string_view paragraph, const TextStyle& style) {
  for (std::string_view line = paragraph;;) {
    const std::string_view start = longest_start(canvas, line, "", style);
    if (start.size() == line.size()) return line;
    const std::size_t space = line.rfind(' ', start.size());
    line = space != std::string_view::npos && space > 0 ? line.substr(0, space) : start;
  }
}

// A line takes its direction from its first letter.
bool runs_leftwards(std::string_view utf8) {
  while (!utf8.empty()) {
    const auto kind = utf8proc_get_property(std::max(take_code_point(utf8), 0))->bidi_class;
    if (kind == UTF8PROC_BIDI_CLASS_L) return false;
    if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

// A sentence of ours runs rightwards, also when it begins with a name that does not.
std::string words_to_set(const Canvas& canvas, const Sentence& text) {
  const std::string words = canvas.translate(text);
  return runs_leftwards(words) && text != Sentence(words) ? "\u200E" + words : words;
}

std::string shortened(Canvas& canvas, std::string_view utf8, const TextStyle& style) {
  if (Line(canvas, utf8, style).width() <= style.max_width) return std::string(utf8);
  return std::string(longest_start(canvas, utf8, "…", style)) + "…";
}

}  // namespace

float draw_text(Canvas& canvas, const Sentence& text, Vec at, const TextStyle& style) {
  const std::string shown = shortened(canvas, words_to_set(canvas, text), style);
  const Line line(canvas, shown, style);
  if (style.align == Align::centre) at.x -= line.width() / 2;
  if (style.align == Align::right) at.x -= line.width();
  line.draw(rounded(at), style.shade);
  if (canvas.on_text) canvas.on_text({shown, {at.x, at.y, line.width(), line.height()}});
  return line.width();
}

float text_width(Canvas& canvas, const Sentence& text, const TextStyle& style) {
  return Line(canvas, shortened(canvas, words_to_set(canvas, text), style), style).width();
}

std::vector<std::string> wrap_text(Canvas& canvas, const Sentence& text, const TextStyle& style,
                                   int most, float indent) {
  const std::string whole = words_to_set(canvas, text);
  std::vector<std::string> lines;
  for (std::string_view utf8 = whole; !utf8.empty();) {
    if (std::ssize(lines) >= most) {
      if (!lines.empty()) lines.back() += "…";
      break;
    }
    TextStyle fitting = style;
    if (lines.empty()) fitting.max_width -= indent;
    const std::string_view line = first_line(canvas, utf8.substr(0, utf8.find('\n')), fitting);
    lines.emplace_back(line);
    utf8.remove_prefix(line.size());
    if (utf8.starts_with(' ') || utf8.starts_with('\n')) utf8.remove_prefix(1);
  }
  return lines;
}

void draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Vec at,
                const TextStyle& style) {
  for (const std::string& line : lines) {
    draw_text(canvas, line, at, style);
    at.y += 10 * canvas.unit();
  }
}

std::string in_own_direction(const std::string& utf8) {
  return runs_leftwards(utf8) ? utf8 + "\u200F" : utf8;
}

std::vector<std::size_t> grapheme_ends(std::string_view utf8) {
  std::vector<std::size_t> ends;
  utf8proc_int32_t before = 0;
  utf8proc_int32_t state = 0;
  for (std::string_view rest = utf8; !rest.empty();) {
    // A broken byte stands alone, as a control character does.
    const utf8proc_int32_t code = std::max(take_code_point(rest), 0);
    if (!utf8proc_grapheme_break_stateful(before, code, &state) && !ends.empty()) ends.pop_back();
    ends.push_back(utf8.size() - rest.size());
    before = code;
  }
  return ends;
}

std::size_t character_count(std::string_view utf8) {
  return utf8.size() - std::count_if(utf8.begin(), utf8.end(), continues_character);
}

}  // namespace pacman::gui
