#pragma once

// `join --record`: keeps the replay of the last game that a session saw end, in one file.

#include <filesystem>

#include "client/core/session.hpp"

namespace pacman::cli {

class ReplayKeeper {
 public:
  // Throws InputError if the file cannot be written, or is `inputs`. It changes nothing yet.
  ReplayKeeper(std::filesystem::path file, const std::filesystem::path& inputs);

  // Saves one that has arrived. Throws std::system_error.
  void follow(client::Session& session);
  // Whether one is on its way, or the game is about to end for want of players.
  static bool is_expecting(const client::Session& session);
  // Throws std::runtime_error with the reason, unless one has been saved.
  void require_saved() const;

 private:
  std::filesystem::path file_;
  bool saved_ = false;
};

}  // namespace pacman::cli
