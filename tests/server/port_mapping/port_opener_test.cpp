#include "server/port_mapping/port_opener.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <future>

#include "tests/server/port_mapping/simulated_router.hpp"
#include "tests/support/eventually.hpp"

namespace pacman::server {
namespace {

TEST(PortOpener, AsksNothingUntilItIsOpened) {
  SimulatedRouter router;
  EXPECT_EQ(PortOpener({router.search()}).status(), PortStatus{});
  EXPECT_EQ(router.searches, 0);
}

TEST(PortOpener, TellsItsListenerAndLeavesNoMappingBehind) {
  SimulatedRouter router;
  std::promise<PortStatus> told;
  {
    PortOpener opener({router.search()});
    opener.open({19800}, [&](const PortStatus& status) { told.set_value(status); });
    const PortStatus open{.link = protocol::Link{{"203.0.113.5", 19800}}};
    EXPECT_EQ(told.get_future().get(), open);
    EXPECT_EQ(opener.status(), open);
    EXPECT_EQ(router.table.size(), 1U);
  }
  EXPECT_THAT(router.forwarded(), testing::IsEmpty());
}

TEST(PortOpener, NeverWaitsForTheRouterAndDropsAnAnswerThatComesTooLate) {
  SimulatedRouter router;
  std::promise<void> may_answer;
  std::atomic<bool> asked = false;
  router.judge = [&, gate = may_answer.get_future().share()](Mapping&) {
    asked = true;
    gate.wait();
    return Router::Answer::granted;
  };
  PortOpener opener({router.search()});
  opener.open({19800}, [](const PortStatus&) { ADD_FAILURE() << "told after closing"; });
  EXPECT_TRUE(test::eventually([&] { return asked.load(); }));
  EXPECT_EQ(opener.status(), PortStatus{.asking = true});
  opener.close();
  EXPECT_EQ(opener.status(), PortStatus{});

  opener.open({19801});
  may_answer.set_value();
  ASSERT_TRUE(test::eventually([&] { return opener.status().link.has_value(); }));
  EXPECT_THAT(router.forwarded(), testing::ElementsAre("udp 19801>19801"));
}

}  // namespace
}  // namespace pacman::server
