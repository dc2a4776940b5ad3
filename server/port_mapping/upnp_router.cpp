// A UPnP Internet Gateway Device through miniupnpc: found by multicast, and asked over HTTP.

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <string>

#include "server/port_mapping/router.hpp"

namespace pacman::server {
namespace {

constexpr int search_ms = 2000;
constexpr unsigned char search_hops = 2;

// The errors of the WANIPConnection service.
constexpr int conflict_in_mapping_entry = 718;
constexpr int only_permanent_leases_supported = 725;
constexpr int conflict_with_other_mechanisms = 729;

// Longer than any text that the library writes into one.
using TextBuffer = std::array<char, 128>;

const char* name_of(Mapping::Protocol protocol) {
  return protocol == Mapping::Protocol::udp ? "UDP" : "TCP";
}

class UpnpRouter : public Router {
 public:
  // miniupnpc 2.2.8 gave UPNP_GetValidIGD two more parameters, and renumbered its results. So
  // this goes by what the call fills in.
  template <typename GetValidIgd>
  UpnpRouter(UPNPDev* devices, GetValidIgd get_valid_igd) {
    const auto call = [&](auto... outside) {
      get_valid_igd(devices, &urls_, &data_, own_ip_.data(), static_cast<int>(own_ip_.size()),
                    outside...);
    };
    if constexpr (std::is_invocable_v<GetValidIgd, UPNPDev*, UPNPUrls*, IGDdatas*, char*, int>) {
      call();
    } else {
      TextBuffer outside{};
      call(outside.data(), static_cast<int>(outside.size()));
    }
  }
  ~UpnpRouter() override { FreeUPNPUrls(&urls_); }
  UpnpRouter(const UpnpRouter&) = delete;
  UpnpRouter& operator=(const UpnpRouter&) = delete;

  // False of a television or a printer that answered the search.
  bool maps_ports() const { return urls_.controlURL != nullptr && *service() != '\0'; }

  std::optional<protocol::Ip> outside_ip() override {
    TextBuffer text{};
    if (UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data()) ==
        UPNPCOMMAND_HTTP_ERROR) {
      return std::nullopt;
    }
    return protocol::parse_ip(text.data()).value_or(protocol::Ip::from_v4({}));
  }

  // Some routers take a renewal for a conflict with the very mapping that it renews.
  Answer add(Mapping& mapping) override {
    const Answer answer = ask_for(mapping);
    if (answer != Answer::port_taken || holder_of(mapping) != Holder::we) return answer;
    erase(mapping);
    return ask_for(mapping);
  }

  // Our lease may have lapsed while this machine slept, and the port be another's by now.
  void remove(const Mapping& mapping) override {
    if (holder_of(mapping) != Holder::another) erase(mapping);
  }

 private:
  enum class Holder : std::uint8_t { we, another, unknown };

  Answer ask_for(const Mapping& mapping) {
    switch (UPNP_AddPortMapping(
        urls_.controlURL, service(), std::to_string(mapping.outside).c_str(),
        std::to_string(mapping.inside).c_str(), own_ip_.data(), "Pac-Man",
        name_of(mapping.protocol), nullptr, std::to_string(mapping.lease.count()).c_str())) {
      case UPNPCOMMAND_SUCCESS: return Answer::granted;
      case UPNPCOMMAND_HTTP_ERROR: return Answer::none;
      case conflict_in_mapping_entry:
      case conflict_with_other_mechanisms: return Answer::port_taken;
      case only_permanent_leases_supported: return Answer::only_permanent;
      default: return Answer::refused;
    }
  }

  Holder holder_of(const Mapping& mapping) {
    TextBuffer ip{};
    TextBuffer inside{};
    if (UPNP_GetSpecificPortMappingEntry(
            urls_.controlURL, service(), std::to_string(mapping.outside).c_str(),
            name_of(mapping.protocol), nullptr, ip.data(), inside.data(), nullptr, nullptr,
            nullptr) != UPNPCOMMAND_SUCCESS) {
      return Holder::unknown;
    }
    const bool ours =
        std::string(ip.data()) == own_ip_.data() && inside.data() == std::to_string(mapping.inside);
    return ours ? Holder::we : Holder::another;
  }

  void erase(const Mapping& mapping) {
    UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(mapping.outside).c_str(),
                           name_of(mapping.protocol), nullptr);
  }

  const char* service() const { return data_.first.servicetype; }

  UPNPUrls urls_{};
  IGDdatas data_{};
  TextBuffer own_ip_{};  // On the router's network.
};

}  // namespace

std::unique_ptr<Router> find_upnp_router() {
  // All are asked for at once. The library's usual search waits for each kind in turn.
  constexpr std::array<const char*, 4> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                             "urn:schemas-upnp-org:service:WANIPConnection:1",
                                             "urn:schemas-upnp-org:service:WANPPPConnection:1",
                                             nullptr};
  // The empty name leaves out minissdpd, whose list may be of another day's network.
  const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
      upnpDiscoverDevices(kinds.data(), search_ms, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, search_hops,
                          nullptr, 1),
      freeUPNPDevlist);
  auto router = std::make_unique<UpnpRouter>(devices.get(), UPNP_GetValidIGD);
  if (!router->maps_ports()) return nullptr;
  return router;
}

}  // namespace pacman::server
