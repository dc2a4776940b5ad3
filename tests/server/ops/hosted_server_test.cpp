#include "server/hosted/hosted_server.hpp"

#include <gmock/gmock.h>

#include "app/admin/admin_socket.hpp"
#include "protocol/wire/open_datagram.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

HostedOptions on_loopback(const test::TempFolder& folder) {
  return {.game = protocol::plan_builtin({}).value_or(protocol::GamePlan{}),
          .loopback_only = true,
          .data_folder = folder.path()};
}

TEST(HostedServer, CanListenOnLoopbackOnlyAndHasALastingKey) {
  const test::TempFolder folder;
  const HostedServer first(on_loopback(folder));
  EXPECT_EQ(to_string(first.address().ip), "127.0.0.1");
  EXPECT_EQ(HostedServer(on_loopback(folder)).fingerprint(), first.fingerprint());
}

TEST(HostedServer, AnswersItsWindowInProcessAndOpensNoPortWhenAlone) {
  for (const bool alone : {true, false}) {
    const test::TempFolder folder;
    HostedOptions options = on_loopback(folder);
    options.alone = alone;
    HostedServer hosted(options);
    EXPECT_EQ(hosted.address().port == 0, alone);

    const protocol::Buffer query = protocol::open_datagram(protocol::StatusQuery{.nonce = 7});
    hosted.in_process().send_to_server(query.bytes());
    std::optional<protocol::OpenMessage> answer;
    ASSERT_TRUE(test::eventually([&] {
      hosted.in_process().receive_from_server(
          [&](protocol::Bytes datagram) { answer = protocol::decode_open(datagram); });
      return answer.has_value();
    }));
    EXPECT_EQ(std::get<protocol::ServerStatus>(answer.value_or(protocol::Hello{})).nonce, 7U);
  }
}

TEST(HostedServer, GoesAheadWithoutADamagedDatabaseAndLeavesItAlone) {
  const test::TempFolder folder;
  const auto database = folder.write("server.db", "Not a database at all.");
  HostedServer hosted(on_loopback(folder));
  EXPECT_NE(hosted.address().port, 0);
  EXPECT_THAT(hosted.take_problem(), testing::Optional(testing::HasSubstr("is damaged")));
  EXPECT_EQ(hosted.take_problem(), std::nullopt);
  EXPECT_EQ(HostedServer(on_loopback(folder)).fingerprint(), hosted.fingerprint());
  EXPECT_EQ(test::read_file(database), "Not a database at all.");
}

TEST(HostedServer, APortThatWasAskedForAndIsInUseIsReported) {
  const test::TempFolder folder;
  const HostedServer first(on_loopback(folder));
  HostedOptions same_port = on_loopback(folder);
  same_port.port = first.address().port;
  EXPECT_THAT(test::error_of([&] { const HostedServer second(same_port); }),
              testing::HasSubstr("already in use"));
}

TEST(HostedServer, TakesAdminCommandsUnlessItsPlayerIsAlone) {
  const test::TempFolder folder;
  const auto list = [&] { return app::ask_admin(folder.path(), {"list"}); };
  HostedOptions options = on_loopback(folder);
  {
    const HostedServer hosted(options);
    EXPECT_EQ(app::ask_admin(folder.path(), {"ban", "192.0.2.7"}), "banned 192.0.2.7\n");
  }
  {
    const HostedServer next_evening(options);
    EXPECT_THAT(list(), testing::HasSubstr("192.0.2.7"));
  }
  options.alone = true;
  const HostedServer alone(options);
  EXPECT_THAT(test::error_of(list), testing::HasSubstr("no server is running"));
}

TEST(HostedServer, ServesThePageAndGoesAheadWithoutOne) {
  const test::TempFolder folder;
  const test::TempFolder page;
  HostedOptions options = on_loopback(folder);
  options.page = page.path();
  EXPECT_EQ(HostedServer(options).ports().web, std::nullopt);

  page.write("index.html", "the page");
  const HostedServer hosted(options);
  EXPECT_EQ(test::http_get(hosted.ports().web.value_or(0), "/").body, "the page");
}

TEST(HostedServer, HoldsItsPortOpenUntilItEnds) {
  const test::TempFolder folder;
  PortOpener opener(std::vector<RouterSearch>{});
  {
    HostedServer hosted(on_loopback(folder));
    EXPECT_EQ(opener.status(), PortStatus{});
    hosted.open_ports(opener);
    EXPECT_TRUE(test::eventually([&] { return opener.status().trouble.has_value(); }));
  }
  EXPECT_EQ(opener.status(), PortStatus{});
}

TEST(HostedServer, TakesOnlyAGuestFromTheInternetAsProofThatItCanBeReached) {
  const protocol::Ip outside = protocol::Ip::from_v4({203, 0, 113, 5});
  const auto guest_at = [](const char* ip) {
    ClientListing guest;
    guest.address.ip = protocol::parse_ip(ip).value();
    return guest;
  };
  for (const char* neighbour : {"192.168.1.9", "203.0.113.5", "2001:db8::9"})
    EXPECT_FALSE(came_from_outside(guest_at(neighbour), outside)) << neighbour;
  ClientListing stranger = guest_at("198.51.100.7");
  EXPECT_TRUE(came_from_outside(stranger, outside));
  stranger.away = true;
  EXPECT_FALSE(came_from_outside(stranger, outside));
}

}  // namespace
}  // namespace pacman::server
