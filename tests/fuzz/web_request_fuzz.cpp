// Whatever comes to the gateway's TCP port: requests, their headers, and frames after an upgrade.

#include <poll.h>
#include <sys/socket.h>

#include <cstdlib>

#include "tests/server/web/doubles/gateway_rig.hpp"
#include "tests/server/web/doubles/tcp_client.hpp"

using namespace pacman;

// The gateway answers in HTTP or not at all, and lets go of a connection whose peer has finished.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const test::GatewayRig rig({.proxies = server::parse_ip_ranges("127.0.0.0/8")});
  test::TcpClient client(rig.web_port());
  // Closing then resets the connection, so that a long run does not use up the ports.
  const linger reset{1, 0};
  setsockopt(client.handle(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);

  client.send({reinterpret_cast<const char*>(data), size});
  shutdown(client.handle(), SHUT_WR);
  for (pollfd readable{client.handle(), POLLIN, 0}; !client.is_closed();) poll(&readable, 1, -1);
  if (!client.received().empty() && !client.received().starts_with("HTTP/1.")) std::abort();
  return 0;
}
