#pragma once

// How other threads reach the server: they wait for the loop, and the loop never waits for them.

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <type_traits>

#include "server/admin/vitals.hpp"
#include "server/net/host.hpp"
#include "server/storage/disk_archive.hpp"

namespace pacman::server {

// Nothing if the loop does not get to it in time. It may then run later, so `question` must own
// all that it uses.
template <typename Question, typename Answer = std::invoke_result_t<Question, Server&>>
std::optional<Answer> ask_loop(Host& host, const Question& question) {
  constexpr std::chrono::seconds timeout{1};
  const auto promise = std::make_shared<std::promise<Answer>>();
  std::future<Answer> answer = promise->get_future();
  host.post([promise, question](Server& server) { promise->set_value(question(server)); });
  if (answer.wait_for(timeout) != std::future_status::ready) return std::nullopt;
  return answer.get();
}

inline std::optional<Vitals> ask_vitals(Host& host, const DiskArchive& storage) {
  const StorageVitals disk{storage.replay_bytes(), storage.failures(), storage.is_saving()};
  return ask_loop(host, [disk](Server& server) {
    return Vitals{server.census(), server.counters(),
                  server.is_overdue(std::chrono::steady_clock::now()), server.is_draining(), disk};
  });
}

}  // namespace pacman::server
