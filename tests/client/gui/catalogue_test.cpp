#include "client/gui/language/catalogue.hpp"

#include <gmock/gmock.h>

#include <pacman/input_error.hpp>
#include <pacman/maze.hpp>

#include "client/gui/language/plural_rule.hpp"
#include "tests/support/files.hpp"

namespace pacman::gui {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string russian_file() {
  return test::read_file(PACMAN_SOURCE_DIR "/tests/fuzz/corpus/catalogue/ru.po");
}

Sentence wins(int count) { return tr_n("{n} win", "{n} wins", count); }

TEST(Sentence, IsEnglishWithItsArgumentsInPlace) {
  EXPECT_EQ(tr("{catcher} ate {victim}", std::string("Ann"), msgid("Blinky")).english(),
            "Ann ate Blinky");
  EXPECT_EQ(wins(1).english(), "1 win");
  EXPECT_EQ(wins(0).english(), "0 wins");
  EXPECT_EQ(Sentence::join(", ", {wins(2), {}, 7}).english(), "2 wins, 7");
}

TEST(Sentence, LeavesANameAloneThoughItLooksLikeAPlaceholderOrAnEntry) {
  const Sentence meal = tr("{catcher} ate {victim}", std::string("{victim}"), std::string("Back"));
  EXPECT_EQ(Catalogue(russian_file()).translate(meal), "Back съеден: {victim}");
}

TEST(Catalogue, TellsContextsApartAndJoinsTheLinesOfAnEntry) {
  const Catalogue russian(russian_file());
  EXPECT_EQ(russian.translate(tr("Start")), "Начать");
  EXPECT_EQ(russian.translate(msgid("gamepad", "Start")), "Старт");
  EXPECT_EQ(russian.translate(tr("One\n\"two\"")), "Раз\n\"два\"");
}

TEST(Catalogue, GivesEnglishForWhatIsMissingEmptyFuzzyOrObsolete) {
  const Catalogue russian(russian_file());
  for (const Sentence& sentence : {tr("Quit"), tr("Play"), tr("Host"), tr("Join")})
    EXPECT_EQ(russian.translate(sentence), sentence.english());
  EXPECT_EQ(russian.translate(tr("Back")), "Назад");
  EXPECT_EQ(russian.translate(tr_n("{n} life", "{n} lives", 21)), "21 lives");
}

TEST(Catalogue, ChoosesPluralFormsByItsOwnRule) {
  const Catalogue russian(russian_file());
  for (const auto& [count, text] : std::map<int, std::string>{{0, "0 побед"},
                                                              {1, "1 победа"},
                                                              {2, "2 победы"},
                                                              {5, "5 побед"},
                                                              {11, "11 побед"},
                                                              {12, "12 побед"},
                                                              {21, "21 победа"},
                                                              {104, "104 победы"}})
    EXPECT_EQ(russian.translate(wins(count)), text);
}

TEST(Catalogue, ReadsAFileAsAWindowsEditorSavesIt) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char byte : russian_file()) saved += byte == '\n' ? " \r\n" : std::string(1, byte);
  EXPECT_EQ(Catalogue(saved).translate(wins(3)), "3 победы");
}

TEST(Catalogue, TranslatesAnErrorWhoseWhatStaysEnglish) {
  try {
    parse_maze("\xFF\xFE#");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "line 1, column 1: the file is in UTF-16; save it as UTF-8");
    EXPECT_EQ(Catalogue(russian_file()).translate(error.sentence()),
              "строка 1, столбец 1: файл в UTF-16; сохраните его в UTF-8");
  }
}

TEST(Catalogue, NamesTheLineThatItCannotRead) {
  for (const std::string line : {"msgstr \"open", "msgstr \"a\" \"b\"", "msgstr \"\\q\"", "msgstr",
                                 "msgstr[1] \"a\"", "nonsense \"a\"", "msgstr \"plural=n+\""}) {
    EXPECT_THAT([&] { return Catalogue("msgid \"\"\n" + line); },
                ThrowsMessage<InputError>(HasSubstr("line 2,")))
        << line;
  }
}

TEST(PluralRule, FollowsThePrecedenceOfC) {
  constexpr std::string_view arabic =
      "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
  for (const auto& [n, form] : std::map<unsigned, unsigned>{
           {0, 0}, {1, 1}, {2, 2}, {3, 3}, {10, 3}, {11, 4}, {99, 4}, {100, 5}, {103, 3}})
    EXPECT_EQ(plural_form(arabic, n), form) << n;
  EXPECT_EQ(plural_form("0", 7), 0U);
  EXPECT_EQ(plural_form("(n > 1)", 0), 0U);
  EXPECT_EQ(plural_form("20 - n - 2 * 3 / 2 + !n", 7), 10U);
  EXPECT_EQ(plural_form("1 || 0 && 0", 0), 1U);
  EXPECT_EQ(plural_form("1 / n + 1 % n", 0), 0U);
}

TEST(PluralRule, RefusesWhatIsNoExpressionOrTooLong) {
  for (const std::string& rule :
       std::vector<std::string>{"", "n n", "(n", "n ? 1", "x", std::string(100'000, '!') + "n"})
    EXPECT_THROW(plural_form(rule, 1), InputError) << rule.substr(0, 9);
}

}  // namespace
}  // namespace pacman::gui
