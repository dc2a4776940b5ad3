#include "server/ops/agones.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <algorithm>
#include <utility>

#include "app/log/log.hpp"

namespace pacman::server {

using namespace std::chrono_literals;

AgonesReporter::AgonesReporter(const AgonesOptions& options, VitalsSource vitals)
    : options_(options),
      vitals_(std::move(vitals)),
      http_(std::make_unique<httplib::Client>("127.0.0.1", options.port)) {
  http_->set_connection_timeout(250ms);
  http_->set_read_timeout(3s);
  reporting_ = std::async(std::launch::async, [this, stop = stop_.get_future()] {
    do {
      report();
    } while (stop.wait_for(options_.interval) == std::future_status::timeout);
  });
}

AgonesReporter::~AgonesReporter() {
  stop_.set_value();
  // Each stop ends only the request that is under way.
  while (reporting_.wait_for(50ms) == std::future_status::timeout) http_->stop();
  http_->set_read_timeout(500ms);
  send("POST", "/shutdown");
}

void AgonesReporter::report() {
  const std::optional<Vitals> vitals = vitals_();
  if (!vitals || !ailment(vitals).empty()) return;
  report_state(*vitals);
  if (state_ == State::starting) return;
  send("POST", "/health");
  report_counter(*vitals);
}

void AgonesReporter::report_state(const Vitals& vitals) {
  const auto now = std::chrono::steady_clock::now();
  const bool occupied = vitals.census.clients > 0;
  if (occupied) last_occupied_ = now;

  const bool deserted = state_ == State::allocated && now - last_occupied_ > options_.linger;
  if (state_ == State::starting || (deserted && !vitals.draining)) {
    if (send("POST", "/ready")) state_ = State::ready;
  } else if (state_ == State::ready && occupied) {
    // People may come with no allocator's help, and only an allocated server is safe from removal.
    if (send("POST", "/allocate")) state_ = State::allocated;
  }
}

void AgonesReporter::report_counter(const Vitals& vitals) {
  const int count = vitals.census.clients;
  // A draining server shows no free places, so that no allocator sends anyone to it.
  const Counter counter{count, vitals.draining ? count : std::max(count, options_.capacity)};
  if (counter == counter_) return;
  const std::string body =
      fmt::format(R"({{"count":"{}","capacity":"{}"}})", counter.count, counter.capacity);
  if (send("PATCH", "/v1beta1/counters/players", body)) counter_ = counter;
}

bool AgonesReporter::send(const char* method, const std::string& path, const std::string& body) {
  httplib::Request request;
  request.method = method;
  request.path = path;
  request.body = body;
  request.set_header("Content-Type", "application/json");
  const httplib::Result result = http_->send(request);

  if (result && result->status == 200) {
    if (failing_paths_.erase(path) > 0) app::log_info("Agones now accepts " + path);
    return true;
  }
  if (failing_paths_.insert(path).second) {
    const std::string cause =
        result ? fmt::format("status {} {:.200}", result->status, result->body) : "no answer";
    app::log_warning(fmt::format("Agones did not accept {}: {}", path, cause));
  }
  return false;
}

}  // namespace pacman::server
