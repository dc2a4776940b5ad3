#include "client/gui/screens/play_buttons.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "protocol/sentences.hpp"

namespace pacman::gui {
namespace {

constexpr int phrase_count = protocol::phrase_count;
constexpr double seconds_in_sight = 3;

void draw_label(Canvas& canvas, Rect area, const Sentence& label, Colour colour) {
  draw_text(canvas, label, {area.centre().x, std::floor(area.centre().y - 3.5F * canvas.unit())},
            {colour, Face::text, Align::centre, 0, area.width});
}

std::optional<int> phrase_of_key(const std::string& key) {
  if (key.size() != 1 || key[0] < '1' || key[0] >= '1' + phrase_count) return std::nullopt;
  return key[0] - '1';
}

}  // namespace

bool PlayButtons::handle(const Input& input) {
  if (input.pointer) {
    pointer_shown_until_ = context_.now() + seconds_in_sight;
    for (const Button& button : buttons_) {
      if (input.click && button.area.contains(*input.pointer)) button.press();
    }
    return true;
  }
  if (context_.visit()->alone()) return false;
  if (const std::optional phrase = phrase_of_key(input.key);
      phrase && input.command == Command::none) {
    say(*phrase, input.device);
  } else if (input.command == Command::next || input.command == Command::chat) {
    show_phrases(1);
  } else if (input.command == Command::previous) {
    show_phrases(-1);
  } else if (input.command == Command::confirm && shows_phrases()) {
    say(phrase_, input.device);
  } else if (input.command == Command::back && shows_phrases()) {
    phrases_shown_until_ = 0;
  } else {
    return false;
  }
  return true;
}

bool PlayButtons::shows_phrases() const { return context_.now() < phrases_shown_until_; }

// The first press shows them, and each further one moves along.
void PlayButtons::show_phrases(int by) {
  if (shows_phrases()) phrase_ = (phrase_ + phrase_count + by) % phrase_count;
  phrases_shown_until_ = context_.now() + seconds_in_sight;
}

void PlayButtons::say(int phrase, Device device) {
  client::Party& party = context_.visit()->party();
  party.request(context_.visit()->sofa().holder_of(device).value_or(0),
                protocol::SayPhrase{.phrase = phrase});
  phrases_shown_until_ = 0;
}

void PlayButtons::draw(Canvas& canvas, const std::optional<Offer>& offer) {
  const CompactScale compact_scale(canvas);
  const bool pointing = context_.by_touch() || context_.now() < pointer_shown_until_;
  buttons_.clear();
  if (pointing) draw_corners(canvas);
  if (shows_phrases()) {
    draw_phrases(canvas);
  } else if (offer) {
    draw_offer(canvas, *offer, pointing);
  }
}

std::vector<Rect> PlayButtons::lasting_places(Canvas& canvas,
                                              const std::optional<Offer>& offer) const {
  const CompactScale compact_scale(canvas);
  std::vector<Rect> places;
  const float side = button_height(canvas);
  if (context_.by_touch()) places.push_back({canvas.size().x - side, 0, side, side});
  if (offer) places.push_back(place_of_offer(canvas, label_of(*offer, context_.by_touch())));
  return places;
}

float PlayButtons::button_height(const Canvas& canvas) const {
  return std::max(15 * canvas.unit(), std::ceil(context_.finger_size()));
}

void PlayButtons::add_button(Canvas& canvas, Rect area, bool lit, std::function<void()> press) {
  const float unit = canvas.unit();
  canvas.rounded_rectangle(area.inset(unit), 4 * unit, faded(ink::panel, 0.85F));
  canvas.rounded_outline(area.inset(unit), 4 * unit, 0.6F * unit, lit ? ink::accent : ink::edge);
  buttons_.push_back({area, std::move(press)});
}

void PlayButtons::draw_corners(Canvas& canvas) {
  const float side = button_height(canvas);
  const Rect menu{canvas.size().x - side, 0, side, side};
  add_button(canvas, menu, false, open_menu_);
  for (const float offset : {-0.15F, 0.F, 0.15F}) {
    const Vec middle = menu.centre() + Vec{0, offset * side};
    canvas.line(middle - Vec{0.2F * side, 0}, middle + Vec{0.2F * side, 0}, side / 16, ink::text);
  }
  if (context_.visit()->alone()) return;

  const Rect talk{0, 0, side, side};
  add_button(canvas, talk, shows_phrases(), [this] {
    phrases_shown_until_ = shows_phrases() ? 0 : context_.now() + 2 * seconds_in_sight;
  });
  const Vec centre = talk.centre() - Vec{0, 0.03F * side};
  canvas.ellipse(centre, {0.25F * side, 0.17F * side}, ink::text);
  canvas.line(centre, centre + Vec{-0.16F * side, 0.25F * side}, side / 12, ink::text);
}

void PlayButtons::draw_phrases(Canvas& canvas) {
  const float pitch = 66 * canvas.unit();
  const int columns = canvas.size().x >= phrase_count * pitch ? phrase_count : phrase_count / 2;
  const int rows = phrase_count / columns;
  const float height = button_height(canvas);
  const Vec corner{std::floor((canvas.size().x - to_float(columns) * pitch) / 2),
                   canvas.size().y - to_float(rows) * height};
  for (int phrase = 0; phrase < phrase_count; ++phrase) {
    const int row = phrase / columns;
    const Rect area{corner.x + to_float(phrase % columns) * pitch,
                    corner.y + to_float(row) * height, pitch, height};
    const bool lit = phrase == phrase_ && !context_.by_touch();
    add_button(canvas, area, lit, [this, phrase] { say(phrase, {Device::Kind::mouse}); });
    draw_label(canvas, area, protocol::quick_phrase(phrase), lit ? ink::accent : ink::text);
  }
}

Sentence PlayButtons::label_of(const Offer& offer, bool pointing) const {
  const Controls& controls = context_.controls();
  const Device device = controls.device_in_use();
  const PadModel* pad = device.kind == Device::Kind::pad ? controls.pad_model(device.pad) : nullptr;
  const Sentence key = pad != nullptr
                           ? context_.settings().pad_buttons.label_for(*pad, Command::confirm)
                           : tr_in("key", "Enter");
  return pointing ? offer.label : tr("{key}: {action}", key, offer.label);
}

Rect PlayButtons::place_of_offer(Canvas& canvas, const Sentence& label) const {
  const Vec size{text_width(canvas, label) + 14 * canvas.unit(), button_height(canvas)};
  return {canvas.size().x - size.x, canvas.size().y - size.y, size.x, size.y};
}

void PlayButtons::draw_offer(Canvas& canvas, const Offer& offer, bool pointing) {
  const Sentence label = label_of(offer, pointing);
  const Rect area = place_of_offer(canvas, label);
  add_button(canvas, area, true, offer.accept);
  draw_label(canvas, area, label, ink::accent);
}

}  // namespace pacman::gui
