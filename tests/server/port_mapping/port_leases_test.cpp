#include "server/port_mapping/port_leases.hpp"

#include <gmock/gmock.h>

#include "tests/server/port_mapping/simulated_router.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Answer = Router::Answer;

const auto both_ports = ElementsAre("udp 19800>19800", "tcp 19800>19800");

class Leases : public testing::Test {
 protected:
  // Calls `update` only when it has asked to be called.
  void pass(std::chrono::seconds span) {
    const protocol::Time end = router.now + span;
    while (due <= end) {
      router.now = due;
      due = leases->update(router.now);
    }
    router.now = end;
  }

  void expect_open_throughout(std::chrono::seconds span) {
    for (; span > 0s; span -= 1s) {
      pass(1s);
      ASSERT_THAT(router.forwarded(), both_ports);
      ASSERT_EQ(link(), "http://203.0.113.5:19800/");
    }
  }

  void begin_with(const Ports& ports) {
    leases = std::make_unique<PortLeases>(ports, std::vector{router.search(), other.search()});
    due = router.now;
    pass(0s);
  }

  void begin() { begin_with({19800, 19800}); }
  void answer_always(Answer answer) {
    router.judge = [answer](Mapping&) { return answer; };
  }

  std::string link() const {
    const std::optional<protocol::Link>& link = leases->status().link;
    return link ? to_string(*link) : "none";
  }

  void expect_closed(PortTrouble trouble) {
    EXPECT_EQ(leases->status(), PortStatus{.trouble = trouble});
    EXPECT_THAT(router.forwarded(), IsEmpty());
  }

  SimulatedRouter router;
  SimulatedRouter other{.answers = false};  // Found by the second protocol.
  std::unique_ptr<PortLeases> leases;
  protocol::Time due{};
};

TEST_F(Leases, AreRenewedAllEveningAndRemovedOnLeaving) {
  begin();
  expect_open_throughout(4h);
  EXPECT_EQ(router.searches, 1);
  leases.reset();
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, AreRenewedSoonerWhereTheRouterGrantsLess) {
  router.longest_lease = 20s;
  begin();
  expect_open_throughout(10min);
}

TEST_F(Leases, LapseWithinThreeMinutesOfACrash) {
  begin();
  ASSERT_THAT(router.forwarded(), both_ports);
  router.now += 3min;
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, WithNoPageOpenNoTcpPort) {
  begin_with({19800});
  EXPECT_THAT(router.forwarded(), ElementsAre("udp 19800>19800"));
  EXPECT_EQ(leases->status().link, (protocol::Link{{"203.0.113.5", 19800}}));
}

TEST_F(Leases, TakeTheNextFreePortAndKeepIt) {
  router.judge = [](Mapping& asked) {
    const bool taken = asked.protocol == Mapping::Protocol::udp && asked.outside < 19802;
    return taken ? Answer::port_taken : Answer::granted;
  };
  begin();
  answer_always(Answer::granted);
  pass(1h);
  EXPECT_THAT(router.forwarded(), ElementsAre("udp 19802>19800", "tcp 19800>19800"));
  EXPECT_EQ(link(), "http://203.0.113.5:19800/#udp=19802");
}

TEST_F(Leases, NeverAskForPortZero) {
  router.judge = [](Mapping& asked) {
    return asked.outside == 65535 ? Answer::port_taken : Answer::granted;
  };
  begin_with({65535});
  EXPECT_THAT(router.forwarded(), ElementsAre("udp 1024>65535"));
}

TEST_F(Leases, TakeThePortThatTheRouterChooses) {
  router.judge = [](Mapping& asked) {
    asked.outside = 40000;
    return Answer::granted;
  };
  begin();
  EXPECT_EQ(link(), "http://203.0.113.5:40000/");
  leases.reset();
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, EachRefusalHasItsTrouble) {
  for (const auto& [answer, trouble] : {std::pair(Answer::refused, PortTrouble::refused),
                                        {Answer::port_taken, PortTrouble::refused},
                                        {Answer::only_permanent, PortTrouble::only_permanent},
                                        {Answer::none, PortTrouble::unanswered}}) {
    answer_always(answer);
    begin();
    expect_closed(trouble);
  }
}

TEST_F(Leases, AreNotAskedForWhereTheAddressIsShared) {
  for (const auto& [outside, trouble] : {std::pair("100.72.0.9", PortTrouble::shared_address),
                                         {"192.168.0.2", PortTrouble::second_router},
                                         {"10.20.0.2", PortTrouble::second_router},
                                         {"0.0.0.0", PortTrouble::no_outside_address}}) {
    router.outside = outside;
    begin();
    expect_closed(trouble);
  }
}

TEST_F(Leases, LeaveNoPortOpenIfOneIsRefused) {
  router.judge = [](Mapping& asked) {
    return asked.protocol == Mapping::Protocol::tcp ? Answer::refused : Answer::granted;
  };
  begin();
  expect_closed(PortTrouble::refused);
}

TEST_F(Leases, AreRemovedThoughTheRouterFellSilentHalfway) {
  router.judge = [](Mapping& asked) {
    return asked.protocol == Mapping::Protocol::tcp ? Answer::none : Answer::granted;
  };
  begin();
  leases.reset();
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, AreAskedForByTheSecondProtocolIfTheFirstRefuses) {
  answer_always(Answer::refused);
  other.answers = true;
  begin();
  EXPECT_THAT(other.forwarded(), both_ports);
  leases.reset();
  EXPECT_THAT(other.forwarded(), IsEmpty());
}

TEST_F(Leases, AreRemovedFromOneRouterBeforeAnotherIsAsked) {
  begin();
  answer_always(Answer::none);
  other.answers = true;
  pass(1min);
  EXPECT_THAT(other.forwarded(), both_ports);
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, AreRemovedThoughTheGrantWasNeverHeard) {
  router.judge = [this](Mapping& asked) {
    router.table.push_back({asked, router.now + asked.lease});
    return Answer::none;
  };
  begin();
  leases.reset();
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, OutlastAShortSilence) {
  begin();
  router.answers = false;
  expect_open_throughout(2min);
  router.answers = true;
  expect_open_throughout(10min);
}

TEST_F(Leases, AreGivenUpWhenTheyLapseAndTakenAgainLater) {
  begin();
  router.answers = false;
  pass(PortLeases::lease);
  expect_closed(PortTrouble::no_router);
  router.answers = true;
  pass(PortLeases::retry_interval);
  expect_open_throughout(10min);
}

TEST_F(Leases, FollowARouterThatRestartsWithANewAddress) {
  begin();
  ++router.restarts;
  router.table.clear();
  router.outside = "203.0.113.6";
  pass(1min);
  EXPECT_THAT(router.forwarded(), both_ports);
  EXPECT_EQ(link(), "http://203.0.113.6:19800/");
  leases.reset();
  EXPECT_THAT(router.forwarded(), IsEmpty());
}

TEST_F(Leases, EndWhenARenewalIsRefused) {
  begin();
  answer_always(Answer::refused);
  pass(1min);
  expect_closed(PortTrouble::refused);
}

TEST(PortAdvice, AlwaysOffersAnUnlistedRoomAndNamesThePortsToForward) {
  for (int trouble = 0; trouble <= static_cast<int>(PortTrouble::shared_address); ++trouble) {
    EXPECT_THAT(advice_for(static_cast<PortTrouble>(trouble), {7}).english(),
                HasSubstr("unlisted room on any public server"));
  }
  EXPECT_THAT(advice_for(PortTrouble::refused, {7, 8}).english(),
              HasSubstr("UDP port 7 and TCP port 8"));
}

}  // namespace
}  // namespace pacman::server
