#include "client/net/connection.hpp"

#include <utility>

#include "client/net/file_keyring.hpp"
#include "client/net/socket.hpp"

namespace pacman::client {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds longest_lookup(10);

std::unique_ptr<Keyring> open_keyring(const std::optional<std::filesystem::path>& folder,
                                      const protocol::HostAndPort& server) {
  if (!folder) return std::make_unique<Keyring>();
  return std::make_unique<FileKeyring>(*folder, server);
}

}  // namespace

struct Connection::Parts {
  Parts(const protocol::HostAndPort& server, SessionOptions options,
        const std::optional<std::filesystem::path>& state_folder)
      : host(server.host),
        lookup(server),
        keyring(open_keyring(state_folder, server)),
        session(std::move(options), *keyring,
                [this](const protocol::Address& to, protocol::Bytes bytes) {
                  socket.send(to, bytes);
                }) {}

  void finish_lookup() {
    const auto* addresses = lookup ? lookup->addresses() : nullptr;
    if (addresses == nullptr && Clock::now() - started < longest_lookup) return;
    if (addresses == nullptr || addresses->empty()) {
      session.end({Ending::Kind::unknown_host, {}, unknown_host_sentence(host)});
    } else {
      session.connect(*addresses, Clock::now());
    }
    lookup.reset();
  }

  std::string host;
  protocol::Time started = Clock::now();
  std::optional<Lookup> lookup;
  Socket socket;
  std::unique_ptr<Keyring> keyring;
  Session session;
};

Connection::Connection(const protocol::HostAndPort& server, SessionOptions options,
                       const std::optional<std::filesystem::path>& state_folder)
    : parts_(std::make_unique<Parts>(server, std::move(options), state_folder)) {}

Connection::~Connection() { parts_->session.end(); }

void Connection::update() {
  if (parts_->lookup) parts_->finish_lookup();
  Session& session = parts_->session;
  const protocol::Time now = Clock::now();
  parts_->socket.drain([&](const protocol::Address& from, protocol::Bytes datagram) {
    session.receive(from, datagram, now);
  });
  session.update(now);
}

void Connection::wait(protocol::Duration at_most) { parts_->socket.wait(at_most); }
Session& Connection::session() { return parts_->session; }

}  // namespace pacman::client
