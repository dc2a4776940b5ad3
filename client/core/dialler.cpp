#include "client/core/dialler.hpp"

#include <utility>

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Time;

constexpr auto longest_lookup = 10s;
constexpr auto no_answer_after = 5s;
constexpr auto never_admitted_after = 20s;
// Anyone can forge the word that a server speaks another version, so a real answer may still win.
constexpr auto other_version_after = 700ms;
constexpr auto reconnecting_after = 1s;
constexpr auto redial_after = 4s;
constexpr auto lost_after = protocol::seat_hold + 5s;
constexpr auto patience = 10min;
constexpr int goodbye_copies = 3;

}  // namespace

Dialler::Dialler(std::string host, std::unique_ptr<Transport> transport,
                 const SessionOptions& options, Listener listener)
    : host_(std::move(host)),
      transport_(std::move(transport)),
      options_(options),
      listener_(std::move(listener)) {}

std::size_t Dialler::receive(Time now) {
  now_ = now;
  if (state_ == State::looking_up) look_up();
  std::size_t bytes = 0;
  transport_->drain([&](const protocol::Address& from, protocol::Bytes datagram) {
    if (is_active() && on_datagram(from, datagram)) bytes += datagram.size();
  });
  return bytes;
}

void Dialler::look_up() {
  const auto* addresses = transport_->addresses();
  if (addresses == nullptr && timer_.waited(now_) < longest_lookup) return;
  if (addresses == nullptr || addresses->empty()) return end(unknown_host(host_));
  addresses_ = *addresses;
  state_ = State::logging_in;
  timer_.restart(now_);
  dial();
  // A server in this process answers at once.
  connection_->update(now_);
}

void Dialler::dial() {
  connection_ = std::make_unique<Connection>(*transport_, addresses_, options_.first_serial, now_);
  newest_snapshot_ = 0;
}

// Returns whether it was the server's own.
bool Dialler::on_datagram(const protocol::Address& from, protocol::Bytes datagram) {
  const bool was_open = connection_->is_open();
  const auto received = connection_->receive(from, datagram, now_);
  if (!was_open && connection_->is_open()) listener_.on_handshake();
  if (!received) return false;

  if (const auto* goodbye = std::get_if<protocol::Goodbye>(&received->message)) {
    on_goodbye(goodbye->cause);
    return true;
  }
  const auto* snapshot = std::get_if<protocol::Snapshot>(&received->message);
  if (snapshot != nullptr && is_logged_in() && received->counter >= newest_snapshot_) {
    newest_snapshot_ = received->counter;
    note_sign_of_life();
    listener_.on_snapshot(*snapshot);
  }
  while (const auto bytes = is_active() ? connection_->take_message() : std::nullopt) {
    if (const auto message = protocol::decode_server_message(*bytes)) {
      listener_.on_message(*message);
    } else {
      end({Ending::Kind::unreadable,
           tr("The server sent something that this program cannot read. It may need upgrading.")});
    }
  }
  return true;
}

void Dialler::on_goodbye(protocol::Cause cause) {
  if (cause != protocol::Cause::stopping || !options_.is_patient || state_ == State::logging_in)
    return end(refused(cause));
  server_has_stopped_ = true;
  state_ = State::rejoining;
  dial();
}

void Dialler::note_login() {
  server_has_stopped_ = false;
  state_ = State::logged_in;
  note_sign_of_life();
}

void Dialler::note_sign_of_life() {
  last_snapshot_ = now_;
  timer_.restart(now_);
}

void Dialler::update(Time now) {
  connection_->update(now);
  was_answered_ = was_answered_ || connection_->was_answered();
  const protocol::Duration waited = timer_.waited(now);
  if (state_ == State::logging_in) {
    check_login_time(waited);
  } else if (waited > (options_.is_patient ? patience : lost_after)) {
    end({Ending::Kind::lost, tr("The connection to the server was lost.")});
  }
  if (!is_active() || !connection_->is_open()) return;
  if (now - connection_->last_heard() <= redial_after && !connection_->has_failed(now)) return;
  if (is_logged_in()) state_ = State::rejoining;
  dial();
}

void Dialler::check_login_time(protocol::Duration waited) {
  const auto other = connection_->other_version();
  if (other && !was_answered_ && waited > other_version_after) {
    end(other_version(other->version, {host_, other->web_port}));
  } else if (waited > (was_answered_ ? never_admitted_after : no_answer_after)) {
    end(no_answer(addresses_.front().port != 0 ? to_string(addresses_.front()) : ""));
  }
}

void Dialler::end(Ending ending, bool keeps_place) {
  if (state_ == State::ended) return;
  for (int copy = 0; connection_ && copy < goodbye_copies; ++copy)
    connection_->send(protocol::Goodbye{.keeps_place = keeps_place});
  state_ = State::ended;
  ending_ = std::move(ending);
}

Status Dialler::status() const {
  if (state_ == State::ended) return Status::ended;
  if (state_ == State::looking_up || state_ == State::logging_in) return Status::connecting;
  return is_logged_in() && now_ - last_snapshot_ < usual_silence_ + reconnecting_after
             ? Status::connected
             : Status::reconnecting;
}

}  // namespace pacman::client
