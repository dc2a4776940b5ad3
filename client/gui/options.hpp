#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "client/gui/paint/geometry.hpp"
#include "client/net/join_flags.hpp"

namespace pacman::gui {

// What the command line asks for.
struct Options {
  client::JoinFlags join;
  bool host = false;
  bool alone = false;
  std::optional<std::uint16_t> port;
  std::string replay;
  bool mute = false;
  bool trace = false;
  std::optional<Vec> size;
  std::optional<protocol::Duration> seconds;
  std::string screenshot;

  std::filesystem::path settings_file;
  // The key, scores and replays of the games that this window hosts.
  std::filesystem::path data_folder;
};

}  // namespace pacman::gui
