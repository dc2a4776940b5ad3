#include "server/hosted/hosted_server.hpp"

#include <gmock/gmock.h>

#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

HostedOptions playing_alone(const test::TempFolder& folder) {
  return {.game = protocol::plan_builtin({}).value_or(protocol::GamePlan{}),
          .loopback_only = true,
          .data_folder = folder.path()};
}

TEST(HostedServer, PlayingAloneListensOnlyOnLoopbackWithALastingKey) {
  const test::TempFolder folder;
  const HostedServer first(playing_alone(folder));
  EXPECT_EQ(to_string(first.address().ip), "127.0.0.1");
  EXPECT_EQ(HostedServer(playing_alone(folder)).fingerprint(), first.fingerprint());
}

TEST(HostedServer, GoesAheadWithoutADamagedDatabaseAndLeavesItAlone) {
  const test::TempFolder folder;
  const auto database = folder.write("server.db", "Not a database at all.");
  EXPECT_NE(HostedServer(playing_alone(folder)).address().port, 0);
  EXPECT_EQ(test::read_file(database), "Not a database at all.");
}

TEST(HostedServer, APortThatWasAskedForAndIsInUseIsReported) {
  const test::TempFolder folder;
  const HostedServer first(playing_alone(folder));
  HostedOptions same_port = playing_alone(folder);
  same_port.port = first.address().port;
  EXPECT_THAT(test::error_of([&] { const HostedServer second(same_port); }),
              testing::HasSubstr("already in use"));
}

}  // namespace
}  // namespace pacman::server
