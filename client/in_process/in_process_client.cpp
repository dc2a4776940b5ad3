#include "client/in_process/in_process_client.hpp"

#include "server/in_process/in_process_transport.hpp"

namespace pacman::client {

InProcessClientEnd::InProcessClientEnd(server::InProcessTransport& queues)
    : queues_(queues), port_(queues.open_port()), addresses_{server::InProcessTransport::address} {}

InProcessClientEnd::~InProcessClientEnd() { queues_.close_port(port_); }

void InProcessClientEnd::send(const protocol::Address& /*to*/, protocol::Bytes datagram) {
  queues_.send_to_server(datagram, port_);
}

void InProcessClientEnd::drain(const Receiver& receive) {
  queues_.receive_from_server(
      [&](protocol::Bytes datagram) { receive(addresses_.front(), datagram); }, port_);
}

}  // namespace pacman::client
