// What the server tells Prometheus, a health check and Agones, given made-up vitals.

#include <gmock/gmock.h>

#include <atomic>

#include "server/ops/agones.hpp"
#include "server/ops/metrics_endpoint.hpp"
#include "tests/support/agones_double.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using test::eventually;
using test::http_get;
using test::metric_in;
using testing::ElementsAre;
using testing::HasSubstr;
using Manner = test::AgonesDouble::Manner;

struct Patient {
  std::atomic<bool> responds = true;
  std::atomic<bool> overdue = false;
  std::atomic<bool> draining = false;
  std::atomic<int> clients = 0;
  std::atomic<int> examinations = 0;

  VitalsSource source() {
    return [this]() -> std::optional<Vitals> {
      ++examinations;
      if (!responds) return std::nullopt;
      return Vitals{.census = {.clients = clients}, .overdue = overdue, .draining = draining};
    };
  }

  // Whoever examines it has by then acted on how it is now.
  void wait_for_a_few_rounds() const {
    const int enough = examinations + 5;
    ASSERT_TRUE(eventually([&] { return examinations >= enough; }));
  }
};

TEST(Metrics, HistogramsAreCumulativeAndRefusalsAreByCause) {
  Vitals vitals;
  vitals.census.players = 3;
  vitals.counters.bytes_sent = 123'456'789'012;
  vitals.counters.refusals[static_cast<int>(protocol::Cause::server_full)] = 2;
  for (const auto time : {1ms, 20ms, 3000ms}) vitals.counters.round_trip.observe(time);

  const std::string page = metrics_text(vitals, {.failures = 4});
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
  for (const std::string& line : test::lines(metrics_text({}, {}))) {
    if (!line.starts_with("# TYPE ")) continue;
    const std::string name = line.substr(7, line.rfind(' ') - 7);
    EXPECT_NE(manual.find("`" + name), std::string::npos) << name;
    ++families;
  }
  EXPECT_GT(families, 20);
}

class Endpoint : public testing::Test {
 protected:
  static DiskFigures no_disk() { return {}; }

  Patient patient;
  MetricsEndpoint endpoint{{protocol::Ip::from_v4({127, 0, 0, 1}), 0}, patient.source(), no_disk};
  int port = endpoint.address().port;
};

TEST_F(Endpoint, IsHealthyOnlyIfTheLoopRespondsAndNoGameIsOverdue) {
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(200, "ok\n"));
  patient.overdue = true;
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(503, HasSubstr("overdue")));
  EXPECT_EQ(http_get(port, "/metrics").status, 200);
  patient.responds = false;
  EXPECT_THAT(http_get(port, "/healthz"), testing::FieldsAre(503, HasSubstr("does not respond")));
  EXPECT_EQ(http_get(port, "/metrics").status, 503);
}

TEST_F(Endpoint, DoesNotShareItsPort) {
  const auto start = [&] { MetricsEndpoint second(endpoint.address(), patient.source(), no_disk); };
  EXPECT_THAT(test::error_of(start),
              HasSubstr(to_string(endpoint.address()) + ": Address already"));
}

class Agones : public testing::Test {
 protected:
  void start(std::chrono::milliseconds linger = 1h) {
    const auto port = static_cast<std::uint16_t>(sidecar.port());
    reporter.emplace(AgonesOptions{port, 8, 5ms, linger}, patient.source());
    patient.wait_for_a_few_rounds();
  }

  test::AgonesDouble sidecar;
  Patient patient;
  std::optional<AgonesReporter> reporter;
};

TEST_F(Agones, HearsReadyThenAllocatedAtTheFirstClientThenShutdown) {
  start();
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready"));
  patient.clients = 3;
  patient.wait_for_a_few_rounds();
  EXPECT_EQ(sidecar.record().count, 3);
  EXPECT_EQ(sidecar.record().capacity, 8);
  patient.clients = 0;
  patient.wait_for_a_few_rounds();
  reporter.reset();
  EXPECT_TRUE(eventually([&] { return sidecar.record().states.size() == 3; }));
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready", "allocated", "shutdown"));
}

TEST_F(Agones, GetsADesertedServerBackInItsPool) {
  patient.clients = 1;
  start(1ms);
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready", "allocated"));
  patient.clients = 0;
  patient.wait_for_a_few_rounds();
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready", "allocated", "ready"));
}

TEST_F(Agones, IsPingedOnlyWhileTheServerIsHealthy) {
  start();
  patient.overdue = true;
  patient.wait_for_a_few_rounds();
  const int pings = sidecar.record().health_pings;
  EXPECT_GT(pings, 0);
  patient.wait_for_a_few_rounds();
  patient.responds = false;
  patient.overdue = false;
  patient.wait_for_a_few_rounds();
  EXPECT_EQ(sidecar.record().health_pings, pings);
  patient.responds = true;
  patient.wait_for_a_few_rounds();
  EXPECT_GT(sidecar.record().health_pings, pings);
}

TEST_F(Agones, SeesNoFreePlacesOnADrainingServer) {
  patient.clients = 2;
  patient.draining = true;
  start();
  EXPECT_EQ(sidecar.record().capacity, 2);
}

TEST_F(Agones, ALateSidecarHearsEverythingInOrder) {
  sidecar.behave(Manner::refusing);
  patient.clients = 2;
  start();
  sidecar.behave(Manner::answering);
  patient.wait_for_a_few_rounds();
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready", "allocated"));
  EXPECT_EQ(sidecar.record().count, 2);
}

}  // namespace
}  // namespace pacman::server
