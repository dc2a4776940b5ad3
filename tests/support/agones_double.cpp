#include "tests/support/agones_double.hpp"

#include <gtest/gtest.h>
#include <httplib.h>

#include <condition_variable>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

namespace pacman::test {

struct AgonesDouble::Sidecar {
  httplib::Server http;
  int port = 0;
  std::thread thread;

  std::mutex mutex;
  std::condition_variable manner_changed;
  Manner manner = Manner::answering;
  Record record;

  void handle(const httplib::Request& request, httplib::Response& response) {
    std::unique_lock lock(mutex);
    ++record.requests;
    response.status = 503;
    const bool answering = manner == Manner::answering;
    manner_changed.wait(lock, [this] { return manner != Manner::hanging; });
    if (!answering) return;

    const bool legal = accept(request);
    EXPECT_TRUE(legal) << request.method << " " << request.path << " " << request.body
                       << " in the state " << state();
    response.status = legal ? 200 : 400;
    response.set_content("{}", "application/json");
  }

  std::string state() const { return record.states.empty() ? "starting" : record.states.back(); }

  bool accept(const httplib::Request& request) {
    const auto body = nlohmann::json::parse(request.body, nullptr, false);
    if (request.get_header_value("Content-Type") != "application/json" || !body.is_object() ||
        state() == "shutdown") {
      return false;
    }
    if (request.method == "PATCH") {
      return request.path == "/v1beta1/counters/players" && set_counter(body);
    }
    if (!body.empty()) return false;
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
};

AgonesDouble::AgonesDouble(Manner manner) : sidecar_(std::make_unique<Sidecar>()) {
  Sidecar& sidecar = *sidecar_;
  sidecar.manner = manner;
  const httplib::Server::Handler handler = [&sidecar](const auto& request, auto& response) {
    sidecar.handle(request, response);
  };
  sidecar.http.Post(".*", handler).Patch(".*", handler);
  sidecar.port = sidecar.http.bind_to_any_port("127.0.0.1");
  sidecar.thread = std::thread([&sidecar] { sidecar.http.listen_after_bind(); });
  while (!sidecar.http.is_running()) std::this_thread::yield();
}

AgonesDouble::~AgonesDouble() {
  behave(Manner::refusing);
  sidecar_->http.stop();
  sidecar_->thread.join();
}

int AgonesDouble::port() const { return sidecar_->port; }

void AgonesDouble::behave(Manner manner) {
  const std::lock_guard lock(sidecar_->mutex);
  sidecar_->manner = manner;
  sidecar_->manner_changed.notify_all();
}

AgonesDouble::Record AgonesDouble::record() const {
  const std::lock_guard lock(sidecar_->mutex);
  return sidecar_->record;
}

}  // namespace pacman::test
