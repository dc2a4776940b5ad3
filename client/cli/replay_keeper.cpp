#include "client/cli/replay_keeper.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <pacman/input_error.hpp>

#include "app/files/files.hpp"
#include "os/file.hpp"

namespace pacman::cli {

ReplayKeeper::ReplayKeeper(std::filesystem::path file, const std::filesystem::path& inputs)
    : file_(std::move(file)) {
  namespace fs = std::filesystem;
  app::require_separate_output(file_, {inputs});
  if (file_.empty() || fs::is_directory(file_)) throw InputError("--record needs a file's name");
  if (const auto error = os::check_writable(fs::absolute(file_).parent_path()))
    throw InputError("cannot write " + file_.string() + ": " + error.message());
}

void ReplayKeeper::follow(client::Session& session) {
  while (const auto replay = session.take_replay()) {
    os::replace_file(file_, std::string(replay->begin(), replay->end()));
    saved_ = true;
  }
}

bool ReplayKeeper::is_expecting(const client::Session& session) {
  const client::SessionView view = session.view();
  if (view.awaits_replay) return true;
  return view.room != nullptr && view.room->info.stage == protocol::Stage::playing &&
         std::ranges::all_of(view.room->info.players, [&](const protocol::Player& player) {
           return player.person == view.room->you;
         });
}

void ReplayKeeper::require_saved() const {
  if (!saved_) throw std::runtime_error("No replay was saved, as no game was seen to its end.");
}

}  // namespace pacman::cli
