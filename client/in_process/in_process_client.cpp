#include "client/in_process/in_process_client.hpp"

#include "server/in_process/in_process_transport.hpp"

namespace pacman::client {

InProcessClientEnd::InProcessClientEnd(server::InProcessTransport& queues)
    : queues_(queues), addresses_{server::InProcessTransport::address} {}

void InProcessClientEnd::send(const protocol::Address& /*to*/, protocol::Bytes datagram) {
  queues_.send_to_server(datagram);
}

void InProcessClientEnd::drain(const Receiver& receive) {
  queues_.receive_from_server(
      [&](protocol::Bytes datagram) { receive(addresses_.front(), datagram); });
}

}  // namespace pacman::client
