// These need the fonts that the client's package recommends.

#include "os/desktop/system_font.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace pacman::os {
namespace {

constexpr int size = 18;
constexpr TextBox box{200, 36, 24};

TEST(SystemFont, AnEmojiHasItsOwnColoursAndLettersHaveNone) {
  const auto is_letter = [](TextPixel pixel) { return pixel.letter > 0; };
  const auto is_emoji = [](TextPixel pixel) { return pixel.alpha > 0; };
  const auto is_blue = [](TextPixel pixel) { return pixel.blue > 150 && pixel.red < 100; };
  EXPECT_GT(std::ranges::count_if(render_text("💙", size, box), is_blue), 100);
  EXPECT_EQ(std::ranges::count_if(render_text("💙", size, box), is_letter), 0);
  EXPECT_GT(std::ranges::count_if(render_text("Zoë 吃豆", size, box), is_letter), 100);
  EXPECT_EQ(std::ranges::count_if(render_text("Zoë 吃豆", size, box), is_emoji), 0);
}

// A box of hex digits, which stands for a missing glyph, has another width.
TEST(SystemFont, ChineseAndJapaneseCharactersAreEachOneEmWide) {
  EXPECT_EQ(measure_text("吃豆人", size), 3 * size);
  EXPECT_EQ(measure_text("パックマン", size), 5 * size);
}

TEST(SystemFont, JoinedEmojiAndFlagsAreOnePicture) {
  for (const char* joined : {"👩\u200d🚀", "👍🏽", "🇧🇷"}) {
    EXPECT_EQ(measure_text(joined, size), measure_text("🚀", size)) << joined;
  }
}

TEST(SystemFont, LettersJoinAndMarksSitOnThem) {
  EXPECT_LT(measure_text("ببب", size), 2 * measure_text("ب", size));
  EXPECT_LT(measure_text("क्ष", size), measure_text("कष", size));
  EXPECT_EQ(measure_text("e\u0323\u0302", size), measure_text("e", size));
}

}  // namespace
}  // namespace pacman::os
