#pragma once

// A router that lives in memory and goes by a clock that the test sets.

#include <algorithm>
#include <string>
#include <vector>

#include "protocol/time.hpp"
#include "server/port_mapping/router.hpp"

namespace pacman::server {

struct SimulatedRouter {
  struct Entry {
    Mapping mapping;
    protocol::Time lapses;
  };

  // Finds this router while it answers.
  RouterSearch search();

  // Such as "udp 19801>19800", from outside to inside.
  std::vector<std::string> forwarded() const {
    std::vector<std::string> rules;
    for (const auto& [mapping, lapses] : table) {
      if (lapses <= now) continue;
      rules.push_back((mapping.protocol == Mapping::Protocol::udp ? "udp " : "tcp ") +
                      std::to_string(mapping.outside) + ">" + std::to_string(mapping.inside));
    }
    std::sort(rules.rbegin(), rules.rend());
    return rules;
  }

  protocol::Time now{};
  std::string outside = "203.0.113.5";
  bool answers = true;
  int restarts = 0;  // Each moves it to where only a new search finds it.
  std::chrono::seconds longest_lease{3600};
  // What it says to a request, before it looks at its table.
  std::function<Router::Answer(Mapping&)> judge = [](Mapping&) { return Router::Answer::granted; };
  std::vector<Entry> table;
  int searches = 0;
};

class SimulatedRouterContact : public Router {
 public:
  explicit SimulatedRouterContact(SimulatedRouter& router)
      : router_(router), restarts_(router.restarts) {}

  std::optional<protocol::Ip> outside_ip() override {
    return hears() ? protocol::parse_ip(router_.outside) : std::nullopt;
  }

  Answer add(Mapping& mapping) override {
    const Answer answer = hears() ? router_.judge(mapping) : Answer::none;
    if (answer != Answer::granted) return answer;
    remove(mapping);
    mapping.lease = std::min(mapping.lease, router_.longest_lease);
    const bool lasts = mapping.lease.count() == 0;
    router_.table.push_back({mapping, lasts ? protocol::Time::max() : router_.now + mapping.lease});
    return answer;
  }

  void remove(const Mapping& mapping) override {
    std::erase_if(router_.table, [&](const SimulatedRouter::Entry& entry) {
      return hears() && entry.mapping.protocol == mapping.protocol &&
             entry.mapping.outside == mapping.outside;
    });
  }

 private:
  bool hears() const { return router_.answers && router_.restarts == restarts_; }

  SimulatedRouter& router_;
  int restarts_;
};

inline RouterSearch SimulatedRouter::search() {
  return [this]() -> std::unique_ptr<Router> {
    ++searches;
    return answers ? std::make_unique<SimulatedRouterContact>(*this) : nullptr;
  };
}

}  // namespace pacman::server
