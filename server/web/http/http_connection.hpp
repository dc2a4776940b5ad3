#pragma once

// A TCP connection for as long as it speaks HTTP: it answers requests for files until the browser
// leaves, a limit ends it, or it becomes a WebSocket.

#include "server/tcp/tcp.hpp"
#include "server/web/http/services.hpp"

namespace pacman::server {

// The connection keeps itself alive on the socket's loop.
void serve_http(WebServices& services, tcp::socket socket, const protocol::Address& peer);

}  // namespace pacman::server
