// The least that a server could spend on its datagrams: a bare loop that seals and sends each
// snapshot, and receives and opens each input, in batches. Prints microseconds of processor time
// for one snapshot and its share of the inputs. The clients' side of the loop is not counted.

#include <fmt/format.h>
#include <netinet/in.h>
#include <sodium.h>
#include <sys/socket.h>

#include <array>
#include <ctime>
#include <deque>
#include <stdexcept>

#include "app/flags/flags.hpp"
#include "protocol/wire/datagram.hpp"
#include "tests/support/udp_socket.hpp"

namespace {

using namespace pacman;
using protocol::sealed_header_bytes;
using protocol::sealing_bytes;

constexpr std::size_t batch_size = 64;

struct Load {
  std::size_t clients = 2000;
  std::size_t snapshot_bytes = 390;
  std::size_t input_bytes = 90;
  std::size_t inputs_per_thousand = 400;
  std::optional<protocol::Duration> seconds;
};

double processor_seconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

class BareServer {
 public:
  explicit BareServer(const Load& load) : load_(load) {}

  std::uint16_t port() const { return socket_.port(); }

  void seal(std::uint8_t* datagram, std::size_t size) const {
    crypto_aead_chacha20poly1305_encrypt(datagram + sealed_header_bytes, nullptr, plain_.data(),
                                         size - sealing_bytes, datagram, sealed_header_bytes,
                                         nullptr, datagram, key_.data());
  }

  void serve(const std::array<std::uint16_t, batch_size>& ports) {
    while (receive_batch() == batch_size) {
    }
    for (std::size_t index = 0; index < batch_size; ++index) {
      seal(bytes_[index].data(), load_.snapshot_bytes);
      aim(index, ports[index], load_.snapshot_bytes);
    }
    if (sendmmsg(socket_.handle(), headers_.data(), batch_size, 0) != batch_size)
      throw std::runtime_error("a snapshot was not sent");
  }

 private:
  std::size_t receive_batch() {
    for (std::size_t index = 0; index < batch_size; ++index)
      aim(index, 0, protocol::max_datagram_bytes);
    const int received =
        std::max(0, recvmmsg(socket_.handle(), headers_.data(), batch_size, 0, nullptr));
    for (int index = 0; index < received; ++index) {
      const std::uint8_t* datagram = bytes_[index].data();
      if (crypto_aead_chacha20poly1305_decrypt(
              plain_.data(), nullptr, nullptr, datagram + sealed_header_bytes,
              headers_[index].msg_len - sealed_header_bytes, datagram, sealed_header_bytes,
              datagram, key_.data()) != 0) {
        throw std::runtime_error("an input did not open");
      }
    }
    return received;
  }

  void aim(std::size_t index, std::uint16_t port, std::size_t size) {
    peers_[index] = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    pieces_[index] = {bytes_[index].data(), size};
    headers_[index].msg_hdr = {
        &peers_[index], sizeof(sockaddr_in), &pieces_[index], 1, nullptr, 0, 0};
  }

  using Bytes = std::array<std::uint8_t, protocol::max_datagram_bytes>;
  const Load& load_;
  test::UdpSocket socket_;
  protocol::Key key_ = protocol::random_value<protocol::Key>();
  Bytes plain_{};
  std::array<Bytes, batch_size> bytes_{};
  std::array<sockaddr_in, batch_size> peers_{};
  std::array<iovec, batch_size> pieces_{};
  std::array<mmsghdr, batch_size> headers_{};
};

void measure(const Load& load) {
  BareServer server(load);
  const std::deque<test::UdpSocket> clients(load.clients);
  std::vector<std::uint8_t> input(load.input_bytes);
  server.seal(input.data(), input.size());

  double spent = 0;
  std::size_t snapshots = 0;
  std::size_t inputs = 0;
  const auto end =
      std::chrono::steady_clock::now() + load.seconds.value_or(std::chrono::seconds(3));
  while (std::chrono::steady_clock::now() < end) {
    std::array<std::uint16_t, batch_size> ports{};
    for (std::uint16_t& port : ports) {
      const test::UdpSocket& client = clients[snapshots++ % clients.size()];
      port = client.port();
      client.receive();
      for (; 1000 * inputs < load.inputs_per_thousand * snapshots; ++inputs)
        client.send(server.port(), input);
    }
    const double before = processor_seconds();
    server.serve(ports);
    spent += processor_seconds() - before;
  }
  fmt::print("{:.3f}\n", 1e6 * spent / static_cast<double>(snapshots));
}

}  // namespace

int main(int argc, char** argv) {
  Load load;
  return app::run_program(
      argc, argv, "floor", "Measures the bare cost of a server's datagrams",
      [&](CLI::App& program) {
        app::add_number(program, "--clients", "Sockets to send to", load.clients, 1, 50'000);
        app::add_number(program, "--snapshot-bytes", "As sent", load.snapshot_bytes, sealing_bytes,
                        protocol::max_datagram_bytes);
        app::add_number(program, "--input-bytes", "As sent", load.input_bytes, sealing_bytes,
                        protocol::max_datagram_bytes);
        app::add_number(program, "--inputs", "For each thousand snapshots",
                        load.inputs_per_thousand, 0, 3000);
        app::add_seconds(program, load.seconds);
      },
      [&] { measure(load); });
}
