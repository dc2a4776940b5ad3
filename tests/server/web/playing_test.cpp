// The real pacman-server, with pacman-cli playing through its gateway beside one that uses UDP.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/server/web/doubles/browser_bridge.hpp"
#include "tests/server/web/doubles/tcp_client.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/running_server.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

class WebServer : public testing::Test {
 protected:
  void start(const Arguments& flags) {
    const auto page = folder.write("index.html", "<p>Pac-Man").parent_path();
    server = std::make_unique<RunningServer>(
        joined({"--web-port", "0", "--web-root", page, "--metrics-port", "0"}, flags));
    web_port = static_cast<std::uint16_t>(port_in(server->wait_for_err("web on 127.0.0.1:")));
  }

  static Arguments join(const std::string& address, const std::string& name,
                        const Arguments& flags = {}) {
    return joined({program("pacman-cli"), "join", address, "--name", name, "--trace"}, flags);
  }

  std::string admin(const Arguments& words) const {
    return run(joined({program("pacman-cli"), "admin", "--data-dir", server->data_dir()}, words))
        .out;
  }

  double metric(const std::string& series) {
    const int port = port_in(server->wait_for_err("metrics and health on "));
    return metric_in(http_get(port, "/metrics").body, series);
  }

  TempFolder folder;
  std::unique_ptr<RunningServer> server;
  std::uint16_t web_port = 0;
};

TEST_F(WebServer, LogsALinkThatServesThePageAndLetsADesktopIn) {
  start({});
  const std::string line = server->wait_for_err("invite friends with ");
  const std::string link = line.substr(line.rfind(' ') + 1);
  EXPECT_THAT(link, testing::StartsWith("http://127.0.0.1:" + std::to_string(web_port) + "/#key="));
  EXPECT_EQ(http_get(web_port, "/").body, "<p>Pac-Man");
  Process(join(link, "Ada")).wait_for_out("hash");
}

TEST_F(WebServer, LogsThePublicLinkWhereTheHostNamesOne) {
  start({"--public-url", "https://127.0.0.9/pacman/", "--public-port", "4000"});
  EXPECT_THAT(server->wait_for_err("invite friends with "),
              testing::ContainsRegex("https://127.0.0.9/pacman/#key=[0-9a-f]{32}&udp=4000$"));
}

TEST_F(WebServer, ABrowserSharesARoomAndMovesBetweenItsWaysUnnoticed) {
  start({});
  BrowserBridge bridge({web_port});
  Process desktop(join(server->address(), "Ada"));
  Process browser(join(bridge.address(), "Bob"));
  ASSERT_TRUE(
      eventually([&] { return bridge.by_channel() > 20 && metric("pacman_players") == 2; }));
  EXPECT_EQ(metric("pacman_rooms"), 1);
  EXPECT_EQ(metric("pacman_web_websockets"), 1);
  EXPECT_EQ(metric("pacman_web_data_channels"), 1);

  const auto addresses = [&] {
    const auto listing = nlohmann::json::parse(admin({"--json", "list"}));
    return std::pair(listing["clients"][0]["address"], listing["clients"][1]["address"]);
  };
  const auto before = addresses();
  const int by_websocket = bridge.by_websocket();
  bridge.return_to_websockets();
  EXPECT_TRUE(eventually([&] { return bridge.by_websocket() > by_websocket + 20; }));
  EXPECT_EQ(addresses(), before);

  server->stop();
  browser.wait_for_err("shutting down");
}

TEST_F(WebServer, ABrowserNeedsThePassword) {
  start({"--password", "sesame"});
  const BrowserBridge bridge({web_port});
  EXPECT_THAT(run(join(bridge.address(), "Ada")).err, HasSubstr("password"));
  Process(join(bridge.address(), "Ada", {"--password", "sesame"})).wait_for_out("hash");
}

TEST_F(WebServer, BrowsersAndDesktopsCountTowardsOneLimitForTheirAddress) {
  start({"--max-per-address", "1"});
  Process desktop(join(server->address(), "Ada"));
  desktop.wait_for_out("hash");
  // Nobody named a proxy, so the header is only the browser's own word.
  const BrowserBridge bridge({.web_port = web_port, .forwarded_for = "192.0.2.7"});
  EXPECT_THAT(run(join(bridge.address(), "Bob")).err, HasSubstr("address"));
  EXPECT_EQ(metric("pacman_clients"), 1);
}

TEST_F(WebServer, ABanFallsOnTheBrowserAndNotOnTheProxyThatTheHostNamed) {
  start({"--web-proxies", "127.0.0.1"});
  const BrowserBridge first({.web_port = web_port, .forwarded_for = "192.0.2.7"});
  Process ada(join(first.address(), "Ada"));
  ada.wait_for_out("hash");
  EXPECT_EQ(admin({"ban", "Ada"}), "banned 192.0.2.7\n");
  ada.wait_for_err("banned");
  EXPECT_THAT(run(join(first.address(), "Eve")).err, HasSubstr("banned"));

  const BrowserBridge second({.web_port = web_port, .forwarded_for = "192.0.2.8"});
  Process(join(second.address(), "Bob")).wait_for_out("hash");
}

TEST_F(WebServer, AProxyThatBlocksWebSocketsIsLoggedOnce) {
  start({});
  for (int attempt = 0; attempt < 3; ++attempt) {
    TcpClient proxy(web_port);
    proxy.send("GET /gateway HTTP/1.0\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    EXPECT_THAT(proxy.take_header(), HasSubstr(" 400 "));
  }
  server->stop();
  EXPECT_THAT(lines(server->err()), testing::Contains(HasSubstr("blocks WebSockets")).Times(1));
}

TEST(WebSettings, AFolderWithNoPageStopsTheStart) {
  const Finished server = run({program("pacman-server"), "--bind", "127.0.0.1", "--port", "0",
                               "--web-port", "0", "--web-root", "."});
  EXPECT_EQ(server.status, 1);
  EXPECT_THAT(server.err, HasSubstr("no index.html"));
}

}  // namespace
}  // namespace pacman::test
