// NAT-PMP (RFC 6886) through libnatpmp: one datagram to the default gateway, and one back.

#include <natpmp.h>

#include <bit>
#include <thread>

#include "server/port_mapping/router.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

// Left alone, the library would go on asking for two minutes. This is time for three tries.
constexpr auto patience = 1500ms;

// One request and its answer. A socket of its own keeps out late answers to earlier requests.
class Exchange {
 public:
  Exchange() { initnatpmp(&state_, 0, 0); }
  ~Exchange() { closenatpmp(&state_); }
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  // These give 0, or a NATPMP_ERR_ code.
  int ask_address() { return await(sendpublicaddressrequest(&state_)); }
  int ask_mapping(const Mapping& mapping) {
    const bool udp = mapping.protocol == Mapping::Protocol::udp;
    return await(sendnewportmappingrequest(&state_, udp ? NATPMP_PROTOCOL_UDP : NATPMP_PROTOCOL_TCP,
                                           mapping.inside, mapping.outside,
                                           static_cast<std::uint32_t>(mapping.lease.count())));
  }

  const natpmpresp_t& response() const { return response_; }

 private:
  int await(int sent) {
    if (sent < 0) return sent;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int result = NATPMP_TRYAGAIN;
    while (result == NATPMP_TRYAGAIN && std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(10ms);
      result = readnatpmpresponseorretry(&state_, &response_);
    }
    return result;
  }

  natpmp_t state_{};
  natpmpresp_t response_{};
};

bool is_refusal(int result) {
  return result == NATPMP_ERR_NOTAUTHORIZED || result == NATPMP_ERR_OUTOFRESOURCES ||
         result == NATPMP_ERR_NETWORKFAILURE;
}

class NatPmpRouter : public Router {
 public:
  std::optional<protocol::Ip> outside_ip() override {
    Exchange exchange;
    const int result = exchange.ask_address();
    if (result == NATPMP_ERR_NETWORKFAILURE) return protocol::Ip::from_v4({});
    if (result != 0) return std::nullopt;
    return protocol::Ip::from_v4(
        std::bit_cast<std::array<std::uint8_t, 4>>(exchange.response().pnu.publicaddress.addr));
  }

  Answer add(Mapping& mapping) override {
    Exchange exchange;
    const int result = exchange.ask_mapping(mapping);
    if (result != 0) return is_refusal(result) ? Answer::refused : Answer::none;
    const auto& granted = exchange.response().pnu.newportmapping;
    if (granted.mappedpublicport == 0 || granted.lifetime == 0) return Answer::refused;
    mapping.outside = granted.mappedpublicport;
    mapping.lease = std::chrono::seconds(granted.lifetime);
    return Answer::granted;
  }

  void remove(const Mapping& mapping) override {
    Exchange().ask_mapping({mapping.protocol, mapping.inside, 0, 0s});
  }
};

}  // namespace

// There is nothing to search for: the gateway answers the first question, or it does not.
std::unique_ptr<Router> find_nat_pmp_router() { return std::make_unique<NatPmpRouter>(); }

}  // namespace pacman::server
