#pragma once

// What is kept for a player between runs.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/core/keyring.hpp"
#include "protocol/address.hpp"
#include "protocol/game/round_replay.hpp"
#include "protocol/score_book.hpp"

namespace pacman::gui {

// The text of settings.json. Reading throws InputError, and the rest std::runtime_error.
class SettingsFile {
 public:
  virtual ~SettingsFile() = default;

  // Nothing if there is no such file yet.
  virtual std::optional<std::string> read() = 0;
  // Leaves the old text or the new, whatever happens.
  virtual void write(const std::string& text) = 0;
};

struct StoredReplay {
  std::string id;    // What loads it, such as a path.
  std::string name;  // Shown if it cannot be read. It may be any bytes.
};

// What a player has made or chosen to keep, by keys such as "mazes/den.txt": a folder, and a name
// that is fit for a file. Each function throws std::runtime_error.
class Shelf {
 public:
  virtual ~Shelf() = default;

  virtual std::optional<std::string> get(const std::string& key) = 0;
  virtual void put(const std::string& key, std::string_view bytes) = 0;
  virtual void discard(const std::string& key) = 0;
  // The names in a folder such as "mazes/", in order.
  virtual std::vector<std::string> names_in(const std::string& folder) = 0;
};

class PlayerStorage {
 public:
  virtual ~PlayerStorage() = default;

  virtual SettingsFile& settings_file() = 0;
  virtual Shelf& shelf() = 0;
  virtual std::unique_ptr<client::Keyring> open_keyring(const protocol::HostAndPort& server) = 0;

  // A note of the server that the player is on, which only a crash leaves behind. Empty for none.
  // Neither throws. A platform that finds its way back by other means need keep no note.
  virtual std::string read_bookmark() { return ""; }
  virtual void write_bookmark(const std::string& /*text*/) {}

  // Of the games that were hosted or played alone here. A score's replay is the id of a
  // StoredReplay. Throws std::runtime_error.
  virtual std::shared_ptr<const protocol::ScoreBook> scores() = 0;

  // Keeps a guest's copy of a replay, and may forget older ones. Throws std::runtime_error.
  virtual void keep_replay(std::span<const std::uint8_t> bytes) = 0;
  // Those, and the ones of games that were hosted or played alone here, newest first.
  virtual std::vector<StoredReplay> list_replays(std::size_t most) = 0;
  // Its first so many bytes. Throws InputError.
  virtual std::string read_replay(const std::string& id, std::size_t most) = 0;
  // Throws std::runtime_error.
  virtual void delete_replay(const std::string& id) = 0;
};

}  // namespace pacman::gui
