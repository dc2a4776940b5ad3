#include "server/web/webrtc/ice_lite.hpp"

#include <netinet/in.h>
#include <stun/stunagent.h>

#include <array>
#include <bit>
#include <cstring>

namespace pacman::server {
namespace {

constexpr std::size_t max_response_bytes = 128;
constexpr std::array<std::uint16_t, 5> known_attributes{
    STUN_ATTRIBUTE_USERNAME, STUN_ATTRIBUTE_MESSAGE_INTEGRITY, STUN_ATTRIBUTE_PRIORITY,
    STUN_ATTRIBUTE_USE_CANDIDATE, 0};

struct IceCredentials {
  const IcePasswords& passwords;
  IceCheck check;
  std::string password;
};

bool look_up_password(StunAgent* /*agent*/, StunMessage* /*message*/, std::uint8_t* name,
                      std::uint16_t name_size, std::uint8_t** password, std::size_t* password_size,
                      void* context) {
  IceCredentials& login = *static_cast<IceCredentials*>(context);
  const std::string_view user(reinterpret_cast<const char*>(name), name_size);
  const std::size_t colon = user.find(':');
  if (colon == std::string_view::npos) return false;
  login.check.own_fragment = user.substr(0, colon);
  login.check.peer_fragment = user.substr(colon + 1);
  login.password = login.passwords(login.check.own_fragment);
  *password = reinterpret_cast<std::uint8_t*>(login.password.data());
  *password_size = login.password.size();
  return !login.password.empty();
}

sockaddr_storage socket_address_of(const protocol::Address& address) {
  sockaddr_storage storage{};
  if (address.ip.is_v4()) {
    const sockaddr_in v4{AF_INET, htons(address.port), std::bit_cast<in_addr>(address.ip.v4())};
    std::memcpy(&storage, &v4, sizeof v4);
  } else {
    const sockaddr_in6 v6{AF_INET6, htons(address.port), 0,
                          std::bit_cast<in6_addr>(address.ip.bytes)};
    std::memcpy(&storage, &v6, sizeof v6);
  }
  return storage;
}

}  // namespace

std::optional<IceCheck> answer_ice_check(protocol::Bytes request, const protocol::Address& from,
                                         const IcePasswords& passwords) {
  StunAgent agent;
  stun_agent_init(&agent, known_attributes.data(), STUN_COMPATIBILITY_RFC5389,
                  static_cast<StunAgentUsageFlags>(STUN_AGENT_USAGE_SHORT_TERM_CREDENTIALS |
                                                   STUN_AGENT_USAGE_USE_FINGERPRINT));
  StunMessage asked;
  IceCredentials login{passwords};
  const StunValidationStatus status =
      stun_agent_validate(&agent, &asked, request.data(), request.size(), look_up_password, &login);
  if (status != STUN_VALIDATION_SUCCESS || login.password.empty()) return std::nullopt;

  Packet& response = login.check.response;
  response.resize(max_response_bytes);
  StunMessage answer;
  if (!stun_agent_init_response(&agent, &answer, response.data(), response.size(), &asked))
    return std::nullopt;
  const sockaddr_storage seen_as = socket_address_of(from);
  stun_message_append_xor_addr(&answer, STUN_ATTRIBUTE_XOR_MAPPED_ADDRESS, &seen_as,
                               sizeof seen_as);
  // With no key given, the response is signed with that of the request.
  response.resize(stun_agent_finish_message(&agent, &answer, nullptr, 0));
  return std::move(login.check);
}

}  // namespace pacman::server
