#include "protocol/address.hpp"

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>

#include "protocol/link.hpp"

namespace pacman::protocol {
namespace {

void expect_all_read_as(const HostAndPort& wanted, std::initializer_list<const char*> texts) {
  for (const char* text : texts) EXPECT_EQ(to_string(parse_host_and_port(text)), to_string(wanted));
}

const HostAndPort home{"10.0.0.1", 20500};

TEST(PastedAddress, InvisibleCharactersDoNotCount) {
  expect_all_read_as(home, {"10.0.0.1:20500\u00A0", "\uFEFF10.0.0.1:20500", "10.0.\u200B0.1:20500",
                            "\u202A10.0.0.1:20500\u202C", "\u200E10.0.0.1\u2060:20500\u3000\r\n",
                            "10.0.0.1:205\u00AD00\u2028"});
}

TEST(PastedAddress, QuotesBracketsAndTheEndOfASentenceDoNotCount) {
  expect_all_read_as(
      home, {"<10.0.0.1:20500>", "\"10.0.0.1:20500\"", "'10.0.0.1:20500'", "`10.0.0.1:20500`",
             "```\n10.0.0.1:20500\n```", "“10.0.0.1:20500”", "« 10.0.0.1:20500 »",
             "„10.0.0.1:20500“", "「10.0.0.1:20500」", "(10.0.0.1:20500).", "[10.0.0.1:20500]",
             "**10.0.0.1:20500**", "_10.0.0.1:20500_", "||10.0.0.1:20500||", "10.0.0.1:20500.",
             "10.0.0.1:20500!", "10.0.0.1:20500,", "10.0.0.1:20500…"});
  expect_all_read_as({"::1", 7}, {"<[::1]:7>", "[[::1]:7]", "[::1]:7."});
  expect_all_read_as({"::1"}, {"[::1]", "`::1`", "\"[::1]\"."});
}

TEST(PastedAddress, AnyKeyboardsDigitsAndPunctuationWillDo) {
  expect_all_read_as(
      home, {"10.0.0.1：20500", "１０．０．０．１：２０５００", "10。0。0。1:20500",
             "١٠.٠.٠.١:٢٠٥٠٠", "10.0.0.1\u202F: 20500", "10. 0. 0. 1:20500", "10,0,0,1:20500"});
  expect_all_read_as({"my-host.example"}, {"my\u2011host.example", "my–host.example."});
}

TEST(PastedAddress, ALinkGivesItsHostAndPort) {
  expect_all_read_as(
      home, {"http://10.0.0.1:20500/", "HTTPS://10.0.0.1:20500", "udp://10.0.0.1:20500",
             "10.0.0.1:20500/", "<http://10.0.0.1:20500/>", "http://10.0.0.1:20500/#room=den&watch",
             "10.0.0.1:20500/#room=a:b", "http://10.0.0.1:20500/pacman/?trace",
             "[our game](http://10.0.0.1:20500)", "<http://10.0.0.1:20500|10.0.0.1:20500>"});
  expect_all_read_as({"2001:db8::1", 7}, {"http://[2001:db8::1]:7/#room=den"});
  expect_all_read_as({"example.org"}, {"http://example.org/"});
}

TEST(PastedAddress, WhatCouldMeanSomethingElseIsRefused) {
  for (const char* text : {"http://", "<>", "\u200B", "host/19800", "ann@host", "one, two",
                           "http://ann:secret@host/", "10.0.0.1 20500"}) {
    EXPECT_THROW(parse_host_and_port(text), InputError) << text;
  }
}

TEST(Reach, FollowsTheReservedRangesAndNames) {
  const auto expect = [](Reach reach, std::initializer_list<const char*> hosts) {
    for (const char* host : hosts) EXPECT_EQ(reach_of(host), reach) << host;
  };
  expect(Reach::this_machine, {"127.0.0.1", "0.0.0.0", "::1", "::", "LocalHost", "a.localhost"});
  expect(Reach::this_network, {"10.1.2.3", "172.16.0.1", "172.31.255.1", "192.168.0.9", "fd00::1",
                               "169.254.1.1", "fe80::1%eth0", "attic", "attic.local"});
  expect(Reach::this_provider, {"100.64.0.1", "100.127.255.254", "192.0.0.2"});
  expect(Reach::anywhere, {"172.15.0.1", "172.32.0.1", "100.63.0.1", "100.128.0.1", "2001:db8::1",
                           "example.org", "local.example.org"});
}

const std::string fingerprint = "00112233445566778899aabbccddeeff";
const Link den{home, PageLocation{.port = 20500}, "den", fingerprint};
const std::string den_text = "http://10.0.0.1:20500/#room=den&key=" + fingerprint;

void expect_written_as(const Link& link, const std::string& text) {
  EXPECT_EQ(to_string(link), text);
  EXPECT_EQ(parse_link(text), link) << text;
}

TEST(Link, HasOnlyThePartsThatItNeeds) {
  expect_written_as(den, den_text);
  expect_written_as({home, den.page}, "http://10.0.0.1:20500/");
  expect_written_as({.server = home, .page = den.page, .watch = true},
                    "http://10.0.0.1:20500/#watch");
  expect_written_as({{"2001:db8::1", 7}, PageLocation{.port = 8}, "den", "", true},
                    "http://[2001:db8::1]:8/#room=den&watch&udp=7");
  expect_written_as({{"example.org"}, PageLocation{true, 443, "/games/pac-man/"}},
                    "https://example.org/games/pac-man/#udp=19800");
  expect_written_as({{"example.org", 80}, PageLocation{.port = 80}}, "http://example.org/#udp=80");
}

TEST(Link, WithNoPageStillLeadsToTheServer) {
  EXPECT_EQ(to_string(Link{home, std::nullopt, "den", fingerprint}), den_text);
  EXPECT_EQ(parse_link("10.0.0.1:20500"), Link{home});
  EXPECT_EQ(parse_host_and_port("https://10.0.0.1/#udp=20500"), home);
}

TEST(Link, CarriesAnyRoomsName) {
  expect_written_as({home, den.page, "é &_"}, "http://10.0.0.1:20500/#room=%C3%A9%20%26%5F");
  for (const char* room :
       {"a&watch", "100%", "%23", "a+b", "what?", "(x).", "部屋", "غرفة ٣", "ｄｅｎ", "👩‍🚀",
        "a|b", "&amp;", "http://x/#", "den>", "[den]", "部屋。", "“den”"}) {
    const Link link{home, den.page, room};
    EXPECT_EQ(parse_link("(" + to_string(link) + ")."), link) << room;
  }
}

TEST(Link, ARoomsNameMayArriveDecoded) {
  const std::string rest = "&key=" + fingerprint + "”";
  for (const char* room : {"部屋", "غرفة ٣", "our den", "ｄｅｎ"}) {
    EXPECT_EQ(parse_link(std::string("“http://h/#room=") + room + rest).room, room);
  }
  EXPECT_EQ(parse_link("「http://h/#room=部屋」。").room, "部屋");
}

TEST(Link, SurvivesChatPrograms) {
  const std::string escaped = "%23room%3Dden%26key%3D" + fingerprint;
  const std::string markdown = "here: [" + den_text + "](" + den_text + ") now";
  for (const std::string& text : {
           "Come and play: " + den_text + ". Bring snacks & a pad!",
           "[12:01] Ann: <" + den_text + ">\nsee you",
           markdown,
           "<" + den_text + "|10.0.0.1:20500>",
           "\u202A" + den_text + "\u202C\u00A0",
           den_text + "?utm_source=chat",
           den_text + "&new=1",
           den_text.substr(7),
           "Http://10.0.0.1:20500/index.html?fbclid=1#key=" + fingerprint + "&room=den",
           "http://10.0.0.1:20500/#room=den&amp;key=" + fingerprint,
           "http://10.0.0.1:20500/\\#room=den\\&key=" + fingerprint,
           "http://10.0.0.1:20500/%23room=den&key=" + fingerprint,
           "http://10.0.0.1:20500/" + escaped,
           "http://10.0.0.1:20500/#" + escaped.substr(3),
           "https://chat.example/out?url=http%3A%2F%2F10.0.0.1%3A20500%2F" + escaped + "&from=1",
       }) {
    EXPECT_EQ(parse_link(text), den) << text;
  }
}

TEST(Link, MarksAfterItDoNotCountEvenOnceABrowserHasEscapedThem) {
  for (const char* marks :
       {">", "\"", "]", "。", "%3E", "%22", "%E3%80%82", "%22).", ".%3e", "%20"}) {
    EXPECT_EQ(parse_link(den_text + marks), den) << marks;
    EXPECT_EQ(parse_link(std::string("http://h/#room=den") + marks).room, "den") << marks;
  }
  EXPECT_EQ(parse_link("http://h/#room=what%3F").room, "what?");
}

TEST(Link, DamageIsNamed) {
  const auto expect_refusal = [](const std::string& text, const char* cause) {
    try {
      ADD_FAILURE() << to_string(parse_link(text));
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  };
  expect_refusal(den_text.substr(0, den_text.size() - 9) + "…", "key is cut short");
  expect_refusal("http://h/#room=%FF", "room");
  expect_refusal("http://h/#room=a%0Ab", "room");
  expect_refusal("http://h/#room=seventeen-letters", "room");
  expect_refusal("http://h/#udp=65536", "port");
  expect_refusal(den_text + std::string(max_link_length, ' '), "too long");
}

}  // namespace
}  // namespace pacman::protocol
