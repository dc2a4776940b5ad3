// Every screen in every language, in the system's real fonts. With PACMAN_PICTURES set to a folder,
// each screen is also saved there as it is first seen.

#include <gmock/gmock.h>
#include <sstream>

#include "client/desktop/services/system_typesetter.hpp"
#include "client/gui/language/built_in.hpp"
#include "client/gui/paint/text.hpp"
#include "tests/client/gui/simulator/picture_file.hpp"
#include "tests/client/gui/simulator/tour.hpp"

namespace pacman::test {
namespace {

struct Sight {
  gui::Vec size;
  int percent;
};

std::string name_of(const Sight& sight) {
  return std::to_string(std::lround(sight.size.x)) + "_at_" + std::to_string(sight.percent);
}

std::string catalogue_of(const gui::Language& language) {
  return gui::BuiltInTranslations().catalogue_of(language).value();
}

class Layout : public Tour {
 protected:
  Layout() {
    for (const gui::Language& language : gui::languages)
      catalogues.push_back(std::make_shared<gui::Catalogue>(catalogue_of(language), language));
    canvas.on_text = [this](const gui::DrawnText& drawn) {
      if (!drawn.is_scenery && !drawn.text.empty()) check(drawn);
    };
  }

  void check(const gui::DrawnText& drawn) {
    const std::string line(drawn.text);
    const gui::Rect area = drawn.area;
    // A paragraph that is too long ends in an ellipsis that its translation lacks.
    const bool is_cut = drawn.is_cut || (line.ends_with("…") && !ends_a_sentence(line));
    if (is_cut) faults.insert(where + " cuts " + line);
    if (area.x < 0 || area.y < 0 || area.right() > canvas.size().x ||
        area.bottom() > canvas.size().y)
      faults.insert(where + " spills " + line);
    for (const auto& [other, taken] : lines) {
      if (gui::overlap(area, taken))
        faults.insert(
            std::string(where).append(" lays ").append(line).append(" over ").append(other));
    }
    lines.emplace_back(line, area);
  }

  bool ends_a_sentence(const std::string& line) const {
    return line == "…" ||
           sources.find(line.substr(line.size() - std::min<std::size_t>(line.size(), 9)) + '"') !=
               std::string::npos;
  }

  void inspect(Player& player) override {
    const char* folder = std::getenv("PACMAN_PICTURES");
    const bool is_saved = folder != nullptr && saved.insert(screen).second;
    for (const auto& catalogue : catalogues) {
      const std::string code(catalogue->language().code);
      where = code + " " + screen;
      lines.clear();
      canvas.begin(sight.size, {.percent = sight.percent});
      canvas.set_catalogue(catalogue);
      player.app().screen().draw(canvas);
      if (is_saved)
        save_picture(canvas, std::filesystem::path(folder) /
                                 (code + "-" + name_of(sight) + "-" + screen + ".ppm"));
    }
  }

  Sight sight{{640, 480}, 100};
  std::vector<std::shared_ptr<gui::Catalogue>> catalogues;
  std::string sources = [] {
    std::string all;
    for (const gui::Language& language : gui::languages) all += catalogue_of(language);
    return all;
  }();
  desktop::SystemTypesetter typesetter;
  gui::Canvas canvas{typesetter};
  std::string where;
  std::vector<std::pair<std::string, gui::Rect>> lines;
  std::set<std::string> saved;
};

class EveryLanguage : public Layout, public testing::WithParamInterface<Sight> {};
INSTANTIATE_TEST_SUITE_P(, EveryLanguage,
                         testing::Values(Sight{{360, 560}, 100}, Sight{{844, 390}, 100},
                                         Sight{{1920, 1080}, 100}, Sight{{360, 560}, 200},
                                         Sight{{844, 390}, 200}, Sight{{1920, 1080}, 200}),
                         [](const auto& each) { return name_of(each.param); });

TEST_P(EveryLanguage, HasNoTextCutOffOrOverlapping) {
  sight = GetParam();
  tour({320, 240});
  for (const std::string& fault : faults) ADD_FAILURE() << fault;
}

TEST_F(Layout, TheCheckSeesWhatItLooksFor) {
  catalogues = {
      std::make_shared<gui::Catalogue>("msgid \"Play\"\nmsgstr \"" + std::string(400, '0') + '"')};
  draw(ann);
  gui::draw_text(canvas, std::string("a"), lines.back().second.corner());
  gui::draw_text(canvas, std::string("b"), {-1, 0});
  using testing::HasSubstr;
  EXPECT_THAT(faults, testing::ElementsAre(HasSubstr("cuts 000"), HasSubstr("lays a"),
                                           HasSubstr("spills b")));
}

TEST(Catalogues, OfLatinAndCyrillicAreAllInTheGamesOwnFont) {
  for (const char* code : {"es", "pt", "fr", "de", "ru"}) {
    std::istringstream entries(catalogue_of(*gui::find_language(code)));
    for (std::string line; std::getline(entries, line);)
      EXPECT_TRUE(gui::spell(line, gui::Face::display)) << line;
  }
}

}  // namespace
}  // namespace pacman::test
