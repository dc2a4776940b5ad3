#pragma once

// What somebody is known by, from one connection, name or address to the next.

#include <compare>
#include <string_view>

#include "protocol/messages.hpp"
#include "server/core/config.hpp"

namespace pacman::server {

struct PersonKey {
  // A hash of what one installation or browser shows this server. Zeros are the server's own host.
  protocol::Token household{};
  // Tells apart its tabs, programs and people at one window, while they are here together.
  int number = 0;
  auto operator<=>(const PersonKey&) const = default;
};

// It is keyed, so that nobody can search for a household with somebody else's id.
protocol::PersonId person_id(const Config& config, const PersonKey& key);
// A password as it is compared and stored.
protocol::Token password_tag(const Config& config, std::string_view password);

}  // namespace pacman::server
