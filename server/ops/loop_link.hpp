#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <type_traits>

#include "server/net/host.hpp"
#include "server/ops/vitals.hpp"

namespace pacman::server {

// How other threads reach the server: they wait for the loop, and the loop never waits for them.

// Nothing if the loop does not get to it in time. It may then run later, so `question` must own
// all that it uses.
template <typename Question, typename Answer = std::invoke_result_t<Question, Server&>>
std::optional<Answer> ask_loop(Host& host, Question question) {
  constexpr std::chrono::seconds patience{1};
  const auto promise = std::make_shared<std::promise<Answer>>();
  std::future<Answer> answer = promise->get_future();
  host.post([promise, question](Server& server) { promise->set_value(question(server)); });
  if (answer.wait_for(patience) != std::future_status::ready) return std::nullopt;
  return answer.get();
}

inline std::optional<Vitals> ask_vitals(Host& host) {
  return ask_loop(host, [](Server& server) {
    return Vitals{server.census(), server.counters(),
                  server.is_overdue(std::chrono::steady_clock::now()), server.is_draining()};
  });
}

}  // namespace pacman::server
