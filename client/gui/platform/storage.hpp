#pragma once

// What is kept for a player between runs.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/keyring.hpp"
#include "protocol/address.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::gui {

// The text of settings.json. Reading throws InputError, and the rest std::runtime_error.
class SettingsFile {
 public:
  virtual ~SettingsFile() = default;

  // Nothing if there is no such file yet.
  virtual std::optional<std::string> read() = 0;
  // Leaves the old text or the new, whatever happens.
  virtual void write(const std::string& text) = 0;
  // Keeps a copy of a damaged file, never over an earlier one, and returns the copy's name.
  virtual std::string set_aside() = 0;
};

struct StoredReplay {
  std::string id;    // What loads it, such as a path.
  std::string name;  // Shown if it cannot be read. It may be any bytes.
};

class Storage {
 public:
  virtual ~Storage() = default;

  virtual SettingsFile& settings_file() = 0;
  virtual std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) = 0;

  // Those of the games that were hosted or played alone here, newest first.
  virtual std::vector<StoredReplay> list_replays(std::size_t most) = 0;
  // These two throw InputError. The header takes reading only the start.
  virtual protocol::Replay load_replay(const StoredReplay& replay) = 0;
  virtual protocol::ReplayHeader load_replay_header(const StoredReplay& replay) = 0;
};

}  // namespace pacman::gui
