// Whatever is drawn on any screen comes from the catalogue.

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "client/gui/screens/invite.hpp"
#include "tests/client/gui/simulator/tour.hpp"

namespace pacman::test {
namespace {

std::string template_file() { return read_file(PACMAN_SOURCE_DIR "/po/pacman.pot"); }

bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

// The template, with a dot for every letter of each translation, but for its placeholders.
std::shared_ptr<const gui::Catalogue> language_of_dots() {
  std::string po;
  std::string dots;
  std::istringstream lines(template_file());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("\"Plural-Forms")) continue;
    if (line.starts_with("msgid")) dots.clear();
    if (line.starts_with("msgid") || line.starts_with('"')) {
      bool in_placeholder = false;
      for (std::size_t at = line.find('"') + 1; at + 1 < line.size(); ++at) {
        in_placeholder = (in_placeholder || line[at] == '{') && line[at] != '}';
        dots += is_letter(line[at]) && !in_placeholder && line[at - 1] != '\\' ? '.' : line[at];
      }
    }
    po += (line.starts_with("msgstr") ? line.insert(line.size() - 1, dots) : line) + '\n';
  }
  return std::make_shared<gui::Catalogue>(po);
}

class Wording : public Tour {
 protected:
  void look_for_english() {
    // Names of people, servers, mazes, keys and pads, and the logo.
    const std::set<std::string> names{"Ann", "Bob", "Arcade", "main", "arcade", "PA",
                                      "MAN", "LB",  "RB",     "tiny", "English"};
    canvas.on_text = [this, names](const gui::DrawnText& drawn) {
      const std::string line(drawn.text);
      for (const Player* player : {&ann, &bob}) {
        if (player->app().context().visit() == nullptr) continue;
        given.insert(player->session().fingerprint);
        if (const auto invitation = gui::invitation_of(player->visit()))
          given.insert(to_string(invitation->link));
      }
      if (std::ranges::any_of(
              given, [&](const std::string& text) { return text.find(line) != std::string::npos; }))
        return;
      std::string word;
      for (const char byte : line + ' ') {
        if (is_letter(byte)) {
          word += byte;
          continue;
        }
        if (word.size() > 1 && !names.contains(word)) faults.insert(screen + ": " + line);
        word.clear();
      }
    };
  }

  void inspect(Player& player) override { player.app().draw(canvas, player.window_size); }

  BoxTypesetter typesetter;
  gui::Canvas canvas{typesetter};
  // Text that is not for the screens to translate.
  std::set<std::string> given{xbox_pad().name};
};

TEST_F(Wording, NoWordOnAnyScreenBypassesTheCatalogue) {
  look_for_english();
  tour({1280, 720}, {.catalogue = language_of_dots()});
  for (const std::string& fault : faults)
    ADD_FAILURE() << fault << " (is po/pacman.pot up to date?)";
}

TEST_F(Wording, TheCheckSeesEnglish) {
  look_for_english();
  draw(ann);
  EXPECT_THAT(faults, testing::Contains("title: Settings"));
}

TEST_F(Wording, TwoWindowsInOneRoomEachHaveTheirOwnLanguage) {
  ann.restart({.catalogue = std::make_shared<gui::Catalogue>("msgid \"Leave\"\nmsgstr \"Salir\"")});
  std::set<std::string> lines;
  canvas.on_text = [&](const gui::DrawnText& drawn) { lines.emplace(drawn.text); };
  const protocol::HostAndPort address = party.start_server().address();
  for (Player* player : {&ann, &bob}) {
    player->join(address);
    player->go_to("leave");
    lines.clear();
    draw(*player);
    EXPECT_EQ(lines.contains("Salir"), player == &ann);
    EXPECT_EQ(lines.contains("Leave"), player == &bob);
  }
}

}  // namespace
}  // namespace pacman::test
