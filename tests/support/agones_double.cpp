#include "tests/support/agones_double.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "server/ops/monitoring/plain_http.hpp"

namespace pacman::test {

namespace plain_http = server::plain_http;

struct AgonesDouble::Sidecar {
  std::mutex mutex;
  std::condition_variable behaviour_changed;
  Behaviour behaviour = Behaviour::answering;
  Record record;
  int allocations = 0;
  bool retiring = false;
  std::optional<std::string> stale_game_server;

  plain_http::Reply handle(const plain_http::Request& request) {
    std::unique_lock lock(mutex);
    ++record.requests;
    const bool answering = behaviour == Behaviour::answering;
    behaviour_changed.wait(lock, [this] { return behaviour != Behaviour::hanging; });
    if (!answering) return {503};

    if (request.method == "GET" && request.path == "/gameserver")
      return {200, stale_game_server.value_or(game_server()), "application/json"};
    const bool legal = accept(request);
    EXPECT_TRUE(legal) << request.method << " " << request.path << " " << request.body
                       << " in the state " << state();
    return {legal ? 200 : 400, "{}", "application/json"};
  }

  std::string state() const { return record.states.empty() ? "starting" : record.states.back(); }

  std::string game_server() const {
    nlohmann::json json;
    json["status"]["state"] = state() == "allocated" ? "Allocated"
                              : state() == "ready"   ? "Ready"
                                                     : "Scheduled";
    json["status"]["address"] = "127.0.0.9";
    json["status"]["ports"] = {{{"name", "game-tcp"}, {"port", 7123}},
                               {{"name", "game-udp"}, {"port", 7123}}};
    json["status"]["counters"]["reserved"] = {
        {"count", std::to_string(record.reserved)},
        {"capacity", std::to_string(record.reserved_capacity)}};
    nlohmann::json& meta = json["object_meta"];
    if (retiring) meta["labels"]["pacman-retiring"] = "true";
    if (allocations > 0)
      meta["annotations"]["agones.dev/last-allocated"] = std::to_string(allocations);
    return json.dump();
  }

  bool accept(const plain_http::Request& request) {
    const auto body = nlohmann::json::parse(request.body, nullptr, false);
    if (request.content_type != "application/json" || !body.is_object() || state() == "shutdown") {
      return false;
    }
    if (request.method == "PATCH") {
      if (request.path == "/v1beta1/counters/reserved") return change_reserved(body);
      return request.path == "/v1beta1/counters/players" && set_counter(body);
    }
    if (request.method != "POST" || !body.empty()) return false;
    if (request.path == "/health") return ++record.health_pings > 0;
    if (request.path == "/ready") return state() != "ready" && enter("ready");
    if (request.path == "/allocate") return state() == "ready" && enter("allocated");
    return request.path == "/shutdown" && enter("shutdown");
  }

  bool enter(const char* next) {
    record.states.emplace_back(next);
    return true;
  }

  // 64-bit numbers travel as strings.
  bool set_counter(nlohmann::json body) {
    if (body.size() != 2 || !body["count"].is_string() || !body["capacity"].is_string()) {
      return false;
    }
    record.count = std::stoi(body["count"].get<std::string>());
    record.capacity = std::stoi(body["capacity"].get<std::string>());
    return record.count >= 0 && record.count <= record.capacity;
  }

  // Setting this count would undo allocations, so that is not accepted.
  bool change_reserved(const nlohmann::json& body) {
    if (body.size() != 1 || body.contains("count") || !body.front().is_string()) return false;
    record.reserved_capacity =
        std::stoi(body.value("capacity", std::to_string(record.reserved_capacity)));
    record.reserved += std::stoi(body.value("countDiff", "0"));
    record.reserved = std::min(record.reserved, record.reserved_capacity);
    return record.reserved >= 0;
  }

  plain_http::Endpoint http{{protocol::Ip::from_v4({127, 0, 0, 1}), 0},
                            [this](const plain_http::Request& request) { return handle(request); }};
};

AgonesDouble::AgonesDouble(Behaviour behaviour) : sidecar_(std::make_unique<Sidecar>()) {
  behave(behaviour);
}

AgonesDouble::~AgonesDouble() { behave(Behaviour::refusing); }

int AgonesDouble::port() const { return sidecar_->http.address().port; }

void AgonesDouble::behave(Behaviour behaviour) {
  const std::lock_guard lock(sidecar_->mutex);
  sidecar_->behaviour = behaviour;
  sidecar_->behaviour_changed.notify_all();
}

AgonesDouble::Record AgonesDouble::record() const {
  const std::lock_guard lock(sidecar_->mutex);
  return sidecar_->record;
}

bool AgonesDouble::allocate() {
  constexpr int party = 5;
  const std::lock_guard lock(sidecar_->mutex);
  Record& record = sidecar_->record;
  if (sidecar_->retiring || record.reserved_capacity - record.reserved < party) return false;
  record.reserved += party;
  ++sidecar_->allocations;
  return sidecar_->state() == "allocated" || sidecar_->enter("allocated");
}

void AgonesDouble::retire() {
  const std::lock_guard lock(sidecar_->mutex);
  sidecar_->retiring = true;
}

void AgonesDouble::lag(bool lagging) {
  const std::lock_guard lock(sidecar_->mutex);
  sidecar_->stale_game_server = lagging ? std::optional(sidecar_->game_server()) : std::nullopt;
}

}  // namespace pacman::test
