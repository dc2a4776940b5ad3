#pragma once

#include <optional>
#include <string>

#include "client/gui/paint/geometry.hpp"
#include "client/gui/screens/context.hpp"
#include "client/net/join_flags.hpp"

namespace pacman::desktop {

// What pacman-client's command line asks for.
struct Flags {
  // The part that concerns the screens.
  gui::LaunchOptions options() const;

  client::JoinFlags join{.opens_shared_links = true};
  bool host = false;
  bool alone = false;
  bool open_port = false;
  std::size_t local = 1;
  std::optional<std::uint16_t> port;
  std::string replay;
  std::string language;
  bool mute = false;
  bool trace = false;
  std::optional<gui::Vec> size;
  std::optional<protocol::Duration> seconds;
  std::string screenshot;
};

void declare_flags(CLI::App& program, Flags& flags);

}  // namespace pacman::desktop
