#pragma once

// Every setting of pacman-server. The table in settings.cpp is the only place that declares one:
// the flags, the variables, the config keys and --help all follow from it, and a test holds
// docs/operating.md and the example config file to it.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/flags/setting.hpp"
#include "app/log/log.hpp"
#include "protocol/address.hpp"
#include "protocol/link.hpp"
#include "server/core/config.hpp"
#include "server/ops/monitoring/monitoring.hpp"
#include "server/storage/disk_archive.hpp"
#include "server/web/proxies.hpp"

namespace pacman::server {

// How friends reach the server, beyond its UDP port.
struct AccessSettings {
  std::optional<std::uint16_t> web_port;
  std::string web_root;
  std::vector<IpRange> web_proxies;
  std::vector<std::string> web_origins;
  bool data_channels = true;
  std::optional<protocol::Link> public_url;
  std::optional<std::uint16_t> public_port;
  bool open_port = false;
};

struct ServerSettings {
  Config server;  // All but its key, which is in the data folder.
  std::optional<protocol::Ip> bind;
  std::uint16_t port = 0;
  AccessSettings access;
  std::string data_dir;
  StorageOptions storage;
  MonitoringOptions monitoring;
  app::LogFormat log_format{};
  std::optional<protocol::Duration> lifetime;
  std::string config_file;
  std::string blocked_words_file;

  // PACMAN_ variables that name no setting. Others may share the prefix, so they are no error.
  std::vector<std::string> unknown_variables;
};

// Each row stores its value into `settings`, which must outlive it.
std::vector<app::Setting> settings_table(ServerSettings& settings);

}  // namespace pacman::server
