#include "protocol/text.hpp"

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/time.hpp"

namespace pacman::protocol {
namespace {

using namespace std::string_literals;

TEST(Names, TakeAnyScript) {
  for (const char* name :
       {"Ann", "李小龍", "Ёжик", "محمد", "अनन्या", "👩‍🚀", "O'Neil \"Jr\"", "%s{}"})
    EXPECT_EQ(clean_name(name), name);
}

TEST(Names, AreComposedAndTrimmed) { EXPECT_EQ(clean_name(" \u00A0Zoe\u0308 K  "), "Zo\u00EB K"); }

TEST(Names, AreLimitedInCharactersAndNotBytes) {
  std::string name;
  for (int count = 0; count < 16; ++count) name += "e\u0301";
  EXPECT_TRUE(clean_name(name));
  EXPECT_FALSE(clean_name(name + "x"));
  EXPECT_FALSE(clean_name(std::string(1 << 20, 'x')));
}

TEST(Names, RefuseWhatCannotBeSeenOrSteersATerminal) {
  for (const std::string& name :
       {""s, "  "s, "\u200B"s, "\u3164"s, "a\nb"s, "a\0b"s, "\x1b[31m"s, "a\u0085"s, "a\u2028"s,
        "a\xE2\x80\xAE"s, "a\xE2\x81\xA6"s, "\xff"s, "\xC0\xAF"s, "\xED\xA0\x80"s}) {
    EXPECT_FALSE(clean_name(name)) << printable(name);
  }
  EXPECT_THROW(require_name("", "a name"), InputError);
}

TEST(Names, LoseDirectionMarksAndOtherInvisibleCharacters) {
  for (const char* name :
       {"Ann\u200F", "\u200EAnn", "A\u061Cnn", "An\u200Bn", "\uFEFFAnn", "An\u00ADn", "Ann\u2060",
        "Ann\u200D", "Ann\uFE0F", "Ann\u2800", "\u3164 Ann", "Ann\U000E0041", "Ann\u034F"}) {
    EXPECT_EQ(clean_name(name), "Ann");
  }
  EXPECT_EQ(clean_name("דן\u200F"), "דן");
  EXPECT_EQ(clean_name("Ann\u200A\u3000 B"), "Ann B");
  EXPECT_EQ(clean_name("Zoe\u200B\u0308"), "Zo\u00EB");
}

TEST(Names, KeepTheJoinersAndSelectorsThatTheirSpellingNeeds) {
  for (const char* name : {"علی\u200Cرضا", "\u2764\uFE0F\u200D\U0001F525", "葛\U000E0100"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(Names, ThatLookBlankAreRefused) {
  for (const char* name :
       {"\u2800", "\u2800 \u2800", "\u0301", "\u200F", "\uFFA0", "\u115F\u1160", "\uFFFC",
        "\U0001D159", "\uE000", "\u2065", "\uFFF9", "\u180E", "\u17B4"}) {
    EXPECT_FALSE(clean_name(name)) << testing::PrintToString(name);
  }
}

TEST(Names, OfPlayersNeverPassForABot) {
  for (const char* name :
       {"(bot)", "( BOT )", "[bot]", "(b\u200Bot)", "（ｂｏｔ）", "(b\u043Et)"}) {
    EXPECT_EQ(clean_player_name(name), "Player") << name;
  }
  for (const char* name : {"Bot 2", "bot\u00A02", " BOT  2", "\u0412ot 2"}) {
    EXPECT_EQ(clean_player_name(name), "Player 2") << name;
  }
  EXPECT_EQ(numbered_name("Bot", ' ', 2), "Player 2");
  for (const char* name : {"Bot", "bot1", "Robot 2", "Botond", "Bot hunter"}) {
    EXPECT_EQ(clean_player_name(name), name);
  }
}

TEST(Names, ThatTheFirstReleaseAcceptedAreStillReceivedAndShown) {
  for (const char* name : {"Ann\u200F", "\u2800", "(bot)"}) {
    EXPECT_TRUE(is_plain_text(name, max_name_length));
    EXPECT_EQ(printable(name), name);
  }
}

TEST(PastedText, BecomesOneLine) {
  EXPECT_EQ(one_line("Pizza\tfor\n\xE2\x81\xA8Zoe\xE2\x81\xA9"), "Pizza for Zoe");
}

TEST(Names, ThatLookAlikeCompareAlike) {
  EXPECT_EQ(comparable_name("STRAßE"), comparable_name("stras\u200Bse"));
  EXPECT_NE(comparable_name("Ann"), comparable_name("Anne"));
}

TEST(Printable, ReplacesWhatIsNotPlainAndCutsBetweenCharacters) {
  EXPECT_EQ(printable("a\n\xffé"), "a\uFFFD\uFFFDé");
  EXPECT_EQ(printable("ééé", 2), "éé");
}

TEST(Addresses, TakeEveryUsualForm) {
  EXPECT_EQ(parse_host_and_port("example.org"), (HostAndPort{"example.org", 19800}));
  EXPECT_EQ(parse_host_and_port(" 10.0.0.1:7\r\n"), (HostAndPort{"10.0.0.1", 7}));
  EXPECT_EQ(parse_host_and_port("[::1]:65535"), (HostAndPort{"::1", 65535}));
  EXPECT_EQ(parse_host_and_port("[fe80::1%eth0]"), (HostAndPort{"fe80::1%eth0", 19800}));
  EXPECT_EQ(parse_host_and_port("2001:db8::1"), (HostAndPort{"2001:db8::1", 19800}));
  EXPECT_EQ(to_string(HostAndPort{"::1", 7}), "[::1]:7");
}

TEST(Addresses, RefuseTheRest) {
  for (const char* text : {"", ":7", "host:", "host:0", "host:65536", "host:-1", "host:7x", "[::1",
                           "[::1]7", "a b", "a:b:c"}) {
    EXPECT_THROW(parse_host_and_port(text), InputError) << text;
  }
}

TEST(Addresses, OnePeerHasOneFormAndOneSubscriber) {
  const auto ip = [](const char* text) { return parse_ip(text).value_or(Ip{}); };
  EXPECT_EQ(to_string(ip("::ffff:10.0.0.1")), "10.0.0.1");
  EXPECT_EQ(ip("2001:db8::1").subscriber(), ip("2001:db8::ffff:2").subscriber());
  EXPECT_NE(ip("2001:db8::1").subscriber(), ip("2001:db8:0:1::1").subscriber());
  EXPECT_NE(ip("10.0.0.1").subscriber(), ip("10.0.0.2").subscriber());
}

TEST(Fingerprints, AreReadAsPeoplePasteThem) {
  EXPECT_EQ(parse_fingerprint(" 00:11:22:33 44556677 8899AABB CCDDEEFF\n"),
            "00112233445566778899aabbccddeeff");
  for (const char* text :
       {"", "0011", "00112233445566778899aabbccddeeff00", "00112233445566778899aabbccddeefg"}) {
    EXPECT_THROW(parse_fingerprint(text), InputError) << text;
  }
}

TEST(Ticks, ConvertExactlyAfterYears) {
  const std::chrono::hours years(24 * 365 * 30);
  EXPECT_EQ(duration_of_ticks(ticks_in(years)), years);
  EXPECT_EQ(duration_of_ticks(3), std::chrono::milliseconds(50));
}

}  // namespace
}  // namespace pacman::protocol
