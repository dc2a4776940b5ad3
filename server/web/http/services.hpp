#pragma once

// What every TCP connection of the gateway works with. It outlives them all.

#include "server/web/browsers.hpp"
#include "server/web/connection_pool.hpp"
#include "server/web/download_shares.hpp"
#include "server/web/gateway.hpp"
#include "server/web/site.hpp"
#include "server/web/tally.hpp"

namespace pacman::server {

struct WebServices {
  const GatewayOptions& options;
  const Site& site;
  BrowserTable& browsers;
  GatewayTally& tally;
  ConnectionPool http_connections{options.limits.http_connections, tally.http_connections};
  ConnectionPool websockets{options.limits.websockets, tally.websockets};
  DownloadShares downloads{options.limits.downloads};
  bool has_warned_of_proxy = false;
};

}  // namespace pacman::server
