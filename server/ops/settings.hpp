#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/flags/flags.hpp"
#include "app/log/log.hpp"
#include "protocol/address.hpp"
#include "server/core/config.hpp"
#include "server/storage/storage.hpp"

namespace pacman::server {

struct Settings {
  Config server;  // All but its key, which is in the data folder.
  std::optional<protocol::Ip> bind;
  std::uint16_t port = protocol::default_port;
  std::string data_dir;
  StorageOptions storage;
  protocol::Ip metrics_bind = protocol::parse_ip("127.0.0.1").value();
  std::optional<std::uint16_t> metrics_port;
  std::optional<std::uint16_t> agones_port;
  app::LogFormat log_format = app::LogFormat::timed;
  std::optional<protocol::Duration> lifetime;

  // PACMAN_ variables that name no setting. Others may share the prefix, so they are no error.
  std::vector<std::string> unknown_variables;
};

// Each setting is declared once, as a flag. Its variable and its config key follow from that.
class SettingsReader {
 public:
  void declare(CLI::App& program);
  // Call once the flags are parsed. Flag beats variable beats file. Throws an InputError that names
  // the key or variable, even for a bad value that something else overrides.
  Settings read();

 private:
  void declare_network(CLI::App& program);
  void declare_limits(CLI::App& program);
  void declare_storage(CLI::App& program);
  void declare_monitoring(CLI::App& program);

  void apply_file(const std::string& path);
  void apply_variables();
  CLI::Option* find(const std::string& key) const;

  std::vector<CLI::Option*> options_;
  Settings settings_;
  protocol::GameChoice game_;
  std::string config_file_;
};

}  // namespace pacman::server
