#include "server/port_mapping/lasting_mappings.hpp"

#include <gmock/gmock.h>

#include "server/port_mapping/port_opener.hpp"
#include "tests/server/port_mapping/simulated_router.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

class LastingMappings : public testing::Test {
 protected:
  LastingMappings() {
    router.judge = [](Mapping& asked) {
      return asked.lease.count() == 0 ? Router::Answer::granted : Router::Answer::only_permanent;
    };
  }

  std::unique_ptr<Router> contact() { return with_lasting_mappings(router.search()(), notes); }
  void start_and_quit() { const PortOpener opener({router.search()}, notes); }

  SimulatedRouter router;
  test::TempFolder folder;
  std::filesystem::path notes = folder / "mappings";
  Mapping mapping{Mapping::Protocol::tcp, 19800, 19801, std::chrono::seconds(180)};
};

TEST_F(LastingMappings, AreMadeOnlyOnRequestAndRemovedOnLeaving) {
  {
    PortOpener opener({router.search()}, notes);
    opener.open({19800, 19800});
    ASSERT_TRUE(
        test::eventually([&] { return opener.status().trouble == PortTrouble::only_permanent; }));
    opener.open({19800, 19800}, {}, /*may_last=*/true);
    ASSERT_TRUE(test::eventually([&] { return opener.status().link.has_value(); }));
    EXPECT_THAT(router.forwarded(), testing::ElementsAre("udp 19800>19800", "tcp 19800>19800"));
  }
  EXPECT_THAT(router.forwarded(), testing::IsEmpty());
  EXPECT_FALSE(has_lasting_mappings(notes));
}

TEST_F(LastingMappings, AreRemovedAtTheFirstStartAfterACrashAtWhichTheRouterAnswers) {
  ASSERT_EQ(contact()->add(mapping), Router::Answer::granted);
  router.answers = false;
  start_and_quit();
  router.answers = true;
  ASSERT_THAT(router.forwarded(), testing::ElementsAre("tcp 19801>19800"));
  start_and_quit();
  EXPECT_THAT(router.forwarded(), testing::IsEmpty());
  EXPECT_FALSE(has_lasting_mappings(notes));
}

TEST_F(LastingMappings, AreLeftToAWindowThatIsStillRunning) {
  const std::unique_ptr<Router> running = contact();
  running->add(mapping);
  start_and_quit();
  EXPECT_THAT(router.forwarded(), testing::ElementsAre("tcp 19801>19800"));
}

TEST_F(LastingMappings, StayNotedIfTheRouterIsSilentOnLeaving) {
  const std::unique_ptr<Router> leaving = contact();
  leaving->add(mapping);
  router.answers = false;
  leaving->remove(mapping);
  EXPECT_TRUE(has_lasting_mappings(notes));
}

TEST_F(LastingMappings, AreNotMadeIfTheyCannotBeNoted) {
  folder.write("mappings", "A file, where the folder should be.");
  EXPECT_EQ(contact()->add(mapping), Router::Answer::only_permanent);
  EXPECT_THAT(router.forwarded(), testing::IsEmpty());
}

}  // namespace
}  // namespace pacman::server
