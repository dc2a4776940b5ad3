// Takes the place of this folder's other sources in a build without PACMAN_WEBRTC.

#include "server/web/webrtc/data_channels.hpp"

namespace pacman::server {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps it.
std::unique_ptr<DataChannelPort> make_data_channel_port(DataChannelPort::Transmit /*transmit*/,
                                                        GatewayTally& /*tally*/) {
  return nullptr;
}

}  // namespace pacman::server
