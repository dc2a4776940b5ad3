#include "client/gui/invite/invitation_card.hpp"

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

// In units.
constexpr float line_pitch = 10;
constexpr float code_gap = 6;

constexpr float least_text_width = 104;

struct Line {
  std::string text;
  Colour colour;
};

class Caption {
 public:
  // The link's parts after the # give way if there is no room, since nobody types those.
  Caption(Canvas& canvas, const Invitation& invitation, Vec room) : canvas_(canvas), room_(room) {
    const bool anywhere = invitation.reach() == protocol::Reach::anywhere;
    add(invitation.where_it_works(), anywhere ? ink::good : ink::accent);
    if (!invitation.advice.empty()) add(tr("The port did not open"), ink::bad);

    const std::string link = to_string(invitation.link);
    const std::size_t hash = std::min(link.find('#'), link.size());
    add_place(link.substr(0, hash));
    const Sentence note = invitation.why_no_page();
    if (std::ssize(wrap(link.substr(hash))) + std::ssize(wrap(note)) <= lines_left())
      add(link.substr(hash), ink::quiet);
    add(note, ink::text);
  }

  float height() const { return (to_float(lines_.size()) * line_pitch - 1) * canvas_.unit(); }

  bool is_cut() const { return is_cut_; }

  void draw(Vec top, Align align) const {
    for (const Line& line : lines_) {
      draw_text(canvas_, line.text, rounded(top), {line.colour, Face::text, align, 0, room_.x});
      top.y += line_pitch * canvas_.unit();
    }
  }

 private:
  std::vector<std::string> wrap(const Sentence& text) const {
    return wrap_text(canvas_, text, {.max_width = room_.x});
  }

  int lines_left() const {
    return static_cast<int>((room_.y / canvas_.unit() + 1) / line_pitch) -
           static_cast<int>(lines_.size());
  }

  void add(const Sentence& text, Colour colour) {
    is_cut_ = is_cut_ || std::ssize(wrap(text)) > lines_left();
    for (std::string& line : wrap_text(canvas_, text, {.max_width = room_.x}, lines_left()))
      lines_.push_back({std::move(line), colour});
  }

  // An address is read out or typed, so it is broken after the scheme before it is broken within.
  void add_place(const std::string& place) {
    if (wrap(place).size() == 1) return add(place, ink::info);
    const std::size_t host = place.find("//") + 2;
    add(place.substr(0, host), ink::info);
    add(place.substr(host), ink::info);
  }

  Canvas& canvas_;
  Vec room_;
  std::vector<Line> lines_;
  bool is_cut_ = false;
};

}  // namespace

void InvitationCard::draw(Canvas& canvas, Rect area, const Invitation& invitation) {
  const auto upright = Canvas::Flip::back(canvas, area);
  // Smaller letters are better than half a sentence, but no smaller than they must be.
  std::optional<CompactScale> smaller;
  for (Rect part = canvas.bounds();
       canvas.unit() > 1 && Caption(canvas, invitation, {area.width, area.height}).is_cut();
       part.height *= 0.85F)
    smaller.emplace(canvas, part);
  const float gap = code_gap * canvas.unit();
  const Caption wide(canvas, invitation, {area.width, area.height});

  // A phone has no use for a code that its browser cannot follow.
  const bool scannable =
      invitation.link.page && invitation.reach() != protocol::Reach::this_machine;
  const QrCode& code = code_for(to_string(invitation.link));
  const auto side_within = [&](float width, float height) {
    return scannable ? code.side_within(std::min(width, height)) : 0;
  };
  const float above = side_within(area.width, area.height - wide.height() - gap);
  const float beside =
      side_within(area.width - least_text_width * canvas.unit() - gap, area.height);

  const Vec centre = area.centre();
  if (beside > above) {
    const Caption narrow(canvas, invitation, {area.width - beside - gap, area.height});
    code.draw(canvas, {area.x, centre.y - beside / 2}, beside);
    narrow.draw({area.x + beside + gap, centre.y - narrow.height() / 2}, Align::left);
    return;
  }
  const float taken = above > 0 ? above + gap : 0;
  const float top = centre.y - (taken + wide.height()) / 2;
  if (above > 0) code.draw(canvas, {centre.x - above / 2, top}, above);
  wide.draw({centre.x, top + taken}, Align::centre);
}

const QrCode& InvitationCard::code_for(const std::string& link) {
  if (!code_ || link != encoded_) {
    encoded_ = link;
    return code_.emplace(link);
  }
  return *code_;
}

}  // namespace pacman::gui
