#include "server/ops/monitoring/agones_sidecar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/log/log.hpp"
#include "server/ops/monitoring/plain_http.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// These counters and the label are declared in docker/agones/fleet.yaml.
constexpr const char* players_path = "/v1beta1/counters/players";
constexpr const char* reserved_path = "/v1beta1/counters/reserved";
constexpr const char* retiring_label = "/object_meta/labels/pacman-retiring";

}  // namespace

// 64-bit numbers travel as strings.
GameServerRecord parse_game_server(const std::string& body) {
  using Pointer = nlohmann::json::json_pointer;
  const auto json = nlohmann::json::parse(body);
  const auto text_at = [&](const char* pointer, const char* if_absent = "") {
    return json.value(Pointer(pointer), if_absent);
  };
  GameServerRecord record{
      .allocated = text_at("/status/state") == "Allocated",
      .last_allocated = text_at("/object_meta/annotations/agones.dev~1last-allocated"),
      .retiring = text_at(retiring_label) == "true"};
  if (json.contains(Pointer("/status/counters/reserved"))) {
    record.reserved = std::max(std::stoi(text_at("/status/counters/reserved/count", "0")), 0);
  }
  // Agones makes two ports of one that is for both protocols.
  for (const nlohmann::json& port : json.value(Pointer("/status/ports"), nlohmann::json::array())) {
    if (port.value("name", "") == "game-udp" && !text_at("/status/address").empty())
      record.address = {text_at("/status/address"), port.at("port").get<std::uint16_t>()};
  }
  return record;
}

std::optional<GameServerRecord> AgonesSidecar::record() {
  const std::optional<std::string> body = send("GET", "/gameserver", "");
  if (!body) return std::nullopt;
  try {
    return parse_game_server(*body);
  } catch (const std::exception& error) {
    if (failing_paths_.insert("the record").second) {
      app::log_warning(fmt::format("Agones's record cannot be read: {:.200}", error.what()));
    }
    return std::nullopt;
  }
}

bool AgonesSidecar::ready() { return send("POST", "/ready").has_value(); }
bool AgonesSidecar::allocate() { return send("POST", "/allocate").has_value(); }
bool AgonesSidecar::health() { return send("POST", "/health").has_value(); }

bool AgonesSidecar::shutdown() {
  timeout_ = 500ms;
  interruption_ = {};
  return send("POST", "/shutdown").has_value();
}

bool AgonesSidecar::set_players(int count, int capacity) {
  const std::string body = fmt::format(R"({{"count":"{}","capacity":"{}"}})", count, capacity);
  return send("PATCH", players_path, body).has_value();
}

bool AgonesSidecar::set_reserved_capacity(int capacity) {
  return send("PATCH", reserved_path, fmt::format(R"({{"capacity":"{}"}})", capacity)).has_value();
}

// A difference, since setting the count would undo an allocation made in the meantime.
bool AgonesSidecar::release_reserved(int places) {
  return send("PATCH", reserved_path, fmt::format(R"({{"countDiff":"{}"}})", -places)).has_value();
}

std::optional<std::string> AgonesSidecar::send(const char* method, const std::string& path,
                                               const std::string& body) {
  const plain_http::Reply reply = plain_http::fetch(port_, {method, path, body, "application/json"},
                                                    timeout_, interruption_.get_token());
  if (reply.status == 200) {
    if (failing_paths_.erase(path) > 0) app::log_info("Agones now accepts " + path);
    return reply.body;
  }
  if (!interruption_.stop_requested() && failing_paths_.insert(path).second) {
    const std::string cause = reply.status != 0
                                  ? fmt::format("status {} {:.200}", reply.status, reply.body)
                                  : "no answer";
    app::log_warning(fmt::format("Agones did not accept {}: {}", path, cause));
  }
  return std::nullopt;
}

}  // namespace pacman::server
