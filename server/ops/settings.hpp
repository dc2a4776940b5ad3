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
#include "server/core/config.hpp"
#include "server/ops/monitoring/monitoring.hpp"
#include "server/storage/storage.hpp"

namespace pacman::server {

struct Settings {
  Config server;  // All but its key, which is in the data folder.
  std::optional<protocol::Ip> bind;
  std::uint16_t port = 0;
  std::string data_dir;
  StorageOptions storage;
  MonitoringOptions monitoring;
  app::LogFormat log_format{};
  std::optional<protocol::Duration> lifetime;
  std::string config_file;

  // PACMAN_ variables that name no setting. Others may share the prefix, so they are no error.
  std::vector<std::string> unknown_variables;
};

// Each row stores its value into `settings`, which must outlive it.
std::vector<app::Setting> settings_table(Settings& settings);

}  // namespace pacman::server
