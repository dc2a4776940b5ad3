#include "client/gui/screens/chat.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/roster.hpp"
#include "protocol/sentences.hpp"

namespace pacman::gui {

void draw_chat(Canvas& canvas, Rect area, const ChatLog& log, const Palette& palette) {
  const float unit = canvas.unit();
  area.height -= 3 * unit;
  if (area.height < 13 * unit) return;
  canvas.rounded_rectangle(area, 3 * unit, faded(ink::edge, 0.12F));
  const Rect inner = area.inset(3 * unit);
  float top = inner.bottom() - 7 * unit;
  for (auto entry = log.entries().rbegin(); entry != log.entries().rend(); ++entry) {
    const protocol::ChatLine& line = entry->line;
    const bool announced = !protocol::is_spoken(line);
    // The name is set by itself, as it may need another font or direction than the words.
    const std::string speaker = announced ? "" : line.name + ":";
    const TextStyle name_style{.shade = colour_of(line.colour, palette),
                               .max_width = inner.width / 2};
    const bool is_servers = !entry->announcement.empty();
    const float first_indent = is_servers  ? server_badge_width(canvas) + 3 * unit
                               : announced ? 0
                                           : text_width(canvas, speaker, name_style) + 4 * unit;
    // What is said is set in from the edge, so that no line of it can pass for an announcement.
    const float indent = announced ? 0 : 6 * unit;
    const TextStyle style{.shade = is_servers  ? ink::accent
                                   : announced ? ink::quiet
                                               : ink::text,
                          .max_width = inner.width - indent};
    const std::vector<std::string> rows =
        wrap_text(canvas, is_servers ? entry->announcement : protocol::sentence_of(line), style,
                  any_number_of_lines, first_indent - indent);
    for (std::size_t row = rows.size(); row-- > 0; top -= 10 * unit) {
      if (top < inner.y) return;
      if (row == 0 && is_servers) draw_server_badge(canvas, {inner.x, top});
      if (row == 0) draw_text(canvas, speaker, {inner.x, top}, name_style);
      draw_text(canvas, rows[row], {inner.x + (row == 0 ? first_indent : indent), top}, style);
    }
    if (top < inner.y) return;
  }
}

Sentence as_sentence(const protocol::ChatLine& line) {
  const Sentence words = protocol::sentence_of(line);
  return protocol::is_spoken(line) ? tr("{name}: {text}", line.name, words) : words;
}

Sentence as_sentence(const ChatLog::Entry& entry) {
  if (entry.announcement.empty()) return as_sentence(entry.line);
  return tr("{name}: {text}", tr("SERVER"), entry.announcement);
}

Page ChatScreen::page() const {
  return {.title = tr("Chat"), .header_height = 26, .width = 280, .header_spare = 130};
}

std::vector<Item> ChatScreen::items() {
  const client::RoomView& room = *context_.visit()->room();
  std::vector rows{
      text_field("say", tr("Say"), context_.visit()->chat().draft, protocol::max_chat_length)
          .with_placeholder(context_.by_touch() ? tr("tap here to write") : tr("Enter sends it"))
          .on_enter([this] { context_.visit()->say_draft(); }),
      navigator_.row_to<PhrasesScreen>("quick_phrase", tr("Quick phrase")),
      toggle("show_chat", tr("Show chat"), context_.settings().chat)};
  if (room.is_ours()) {
    rows.push_back(toggle("others_may_chat", tr("Others may chat"), !room.info.silenced,
                          [this, was = room.info.silenced] {
                            context_.visit()->request(protocol::Silence{.silenced = !was});
                          }));
  }
  rows.push_back(back_button());
  return rows;
}

void ChatScreen::draw_header(Canvas& canvas, Rect area) {
  draw_chat(canvas, area, context_.visit()->chat(), *context_.look().palette);
}

void PhrasesScreen::handle(const Input& input) {
  speaker_ = context_.visit()->sofa().holder_of(input.device).value_or(0);
  MenuScreen::handle(input);
}

std::vector<Item> PhrasesScreen::items() {
  std::vector<Item> rows;
  rows.reserve(protocol::phrase_count + 1);
  for (int phrase = 0; phrase < protocol::phrase_count; ++phrase) {
    rows.push_back(
        button("phrase " + std::to_string(phrase), protocol::quick_phrase(phrase), [this, phrase] {
          context_.visit()->party().request(speaker_, protocol::SayPhrase{.phrase = phrase});
          navigator_.close();
        }));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
