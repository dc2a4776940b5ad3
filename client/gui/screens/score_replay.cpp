#include "client/gui/screens/score_replay.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/replay.hpp"
#include "protocol/sentences.hpp"

namespace pacman::gui {

void ScoreReplayScreen::update() {
  MenuScreen::update();
  if (!problem_.empty()) return;
  client::Session* server = navigator_.score_server();
  if (server == nullptr) {
    problem_ = tr("The server cannot be reached.");
  } else if (!std::exchange(has_asked_, true)) {
    server->request(protocol::GetScoreReplay{.id = id_});
  } else if (const std::optional file = server->take_score_replay()) {
    if (file->score != id_) return;
    navigator_.close();
    open_replay(context_, {file->bytes.begin(), file->bytes.end()});
  } else if (!server->view().awaits_reply && server->view().status == client::Status::connected) {
    problem_ = protocol::sentence_of(protocol::Cause::no_replay);
  }
}

Page ScoreReplayScreen::page() const {
  return {.title = tr("Replay"), .text = problem_.empty() ? tr("Asking the server…") : problem_};
}

}  // namespace pacman::gui
