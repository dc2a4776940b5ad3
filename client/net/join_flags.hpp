#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/flags/flags.hpp"
#include "client/core/session_types.hpp"
#include "protocol/link.hpp"

namespace pacman::client {

// The flags that the window and the terminal share, checked as they are parsed.
struct JoinFlags {
  // What ADDRESS gave. A link's room, key and `watch` are also in `room` and `session`, unless a
  // flag says otherwise.
  std::optional<protocol::Link> link;
  std::optional<protocol::HostAndPort> address;
  // For a program that `opens_shared_links`: ADDRESS, if it holds a replay or a maze.
  std::optional<std::string> shared_link;
  bool opens_shared_links = false;
  std::optional<std::string> name;
  SessionOptions session;  // Takes --password, --server-key and --no-predict.
  RoomRequest room;        // Takes --room, --spectate and the game's flags.
  std::string state_dir;

  std::filesystem::path state_folder() const;
};

CLI::Option* add_address(CLI::App& app, JoinFlags& flags);
// ADDRESS, which it returns, --password, --server-key and --state-dir.
CLI::Option* add_server_flags(CLI::App& app, JoinFlags& flags);
// --name, --room, --spectate, --no-predict and the game's flags.
void add_player_flags(CLI::App& app, JoinFlags& flags);

}  // namespace pacman::client
