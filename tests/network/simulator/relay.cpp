#include "tests/network/simulator/relay.hpp"

#include <map>

namespace pacman::test {

Relay::Relay(std::uint16_t server_port, const Conditions& conditions, std::uint64_t seed)
    : thread_([this, server_port, conditions, seed] { run(server_port, conditions, seed); }) {}

Relay::~Relay() {
  stopping_ = true;
  thread_.join();
}

void Relay::run(std::uint16_t server_port, const Conditions& conditions, std::uint64_t seed) {
  using Clock = std::chrono::steady_clock;
  LinkEmulator up(2 * seed);
  LinkEmulator down(2 * seed + 1);
  std::multimap<protocol::Time, std::pair<std::uint16_t, Datagram>> delayed;
  std::uint16_t client_port = 0;
  while (!stopping_) {
    socket_.wait(std::chrono::milliseconds(1));
    while (const auto arrival = socket_.receive()) {
      const bool is_up = arrival->port != server_port;
      if (is_up) client_port = arrival->port;
      for (auto& copy : (is_up ? up : down).carry(conditions, arrival->bytes)) {
        delayed.emplace(Clock::now() + copy.delay,
                        std::pair(is_up ? server_port : client_port, std::move(copy.bytes)));
      }
    }
    for (; !delayed.empty() && delayed.begin()->first <= Clock::now();
         delayed.erase(delayed.begin())) {
      socket_.send(delayed.begin()->second.first, delayed.begin()->second.second);
    }
  }
}

}  // namespace pacman::test
