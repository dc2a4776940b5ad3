#include "client/gui/session/score_desk.hpp"

namespace pacman::gui {

bool is_private(const client::Session& session) {
  const protocol::Welcome& welcome = session.view().server;
  return welcome.you != protocol::nobody && !welcome.has_front_door;
}

void ScoreDesk::update(protocol::Time now) {
  now_ = now;
  if (now - wanted_ > std::chrono::seconds(20)) hang_up();
  if (session_) session_->update(now);
}

client::Session* ScoreDesk::server(const Visit* visit) {
  if (visit != nullptr) return visit->has_failed() ? nullptr : visit->session();
  wanted_ = now_;
  if (!session_) {
    session_ = dial_();
    dialled_ = now_;
  }
  if (!session_ || is_private(*session_)) return nullptr;
  const client::Status status = session_->view().status;
  const bool is_on_its_way =
      status == client::Status::connecting && now_ - dialled_ < patience_when_alone;
  return status == client::Status::connected || is_on_its_way ? session_.get() : nullptr;
}

}  // namespace pacman::gui
