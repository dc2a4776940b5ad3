#include "client/gui/screens/how_to_play.hpp"

#include <array>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/people.hpp"

namespace pacman::gui {
namespace {

struct Lesson {
  Msgid topic;
  // From left to right: a digit is a person, a capital a ghost, f a frightened one, o an energizer,
  // and x a spike.
  std::string_view picture;
  Msgid text;
  Msgid text_by_touch = text;
};

constexpr std::array lessons{
    Lesson{
        msgid("Steering"), "B 0....",
        msgid("Steer with the arrows, {keys} or a pad. A turn waits until it can be made, so press "
              "early.\nEscape or Start opens the menu."),
        msgid("Swipe anywhere to steer. A turn waits until it can be made, so swipe early.\nThe "
              "button in the corner opens the menu.")},
    Lesson{
        msgid("The maze"), "0.o ff",
        msgid(
            "Eat every dot, and keep away from the ghosts. A big dot turns them blue for a while, "
            "and then you can eat them. Fruit is worth a detour.")},
    Lesson{mode_info(Mode::coop).title, "0.1.2.3",
           msgid("Up to four clear one maze together, each with their own lives. Anybody's big dot "
                 "frightens the ghosts for all.")},
    Lesson{
        mode_info(Mode::versus).title, "IPB 0..",
        msgid(
            "One is Pac-Man, and the rest are ghosts, who cannot stop or turn back. Catch him, and "
            "you take his place. The first to the target score wins.")},
    Lesson{
        mode_info(Mode::royale).title, "0o 1 2",
        msgid("Everybody is a Pac-Man. Eat a big dot, and then your rivals. The ghosts still bite. "
              "The last one alive takes the round.")},
    Lesson{mode_info(Mode::race).title, "0.. 1. 2",
           msgid("Everybody plays the same maze, each on their own. The best score when time runs "
                 "out wins. Dying only costs time. The faint figures are your nearest rivals.")},
    Lesson{
        mode_info(Mode::knockout).title, "0 ff x x",
        msgid("Eat blue ghosts to send spikes to a rival. Spikes are deadly, but you can eat them "
              "while the ghosts are blue. A knockout wins a life. Be the last one alive.")},
    Lesson{
        msgid("Friends"), "0 1 2 3",
        msgid(
            "Send your friends the link from the lobby. There, more people at "
            "one screen join by pressing their own keys or pad.\nIn play, 1 to 6 say a few words."),
        msgid("Send your friends the link from the lobby. Whoever owns the room picks the "
              "game.\nIn play, the speech bubble says a few words.")}};

void draw_figure(const Pen& pen, char figure, const Palette& palette, double now) {
  constexpr std::string_view ghosts = "BPIC";
  const float stride = to_float(std::fmod(now * 2, 1));
  if (figure == '.' || figure == 'o') {
    pen.disc({}, figure == 'o' ? 3.6F : 1.2F, ink::dot);
  } else if (figure == 'x') {
    draw_spike(pen, ink::bad);
  } else if (figure == 'f') {
    draw_ghost(pen, palette, {.mood = GhostMood::frightened, .stride = stride});
  } else if (const std::size_t who = ghosts.find(figure); who != std::string_view::npos) {
    draw_ghost(pen, palette, {.who = static_cast<int>(who), .stride = stride});
  } else if (figure != ' ') {
    draw_pacman(pen, person_colour(palette, figure - '0'), {1, 0},
                to_float(0.55 + 0.4 * std::sin(now * 9)));
  }
}

}  // namespace

Page HowToPlayScreen::page() const {
  const Lesson& lesson = lessons[lesson_];
  return {.title = tr("How to play"),
          .text = Sentence(context_.by_touch() ? lesson.text_by_touch : lesson.text,
                           {steering_keys(context_)}),
          .header_height = 26};
}

std::vector<Item> HowToPlayScreen::items() {
  const auto turn = [this](int by) { lesson_ = (lesson_ + lessons.size() + by) % lessons.size(); };
  return {choice("topic", tr("{page} of {pages}", lesson_ + 1, lessons.size()),
                 lessons[lesson_].topic, turn),
          back_button()};
}

void HowToPlayScreen::draw_header(Canvas& canvas, Rect area) {
  const Lesson& lesson = lessons[lesson_];
  const float unit = canvas.unit();
  if (area.height < 24 * unit) return;
  Vec at{area.centre().x - to_float(lesson.picture.size() - 1) * 10 * unit, area.y + 12 * unit};
  for (const char figure : lesson.picture) {
    draw_figure(Pen(canvas, at, 1.25F * unit), figure, *context_.look().palette, context_.now());
    at.x += 20 * unit;
  }
}

}  // namespace pacman::gui
