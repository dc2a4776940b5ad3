// What the server tells Prometheus and a health check, given made-up vitals.

#include <gmock/gmock.h>

#include <asio/ip/tcp.hpp>
#include <atomic>
#include <list>

#include "server/ops/monitoring/metrics.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using test::http_get;
using test::metric_in;
using testing::HasSubstr;

TEST(Metrics, HistogramsAreCumulativeAndRefusalsAreByCause) {
  Vitals vitals;
  vitals.census.players = 3;
  vitals.counters.bytes_sent = 123'456'789'012;
  vitals.counters.refusals[static_cast<int>(protocol::Cause::server_full)] = 2;
  for (const auto time : {1ms, 20ms, 3000ms}) vitals.counters.round_trip.observe(time);

  vitals.storage.failures = 4;

  const std::string page = metrics_text(vitals);
  EXPECT_EQ(metric_in(page, "pacman_players"), 3);
  EXPECT_EQ(metric_in(page, "pacman_sent_bytes_total"), 123'456'789'012);
  EXPECT_EQ(metric_in(page, "pacman_storage_failures_total"), 4);
  EXPECT_EQ(metric_in(page, "pacman_refusals_total{cause=\"server_full\"}"), 2);
  EXPECT_EQ(metric_in(page, "pacman_refusals_total{cause=\"banned\"}"), 0);
  EXPECT_EQ(metric_in(page, "pacman_round_trip_seconds_bucket{le=\"0.001\"}"), 1);
  EXPECT_EQ(metric_in(page, "pacman_round_trip_seconds_bucket{le=\"1\"}"), 2);
  EXPECT_EQ(metric_in(page, "pacman_round_trip_seconds_bucket{le=\"+Inf\"}"), 3);
  EXPECT_EQ(metric_in(page, "pacman_round_trip_seconds_count"), 3);
  EXPECT_DOUBLE_EQ(metric_in(page, "pacman_round_trip_seconds_sum"), 3.021);
}

TEST(Metrics, EveryOneIsInTheManual) {
  const std::string manual = test::read_file(PACMAN_SOURCE_DIR "/docs/operating.md");
  int families = 0;
  for (const std::string& line : test::lines(metrics_text({}))) {
    if (!line.starts_with("# TYPE ")) continue;
    const std::string name = line.substr(7, line.rfind(' ') - 7);
    EXPECT_NE(manual.find("`" + name), std::string::npos) << name;
    ++families;
  }
  EXPECT_GT(families, 20);
}

class Endpoint : public testing::Test {
 protected:
  std::atomic<bool> responds = true;
  std::atomic<bool> overdue = false;
  std::atomic<bool> saving = true;
  VitalsSource source = [this]() -> std::optional<Vitals> {
    if (!responds) return std::nullopt;
    return Vitals{.overdue = overdue, .storage = {.saving = saving}};
  };
  plain_http::Endpoint endpoint{{protocol::Ip::from_v4({127, 0, 0, 1}), 0}, metrics_routes(source)};
  int port = endpoint.address().port;
};

TEST_F(Endpoint, IsHealthyOnlyIfTheLoopRespondsAndNoGameIsOverdue) {
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(200, "ok\n"));
  overdue = true;
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(503, HasSubstr("overdue")));
  EXPECT_EQ(http_get(port, "/metrics").status, 200);
  responds = false;
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(503, HasSubstr("does not respond")));
  EXPECT_EQ(http_get(port, "/metrics").status, 503);
}

TEST_F(Endpoint, IsUnhealthyWhileScoresCannotBeSaved) {
  saving = false;
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(503, HasSubstr("cannot be saved")));
  EXPECT_EQ(metric_in(http_get(port, "/metrics").body, "pacman_storage_unsaved"), 1);
}

std::string raw_reply(int port, const std::string& request) {
  asio::ip::tcp::iostream stream("127.0.0.1", std::to_string(port));
  stream << request << std::flush;
  return {std::istreambuf_iterator<char>(stream), {}};
}

TEST_F(Endpoint, TakesWhatProbesSendAndRefusesTheRest) {
  EXPECT_THAT(raw_reply(port, "GET /healthz?from=probe HTTP/1.0\r\n\r\n"),
              testing::AllOf(HasSubstr(" 200 OK\r\n"), testing::EndsWith("\r\n\r\nok\n")));
  EXPECT_THAT(raw_reply(port, "HEAD /healthz HTTP/1.1\r\n\r\n"),
              testing::EndsWith("Content-Length: 3\r\n\r\n"));
  EXPECT_THAT(raw_reply(port, "GET /metrics HTTP/1.1\r\n\r\n"),
              HasSubstr("Content-Type: text/plain; version=0.0.4\r\n"));
  EXPECT_THAT(raw_reply(port, "hello\r\n\r\n"), HasSubstr(" 400 "));
  EXPECT_THAT(raw_reply(port, "POST /healthz HTTP/1.1\r\nContent-Length: 99999\r\n\r\n"),
              HasSubstr(" 400 "));
  EXPECT_EQ(http_get(port, "/").status, 404);
}

TEST_F(Endpoint, AnswersThoughMorePeersAreSilentThanItHasPlacesFor) {
  std::list<asio::ip::tcp::iostream> silent;
  for (int count = 0; count < 20; ++count) silent.emplace_back("127.0.0.1", std::to_string(port));
  EXPECT_EQ(http_get(port, "/healthz").status, 200);
}

TEST_F(Endpoint, DoesNotShareItsPort) {
  const auto start = [&] {
    plain_http::Endpoint second(endpoint.address(), metrics_routes(source));
  };
  EXPECT_THAT(test::error_of(start),
              HasSubstr(to_string(endpoint.address()) + ": Address already"));
}

}  // namespace
}  // namespace pacman::server
