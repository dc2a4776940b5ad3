#pragma once

// A real host with a gateway on loopback, in this process, for limits that a test makes small.

#include <memory>
#include <thread>

#include "server/net/host.hpp"
#include "server/web/gateway.hpp"
#include "tests/support/files.hpp"

namespace pacman::test {

class GatewayRig {
 public:
  // More than the system's buffers hold.
  static constexpr std::size_t large_file_bytes = 4'000'000;

  // The page is an index.html, and with `has_large_file` a large.wasm.
  explicit GatewayRig(server::GatewayOptions options = {}, bool has_large_file = false);
  ~GatewayRig();

  server::Host& host() { return *host_; }
  server::Gateway& gateway() { return *gateway_; }
  std::uint16_t web_port() const { return gateway_->address().port; }
  server::GatewayCounters counters() const { return gateway_->counters(); }

 private:
  TempFolder folder_;
  std::unique_ptr<server::Archive> archive_;
  std::unique_ptr<server::Host> host_;
  server::Gateway* gateway_;
  std::thread thread_;
};

}  // namespace pacman::test
