#include "protocol/address.hpp"

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>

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

}  // namespace
}  // namespace pacman::protocol
