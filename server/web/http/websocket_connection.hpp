#pragma once

// A browser's WebSocket, from the answer to its request until it closes.

#include "server/tcp/tcp.hpp"
// Beast comes after that.
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/web/http/services.hpp"

namespace pacman::server {

using BeastRequest = boost::beast::http::request<boost::beast::http::empty_body>;

inline constexpr const char* websocket_subprotocol = "pacman.1";

// The connection keeps itself alive on the socket's loop.
void serve_websocket(WebServices& services, tcp::socket socket, const protocol::Address& browser,
                     const BeastRequest& request);

}  // namespace pacman::server
