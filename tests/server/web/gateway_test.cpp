// The gateway on real sockets. A status query stands for any datagram, since it has an answer.

#include <gmock/gmock.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "protocol/wire/open_datagram.hpp"
#include "server/web/origins.hpp"
#include "tests/server/web/doubles/gateway_rig.hpp"
#include "tests/server/web/doubles/test_browser.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using test::eventually;
using test::GatewayRig;
using test::TcpClient;
using test::WebSocketClient;
using testing::HasSubstr;
using testing::StartsWith;

const std::string get_front_page = "GET / HTTP/1.1\r\n\r\n";

Packet query(std::uint64_t nonce) {
  const protocol::Buffer datagram = protocol::open_datagram(protocol::StatusQuery{.nonce = nonce});
  return {datagram.bytes().begin(), datagram.bytes().end()};
}

// The nonces of the answers that `receive` yields, up to the one that is awaited.
std::vector<std::uint64_t> answers_until(std::uint64_t last,
                                         const std::function<std::vector<Packet>()>& receive) {
  std::vector<std::uint64_t> nonces;
  EXPECT_TRUE(eventually([&] {
    for (const Packet& datagram : receive()) {
      const auto message = protocol::decode_open(datagram).value_or(protocol::Hello{});
      nonces.push_back(std::get<protocol::ServerStatus>(message).nonce);
    }
    return !nonces.empty() && nonces.back() == last;
  }));
  return nonces;
}

void expect_answer(WebSocketClient& socket) {
  socket.send(query(7));
  answers_until(7, [&] { return socket.receive(); });
}

bool gets_closed(TcpClient& client) {
  return eventually([&] { return client.is_closed(); });
}

std::string answer_to(const GatewayRig& rig, const std::string& request) {
  TcpClient client(rig.web_port());
  client.send(request);
  EXPECT_TRUE(gets_closed(client));
  return client.received();
}

json description_of(const GatewayRig& rig) {
  const std::string answer = answer_to(rig, "GET /sub/gateway.json HTTP/1.0\r\n\r\n");
  return json::parse(answer.substr(answer.find('{')));
}

TEST(GatewayHttp, AnswersSeveralRequestsOnOneConnection) {
  const GatewayRig rig;
  const std::string answers =
      answer_to(rig, "HEAD / HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\nConnection: close\r\n\r\n");
  EXPECT_THAT(answers, HasSubstr("Content-Length: 10\r\n\r\nHTTP/1.1 200 OK"));
  EXPECT_THAT(answers, testing::EndsWith("\r\n\r\n<p>Pac-Man"));
  EXPECT_EQ(rig.counters().requests, 2U);
}

TEST(GatewayHttp, DescribesItsServerWithThePortThatFriendsDial) {
  GatewayRig rig;
  const json description = description_of(rig);
  EXPECT_EQ(description["gateway"], 1);
  EXPECT_EQ(description["protocol"], protocol::protocol_version);
  EXPECT_EQ(description["build"], "abc123");
  EXPECT_EQ(description["udp"], rig.host().address().port);

  rig.gateway().set_public_address(protocol::HostAndPort{"127.0.0.9", 4000});
  EXPECT_EQ(description_of(rig)["udp"], 4000);
  EXPECT_EQ(json::parse(WebSocketClient(rig.web_port()).greeting())["webrtc"]["candidates"],
            json({{{"address", "127.0.0.1"}, {"port", rig.host().address().port}},
                  {{"address", "127.0.0.9"}, {"port", 4000}}}));
}

TEST(GatewayHttp, LetsInOnlyItsOwnPageAndThoseOfTheOriginsNamed) {
  const GatewayRig rig({.origins = parse_origins("HTTPS://Friend.example:443/"), .pass = "abc"});
  const auto status = [&](const std::string& origin, const std::string& query = "") {
    test::Dialling how;
    how.headers += "Origin: " + origin + "\r\n";
    how.path += query;
    return WebSocketClient(rig.web_port(), how).status();
  };
  EXPECT_EQ(status("http://localhost"), 101);
  EXPECT_EQ(status("https://friend.example"), 101);
  for (const char* other : {"https://evil.example", "http://localhost:81", "http://friend.example",
                            "http://localhost.evil.example", "null", ""}) {
    EXPECT_EQ(status(other), 403) << other;
    EXPECT_EQ(status(other, "?pass=abd"), 403) << other;
  }
  EXPECT_EQ(
      status("https://proxy.example", "?pass=" + description_of(rig)["pass"].get<std::string>()),
      101);
  for (const char* bad : {"*", "example.org", "https://example.org/path", "https://"})
    EXPECT_THAT(test::error_of([&] { parse_origins(bad); }), HasSubstr("is not an origin"));
}

TEST(GatewayHttp, OffersAGuestFromTheInternetNoPrivateAddress) {
  GatewayRig rig({.proxies = parse_ip_ranges("127.0.0.1")});
  test::Dialling how;
  how.headers += "X-Forwarded-For: 203.0.113.9\r\n";
  EXPECT_EQ(json::parse(WebSocketClient(rig.web_port(), how).greeting())["webrtc"]["candidates"],
            json::array());
}

TEST(GatewayHttp, AnAddressThatDownloadsWithoutEndIsRefusedAndOthersAreNot) {
  const GatewayRig rig({.proxies = parse_ip_ranges("127.0.0.1"), .limits = {.downloads = {10s, 1}}},
                       true);
  const auto get_as = [&](const std::string& ip) {
    return answer_to(rig, "GET /large.wasm HTTP/1.0\r\nX-Forwarded-For: " + ip + "\r\n\r\n")
        .substr(0, 12);
  };
  EXPECT_EQ(get_as("192.0.2.1"), "HTTP/1.1 200");
  EXPECT_EQ(get_as("192.0.2.1"), "HTTP/1.1 429");
  EXPECT_EQ(get_as("192.0.2.2"), "HTTP/1.1 200");
}

TEST(GatewayHttp, RefusesWhatIsTooLongOrNotHttp) {
  const GatewayRig rig;
  const std::string endless = "GET / HTTP/1.1\r\nA: ";
  EXPECT_THAT(answer_to(rig, endless + std::string(GatewayLimits::request_bytes, 'a')),
              StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(answer_to(rig, "\x16\x03\x01 hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(answer_to(rig, "POST / HTTP/1.1\r\nContent-Length: 100000\r\n\r\n"),
              StartsWith("HTTP/1.1 405"));
}

TEST(GatewayHttp, ClosesAConnectionThatIsSilentOrDribblesItsRequest) {
  const GatewayRig rig({.limits = {.request_time = 200ms}});
  TcpClient silent(rig.web_port());
  TcpClient dribbling(rig.web_port());
  dribbling.send("GET /");
  EXPECT_TRUE(eventually([&] {
    dribbling.send("a");
    return dribbling.is_closed();
  }));
  EXPECT_EQ(dribbling.received(), "");
  EXPECT_TRUE(gets_closed(silent));
}

TEST(GatewayHttp, ClosesAConnectionThatDoesNotReadItsResponse) {
  const GatewayRig rig({.limits = {.request_time = 1h, .response_time = 100ms}}, true);
  TcpClient stalled(rig.web_port());
  stalled.send("GET /large.wasm HTTP/1.1\r\n\r\n");
  ASSERT_TRUE(eventually([&] { return rig.counters().requests == 1; }));
  EXPECT_TRUE(eventually([&] { return rig.counters().http_connections == 0; }));
  EXPECT_TRUE(gets_closed(stalled));
  EXPECT_LT(stalled.received().size(), GatewayRig::large_file_bytes / 4);
}

TEST(GatewayHttp, AnAddressThatFillsItLosesOnlyItsOwnConnections) {
  const GatewayRig rig({.limits = {.http_connections = 4, .request_time = 1h}});
  TcpClient friendly(rig.web_port(), 2);
  std::deque<TcpClient> greedy;
  for (int count = 0; count < 20; ++count) greedy.emplace_back(rig.web_port(), 3);
  ASSERT_TRUE(eventually([&] { return rig.counters().connections_limited == 17; }));
  EXPECT_TRUE(gets_closed(greedy[16]));
  EXPECT_FALSE(greedy[17].is_closed());

  friendly.send(get_front_page);
  EXPECT_THAT(friendly.take_header(), StartsWith("HTTP/1.1 200"));
  EXPECT_EQ(rig.counters().http_connections, 4);
}

TEST(GatewayHttp, APortInUseIsReported) {
  const GatewayRig first;
  EXPECT_THAT(test::error_of([&] { const GatewayRig second({.port = first.web_port()}); }),
              HasSubstr("cannot listen on TCP 127.0.0.1:" + std::to_string(first.web_port())));
}

TEST(GatewayWebSocket, CarriesDatagramsUnderASubPathAndIgnoresText) {
  const GatewayRig rig;
  WebSocketClient socket(rig.web_port(), {.path = "/games/pacman/gateway"});
  socket.send(protocol::bytes_of("hello"), test::Opcode::text);
  expect_answer(socket);
}

TEST(GatewayWebSocket, NeedsAnUpgradeAndOurSubprotocol) {
  const GatewayRig rig;
  const auto status_with = [&](const std::string& protocols) {
    const std::string header = "Sec-WebSocket-Protocol: " + protocols + "\r\n";
    return WebSocketClient(rig.web_port(), {.headers = header}).status();
  };
  EXPECT_EQ(status_with("pacman.2"), 400);
  EXPECT_EQ(status_with("pacman.2, pacman.1"), 101);
  EXPECT_THAT(answer_to(rig, "GET /gateway HTTP/1.1\r\n\r\n"), HasSubstr("the Upgrade header"));
}

TEST(GatewayWebSocket, TakesTheLargestDatagramAndClosesOnALargerMessage) {
  const GatewayRig rig;
  WebSocketClient socket(rig.web_port());
  socket.send(Packet(protocol::max_datagram_bytes));
  expect_answer(socket);
  socket.send(Packet(protocol::max_datagram_bytes + 1));
  EXPECT_TRUE(gets_closed(socket.tcp()));
}

TEST(GatewayWebSocket, ClosesOnAFloodOfFramesOfAnyKind) {
  const GatewayRig rig({.limits = {.idle_time = 1h, .frames = {1h, 20}}});
  for (const auto opcode : {test::Opcode::binary, test::Opcode::text, test::Opcode::ping}) {
    WebSocketClient socket(rig.web_port());
    for (int count = 0; count < 21; ++count) socket.send({}, opcode);
    EXPECT_TRUE(gets_closed(socket.tcp()));
  }
  EXPECT_EQ(rig.counters().connections_limited, 3U);
}

TEST(GatewayWebSocket, ClosesWhenPingsGoUnanswered) {
  const GatewayRig rig({.limits = {.idle_time = 150ms}});
  TcpClient half_open(rig.web_port());
  half_open.send(test::upgrade_request({}));
  EXPECT_TRUE(gets_closed(half_open));
  EXPECT_TRUE(eventually([&] { return rig.counters().websockets == 0; }));
}

TEST(GatewayWebSocket, ClosesWhenItOnlyAnswersPings) {
  const GatewayRig rig({.limits = {.idle_time = 1500ms, .unused_time = 100ms}});
  WebSocketClient socket(rig.web_port());
  EXPECT_TRUE(eventually([&] { return socket.receive().empty() && socket.tcp().is_closed(); }));
}

TEST(GatewayWebSocket, AFullGatewayMakesRoomOnlyAtTheCostOfAGreedyAddress) {
  const GatewayRig rig({.limits = {.websockets = 3}});
  std::deque<WebSocketClient> greedy;
  for (int count = 0; count < 3; ++count) greedy.emplace_back(rig.web_port());
  EXPECT_EQ(WebSocketClient(rig.web_port()).status(), 503);

  WebSocketClient newcomer(rig.web_port(), {.host = 2});
  expect_answer(newcomer);
  EXPECT_TRUE(gets_closed(greedy[0].tcp()));
  EXPECT_EQ(WebSocketClient(rig.web_port(), {.host = 2}).status(), 503);
  expect_answer(greedy[1]);
}

TEST(GatewayWebSocket, AReaderThatStalledGetsTheNewestAndNotABacklog) {
  const GatewayRig rig({.limits = {.idle_time = 1h}});
  WebSocketClient socket(rig.web_port());
  ASSERT_TRUE(eventually([&] { return socket.receive().empty() && socket.pings() > 0; }));

  // It asks within the rate of status queries, and reads nothing.
  std::uint64_t nonce = 0;
  ASSERT_TRUE(eventually([&] {
    socket.send(query(++nonce));
    std::this_thread::sleep_for(20ms);
    return rig.counters().datagrams_dropped >= 10;
  }));
  const auto answers = answers_until(nonce, [&] { return socket.receive(); });
  EXPECT_LE(answers.size(), nonce - 10);
}

TEST(GatewayChannel, AnswersGoByTheWayOfTheLatestDatagram) {
  GatewayRig rig;
  test::TestBrowser browser(rig.web_port());
  browser.open_channel();
  ASSERT_TRUE(eventually([&] {
    browser.receive_from_channel();
    return browser.has_channel() && rig.counters().data_channels == 1;
  }));

  browser.channel->send(query(1));
  answers_until(1, [&] { return browser.receive_from_channel(); });
  expect_answer(browser.socket);

  const Packet probe{0};
  browser.channel->send(probe);
  EXPECT_TRUE(
      eventually([&] { return browser.receive_from_channel() == std::vector<Packet>{probe}; }));
}

TEST(GatewayChannel, EndsWithItsWebSocket) {
  const GatewayRig rig;
  {
    test::TestBrowser browser(rig.web_port());
    browser.open_channel();
    ASSERT_TRUE(eventually([&] {
      browser.receive_from_channel();
      return rig.counters().data_channels == 1;
    }));
  }
  EXPECT_TRUE(eventually([&] { return rig.counters().data_channels == 0; }));
}

TEST(GatewayChannel, IsNotOfferedIfTheHostTurnedItOff) {
  const GatewayRig rig({.data_channels = false});
  WebSocketClient socket(rig.web_port());
  EXPECT_FALSE(json::parse(socket.greeting()).contains("webrtc"));
  expect_answer(socket);
}

}  // namespace
}  // namespace pacman::server
