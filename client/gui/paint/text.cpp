#include "client/gui/paint/text.hpp"

#include <utf8proc.h>

#include <array>
#include <optional>
#include <utility>

#include "client/gui/paint/glyphs.hpp"

namespace pacman::gui {
namespace {

// The system's font is set at this many font pixels to the em, which matches our capitals.
constexpr float system_em = 9;
// In window pixels. Any smaller, and the strokes of a Chinese character run together.
constexpr int least_system_size = 13;
// Still better than losing the end of the line.
constexpr int squeezed_system_size = 9;

// One line, in the first font that can spell all of it.
class Line {
 public:
  Line(Canvas& canvas, std::string_view utf8, const TextStyle& style,
       int least_size = least_system_size)
      : canvas_(canvas),
        least_size_(least_size),
        utf8_(utf8),
        scale_(style.scale > 0 ? std::max(1.F, std::floor(style.scale)) : canvas.unit()) {
    if (!canvas.lettering().plain || style.face == Face::tiny) spelling_ = spell(utf8, style.face);
    if (!canvas.lettering().plain && !spelling_ && style.face != Face::text)
      spelling_ = spell(utf8, Face::text);
    if (utf8.empty()) spelling_.emplace();
    width_ = spelling_ ? spelling_->width * scale_
                       : to_float(canvas.typesetter().width(utf8, system_size()));
  }

  float width() const { return width_; }
  float height() const { return cap_height * scale_; }

  void draw(Vec at, Shade shade) const {
    const auto upright = Canvas::Flip::back(canvas_, {at.x, at.y, width_, height()});
    if (!spelling_) return draw_in_system_font(at, shade);
    const Rect sheet = canvas_.atlas().find("font", font_sheet);
    if (sheet.width == 0) return;
    for (const auto& [glyph, offset] : spelling_->stamps) {
      canvas_.stamp({sheet.x + glyph.x, sheet.y + glyph.y, glyph.width, glyph.height},
                    {at.x + offset.x * scale_, at.y + offset.y * scale_, glyph.width * scale_,
                     glyph.height * scale_},
                    shade);
    }
  }

 private:
  int system_size() const { return std::max(static_cast<int>(system_em * scale_), least_size_); }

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
  int least_size_;
  std::string_view utf8_;
  float scale_;
  float width_ = 0;
  std::optional<Spelling> spelling_;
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

// Chinese and Japanese have no spaces, and break between any two characters but for marks that
// cling.
bool may_break_between(int before, int after) {
  const auto kind_of = [](int code) { return utf8proc_category(std::max(code, 0)); };
  const auto is_wide = [](int code) {
    return code >= 0x2E80 && code < 0x1F000 && (code < 0xAC00 || code >= 0xF900);
  };
  const utf8proc_category_t next = kind_of(after);
  const bool clings = next == UTF8PROC_CATEGORY_PO || next == UTF8PROC_CATEGORY_PE ||
                      next == UTF8PROC_CATEGORY_LM || next == UTF8PROC_CATEGORY_MN;
  return after == ' ' || ((is_wide(before) || is_wide(after)) && before != ' ' && !clings &&
                          kind_of(before) != UTF8PROC_CATEGORY_PS);
}

// A shorter start can be wider, as it may be set in the pixel font while a longer one is not.
std::string_view first_line(Canvas& canvas, std::string_view paragraph, const TextStyle& style) {
  for (std::string_view line = paragraph;;) {
    const std::string_view start = longest_start(canvas, line, "", style);
    if (start.size() == line.size()) return line;
    std::size_t end = start.size();
    std::string_view rest = line;
    for (int before = take_code_point(rest);
         line.size() - rest.size() <= start.size() && !rest.empty();) {
      const std::size_t at = line.size() - rest.size();
      const int after = take_code_point(rest);
      if (may_break_between(std::exchange(before, after), after)) end = at;
    }
    line = line.substr(0, end);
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

bool has_leftward_letters(std::string_view utf8) {
  while (!utf8.empty()) {
    if (utf8proc_get_property(std::max(take_code_point(utf8), 0))->bidi_class ==
        UTF8PROC_BIDI_CLASS_AL)
      return true;
  }
  return false;
}

// A sentence of ours runs in our language's direction, also when it begins with a name that does
// not.
std::string words_to_set(const Canvas& canvas, const Sentence& text) {
  std::string words = canvas.translate(text);
  if (text == Sentence(words)) return words;
  const bool needs_mark = runs_leftwards(words) != canvas.runs_leftwards() && !words.empty();
  return needs_mark ? (canvas.runs_leftwards() ? "\u200F" : "\u200E") + words : words;
}

struct Fitted {
  std::string words;
  TextStyle style;
  int least_size = least_system_size;
  bool is_cut = false;
};

Fitted fit(Canvas& canvas, const Sentence& text, const TextStyle& style) {
  Fitted line{words_to_set(canvas, text), style};
  const auto is_too_wide = [&] {
    return Line(canvas, line.words, line.style, line.least_size).width() > style.max_width;
  };
  if (style.max_width == std::numeric_limits<float>::max()) return line;
  const float usual = style.scale > 0 ? std::floor(style.scale) : canvas.unit();
  const float least = std::ceil(std::max(usual / 2, std::min(usual, canvas.least_legible()) * 100 /
                                                        to_float(canvas.lettering().percent)));
  for (line.style.scale = usual; line.style.scale > least && is_too_wide();) --line.style.scale;
  while (line.least_size > squeezed_system_size && is_too_wide()) --line.least_size;
  line.is_cut = is_too_wide();
  if (line.is_cut)
    line.words = std::string(longest_start(canvas, line.words, "…", line.style)) + "…";
  return line;
}

// Dark text stands on a light plate.
Colour with_contrast(Colour colour) {
  return 2 * std::max({colour.r, colour.g, colour.b}) > colour.a ? lighter(colour, 0.6F) : colour;
}

}  // namespace

float draw_text(Canvas& canvas, const Sentence& text, Vec at, const TextStyle& style) {
  const Fitted shown = fit(canvas, text, style);
  const Line line(canvas, shown.words, shown.style, shown.least_size);
  if (style.align == Align::centre) at.x -= line.width() / 2;
  if (style.align == Align::right) at.x -= line.width();
  at.y += (Line(canvas, "", style).height() - line.height()) / 2;
  line.draw(rounded(at),
            canvas.lettering().high_contrast ? with_contrast(style.shade.top) : style.shade);
  canvas.report({.text = shown.words,
                 .area = {at.x, at.y, line.width(), line.height()},
                 .is_cut = shown.is_cut});
  return line.width();
}

float text_width(Canvas& canvas, const Sentence& text, const TextStyle& style) {
  const Fitted shown = fit(canvas, text, style);
  return Line(canvas, shown.words, shown.style, shown.least_size).width();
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
    const bool needs_mark =
        canvas.runs_leftwards() && has_leftward_letters(line) && !runs_leftwards(line);
    lines.push_back((needs_mark ? "\u200F" : "") + std::string(line));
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
