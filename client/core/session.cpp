#include "client/core/session.hpp"

#include <deque>
#include <utility>

#include <pacman/input_error.hpp>

#include "client/core/credentials.hpp"
#include "client/core/link.hpp"
#include "client/core/listings.hpp"
#include "client/core/play.hpp"
#include "client/core/room_tracker.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Time;
using Kind = Ending::Kind;

constexpr auto no_answer_after = 5s;
constexpr auto never_admitted_after = 20s;
// Anyone can forge the word that a server speaks another version, so a real answer may still win.
constexpr auto other_version_after = 700ms;
constexpr auto reconnecting_after = 1s;
constexpr auto redial_after = 4s;
constexpr auto lost_after = protocol::seat_hold + 5s;
constexpr auto request_interval = 100ms;
constexpr int goodbye_copies = 3;
constexpr std::size_t most_notices = 16;

}  // namespace

class Session::Parts {
 public:
  Parts(SessionOptions chosen, Keyring& keyring, Transmit send)
      : options(std::move(chosen)),
        credentials(options, keyring),
        transmit_(std::move(send)),
        request_id_(options.first_serial) {
    if (options.room) room.join(*options.room);
  }

  void connect(std::vector<protocol::Address> addresses) {
    addresses_ = std::move(addresses);
    started_ = now;
    dial();
  }

  void receive(const protocol::Address& from, protocol::Bytes datagram) {
    if (!link_ || ending) return;
    const bool was_open = link_->is_open();
    const auto received = link_->receive(from, datagram, now);
    if (!was_open && link_->is_open()) on_handshake(link_->fingerprint());
    if (!received) return;
    figures.bytes_received += datagram.size();
    std::visit([&](const auto& message) { on_message(message, received->counter); },
               received->message);
  }

  void update() {
    if (!link_ || ending) return;
    link_->update(now);
    play.advance(now, link_->window());
    ask();
    send_input();
    check_silence();
  }

  void send_input() {
    if (!link_ || !admitted_ || ending) return;
    auto input = play.take_input(now);
    if (!input) return;
    input->notice_seen = notice_seen_;
    link_->send(*input);
  }

  void end(Ending why) {
    if (ending) return;
    for (int copy = 0; link_ && copy < goodbye_copies; ++copy) link_->send(protocol::Goodbye{});
    // A seat that may still be held is worth its ticket.
    if (admitted_ && status() == Status::connected) credentials.note_seat(nullptr, now);
    ending = std::move(why);
  }

  Status status() const {
    if (ending) return Status::ended;
    if (!heard_) return Status::connecting;
    return admitted_ && now - *heard_ < reconnecting_after ? Status::connected
                                                           : Status::reconnecting;
  }

  Timeline* timeline() { return room.view() != nullptr ? play.timeline() : nullptr; }

  const SessionOptions options;
  Credentials credentials;
  NetworkFigures figures;
  RoomTracker room{options.always_ready};
  Listings listings;
  Play play{options.first_serial, figures};
  Time now;
  std::optional<Ending> ending;
  std::string server_name;
  std::deque<std::string> notices;
  std::optional<protocol::Refusal> refusal;

 private:
  void dial() {
    link_.emplace(transmit_, addresses_, options.first_serial, now);
    admitted_ = false;
    request_.reset();
    newest_counter_ = 0;
  }

  void check_silence() {
    if (!link_) return;
    if (heard_) {
      if (now - *heard_ > lost_after)
        end({Kind::lost, {}, "The connection to the server was lost."});
    } else if (const auto version = link_->other_version();
               version && !link_->was_answered() && now - started_ > other_version_after) {
      end({Kind::other_version, {}, other_version_sentence(*version)});
    } else if (now - started_ >
               (link_->was_answered() || redialled_ ? never_admitted_after : no_answer_after)) {
      end({Kind::no_answer,
           {},
           no_answer_sentence(addresses_.empty() ? "that address"
                                                 : to_string(addresses_.front()))});
    }
    if (!ending && link_->is_open() && now - link_->last_heard() > redial_after) {
      redialled_ = true;
      dial();
    }
  }

  void on_handshake(const std::string& fingerprint) {
    const Credentials::Verdict verdict = credentials.judge(fingerprint);
    if (verdict.ending) return end(*verdict.ending);
    if (verdict.warning) add_notice(*verdict.warning);
    ask();
  }

  // One request at a time, repeated until it is answered.
  void ask() {
    if (!link_ || !link_->is_open() || ending) return;
    if (!request_) {
      auto question = admitted_ ? room.next_question() : credentials.login(room.destination());
      if (!question) question = listings.next_question();
      if (!question) return;
      request_ = protocol::Request{request_id_++, std::move(*question)};
    } else if (now - asked_ < request_interval) {
      return;
    }
    asked_ = now;
    link_->send(*request_);
  }

  void on_message(const protocol::Reply& reply, std::uint64_t counter) {
    if (!request_ || request_->id != reply.id) return;
    const protocol::Question question = std::move(request_->question);
    request_.reset();
    const bool moves = std::holds_alternative<protocol::Join>(question);
    // Snapshots that were sent before this are of the room that we have left.
    if (moves) newest_counter_ = std::max(newest_counter_, counter);

    if (!admitted_) {
      on_login_answer(reply.answer);
    } else if (const auto* refused = std::get_if<protocol::Refusal>(&reply.answer);
               refused != nullptr && is_fatal(question)) {
      on_message(*refused, counter);
    } else {
      if (refused != nullptr) on_refusal(question, *refused);
      has_had_room_ = has_had_room_ || moves;
      pass_on(question, reply.answer);
    }
    ask();
  }

  // Without its first room, or the facts of its present one, a session has nothing to go back to.
  bool is_fatal(const protocol::Question& question) const {
    if (std::holds_alternative<protocol::Join>(question)) {
      return (options.room && !has_had_room_) || room.view() != nullptr;
    }
    return std::holds_alternative<protocol::GetRoom>(question) ||
           std::holds_alternative<protocol::GetResults>(question);
  }

  void on_refusal(const protocol::Question& question, const protocol::Refusal& refused) {
    refusal = refused;
    if (std::holds_alternative<protocol::SetPaused>(question) && timeline() != nullptr)
      timeline()->hold_at(std::nullopt);
  }

  void pass_on(const protocol::Question& question, const protocol::Answer& answer) {
    listings.on_answer(question, answer);
    try {
      room.on_answer(question, answer);
    } catch (const InputError& error) {
      end({Kind::bad_maze, {}, std::string("The server's maze cannot be played: ") + error.what()});
    }
  }

  void on_login_answer(const protocol::Answer& answer) {
    const auto* welcome = std::get_if<protocol::Welcome>(&answer);
    if (welcome == nullptr) {
      const auto* refused = std::get_if<protocol::Refusal>(&answer);
      return on_message(refused != nullptr ? *refused : protocol::refusal_for({}), 0);
    }
    figures.reconnections += heard_ ? 1 : 0;
    admitted_ = true;
    heard_ = now;
    notice_seen_ = 0;
    server_name = welcome->server_name;
    same_rules_ = welcome->rules_revision == rules_revision;
    credentials.set_token(welcome->token);
    room.rejoin(welcome->room);
    play.on_new_connection();
    send_input();
  }

  void on_message(const protocol::Snapshot& snapshot, std::uint64_t counter) {
    if (!admitted_ || counter < newest_counter_) return;
    newest_counter_ = counter;
    heard_ = now;
    const RoomView* view = room.on_snapshot(snapshot) ? room.view() : nullptr;
    play.on_snapshot(snapshot, view, options.predict && same_rules_, now);
    if (view != nullptr || !room.destination()) {
      const bool seated = view != nullptr && view->seat != protocol::unseated;
      credentials.note_seat(seated ? &view->info.summary.name : nullptr, now);
    }
  }

  void on_message(const protocol::PathChallenge& challenge, std::uint64_t /*counter*/) {
    if (link_) link_->send(protocol::PathProof{challenge.nonce});
  }

  void on_message(const protocol::Notice& notice, std::uint64_t /*counter*/) {
    if (notice.number <= notice_seen_) return;
    notice_seen_ = notice.number;
    add_notice(notice.text);
  }

  void on_message(const protocol::Refusal& closing, std::uint64_t /*counter*/) {
    end({Kind::refused, closing.cause, closing.sentence});
  }

  void add_notice(const std::string& text) {
    if (notices.size() == most_notices) notices.pop_front();
    notices.push_back(text);
  }

  Transmit transmit_;
  std::vector<protocol::Address> addresses_;
  std::optional<Link> link_;
  Time started_;
  std::optional<Time> heard_;  // From a server that has admitted us.
  bool admitted_ = false;      // On the present link.
  bool redialled_ = false;
  bool has_had_room_ = false;
  bool same_rules_ = false;
  std::uint32_t request_id_;
  std::optional<protocol::Request> request_;
  Time asked_;
  std::uint64_t newest_counter_ = 0;
  std::uint32_t notice_seen_ = 0;
};

Session::Session(SessionOptions options, Keyring& keyring, Transmit transmit)
    : parts_(std::make_unique<Parts>(std::move(options), keyring, std::move(transmit))) {}

Session::~Session() = default;

void Session::connect(std::vector<protocol::Address> addresses, Time now) {
  parts_->now = now;
  parts_->connect(std::move(addresses));
  parts_->update();
}

void Session::receive(const protocol::Address& from, protocol::Bytes datagram, Time now) {
  parts_->now = now;
  parts_->receive(from, datagram);
}

void Session::update(Time now) {
  parts_->now = now;
  parts_->update();
}

void Session::end(Ending ending) { parts_->end(std::move(ending)); }
Status Session::status() const { return parts_->status(); }

const Ending& Session::ending() const {
  static const Ending none;
  return parts_->ending ? *parts_->ending : none;
}

const std::string& Session::server_name() const { return parts_->server_name; }
const std::string& Session::fingerprint() const { return parts_->credentials.fingerprint(); }
NetworkFigures Session::figures() const { return parts_->figures; }

std::optional<std::string> Session::take_notice() {
  if (parts_->notices.empty()) return std::nullopt;
  std::string notice = std::move(parts_->notices.front());
  parts_->notices.pop_front();
  return notice;
}

std::optional<protocol::Refusal> Session::take_refusal() {
  return std::exchange(parts_->refusal, std::nullopt);
}

void Session::join_room(RoomRequest room) {
  parts_->room.join(std::move(room));
  parts_->play.forget_game();
}

void Session::leave_room() {
  parts_->room.leave();
  parts_->play.forget_game();
}

void Session::want_seat(bool wanted) { parts_->room.want_seat(wanted); }
void Session::set_ready(bool ready) { parts_->room.set_ready(ready); }

void Session::set_paused(bool paused) {
  Timeline* timeline = parts_->timeline();
  if (timeline == nullptr) return;
  const std::uint32_t tick = timeline->present_tick() + 1;
  timeline->hold_at(paused ? std::optional(tick) : std::nullopt);
  parts_->room.set_paused({paused, tick});
}

void Session::refresh_rooms() { parts_->listings.refresh_rooms(); }
void Session::refresh_scores() { parts_->listings.refresh_scores(); }

const std::optional<std::vector<protocol::RoomSummary>>& Session::rooms() const {
  return parts_->listings.rooms();
}
const std::optional<std::vector<protocol::HighScore>>& Session::scores() const {
  return parts_->listings.scores();
}
const RoomView* Session::room() const { return parts_->room.view(); }

void Session::press(Direction direction) {
  if (const auto tick = present_tick()) press_at(direction, parts_->play.stamp_for(*tick));
}

void Session::press_at(Direction direction, std::uint32_t tick) {
  if (!present_tick()) return;
  parts_->play.press_at(direction, tick);
  parts_->send_input();
}

std::optional<std::uint32_t> Session::present_tick() const {
  const Timeline* timeline = parts_->timeline();
  if (timeline == nullptr || parts_->ending || room()->seat == protocol::unseated ||
      timeline->confirmed().phase == Phase::over) {
    return std::nullopt;
  }
  return timeline->present_tick();
}

bool Session::has_unconfirmed_turns() const { return parts_->play.has_unconfirmed_turns(); }

const GameState* Session::present_state() {
  Timeline* timeline = parts_->timeline();
  return timeline != nullptr ? &timeline->present_state() : nullptr;
}

const GameState* Session::confirmed_state() const {
  const Timeline* timeline = parts_->timeline();
  return timeline != nullptr ? &timeline->confirmed() : nullptr;
}

const Frame* Session::frame() {
  Timeline* timeline = parts_->timeline();
  return timeline != nullptr ? &timeline->frame(parts_->now) : nullptr;
}

void Session::on_snapshot(std::function<void(const GameState&)> observer) {
  parts_->play.observer = std::move(observer);
}

}  // namespace pacman::client
