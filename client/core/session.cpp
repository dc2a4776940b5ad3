#include "client/core/session.hpp"

#include <utility>
#include <variant>

#include <pacman/input_error.hpp>

#include "client/core/chat_feed.hpp"
#include "client/core/command_queue.hpp"
#include "client/core/connection.hpp"
#include "client/core/credentials.hpp"
#include "client/core/game_tracker.hpp"
#include "client/core/inbox.hpp"
#include "client/core/listings.hpp"
#include "client/core/pending_request.hpp"
#include "client/core/replay_fetcher.hpp"
#include "client/core/room_tracker.hpp"
#include "client/core/wait_timer.hpp"
#include "protocol/text.hpp"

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
constexpr int goodbye_copies = 3;

// The states of a session. Each of them can also lead to Ended.
//
//            connect              Welcome             silence
//     Idle ----------> LoggingIn ---------> LoggedIn ---------> Rejoining
//                                               ^------------------'
//                                                      Welcome
struct Idle {};
struct LoggingIn {
  WaitTimer timer;
  bool redialled = false;  // A server did answer, and then fell silent.
};
struct LoggedIn {
  Time heard;
  WaitTimer silence;
  std::uint32_t rules_revision = 0;
  std::uint32_t notice_seen = 0;
  std::uint64_t newest_counter = 0;  // Snapshots from before this are out of date.
};
struct Rejoining {
  WaitTimer silence;
};
struct Ended {
  Ending ending;
};
using State = std::variant<Idle, LoggingIn, LoggedIn, Rejoining, Ended>;

}  // namespace

class Session::Machine {
 public:
  Machine(SessionOptions options, Keyring& keyring, Transmit transmit)
      : options_(std::move(options)),
        credentials_(options_, keyring),
        transmit_(std::move(transmit)) {
    if (options_.room) room_.join(*options_.room);
  }

  void connect(std::vector<protocol::Address> addresses, Time now) {
    if (!is<Idle>()) return;
    now_ = now;
    addresses_ = std::move(addresses);
    state_ = LoggingIn{WaitTimer(now)};
    dial();
    update(now);
  }

  void receive(const protocol::Address& from, protocol::Bytes datagram, Time now) {
    now_ = now;
    if (!is_active()) return;
    const bool was_open = connection_->is_open();
    const auto received = connection_->receive(from, datagram, now);
    if (!was_open && connection_->is_open()) on_handshake();
    if (!received) return;
    figures_.bytes_received += datagram.size();
    std::visit([&](const auto& message) { this->on_message(message, received->counter); },
               received->message);
  }

  void update(Time now) {
    now_ = now;
    if (!is_active()) return;
    connection_->update(now);
    game_.advance(now, connection_->window());
    send_request();
    send_input();
    check_timeouts();
  }

  void end(Ending ending) {
    if (is<Ended>()) return;
    for (int copy = 0; connection_ && copy < goodbye_copies; ++copy)
      connection_->send(protocol::Goodbye{});
    // A seat that may still be held is worth its token.
    if (status() == Status::connected) credentials_.note_seat(nullptr, now_);
    state_ = Ended{std::move(ending)};
  }

  void on_request(const request::JoinRoom& join) {
    room_.join(join.room);
    forget_room();
  }
  void on_request(request::LeaveRoom) {
    room_.leave();
    forget_room();
    chat_ = {};
  }
  void on_request(request::WantSeat seat) { room_.want_seat(seat.wanted); }
  void on_request(request::SetReady ready) { room_.set_ready(ready.ready); }
  void on_request(request::SetPaused pause) {
    if (timeline() == nullptr) return;
    const std::uint32_t tick = timeline()->present_tick() + 1;
    timeline()->hold_at(pause.paused ? std::optional(tick) : std::nullopt);
    room_.set_paused({pause.paused, tick});
  }
  void on_request(request::ListRooms) { listings_.refresh_rooms(); }
  void on_request(request::ListScores) { listings_.refresh_scores(); }
  void on_request(const auto& command) { commands_.add(command); }

  std::optional<std::uint32_t> press(Direction direction, std::optional<std::uint32_t> tick) {
    const auto present = present_tick();
    if (!present) return std::nullopt;
    const std::uint32_t stamp = tick.value_or(game_.stamp_for(*present));
    game_.press_at(direction, stamp);
    send_input();
    return stamp;
  }

  SessionView view() {
    static const Ending none;
    const auto* ended = std::get_if<Ended>(&state_);
    return {.status = status(),
            .ending = ended != nullptr ? ended->ending : none,
            .server_name = server_name_,
            .fingerprint = credentials_.fingerprint(),
            .figures = figures_,
            .rooms = listings_.rooms(),
            .scores = listings_.scores(),
            .room = room_.view(),
            .confirmed = timeline() != nullptr ? &timeline()->confirmed() : nullptr,
            .present_tick = present_tick(),
            .has_unconfirmed_turns = game_.has_unconfirmed_turns(),
            .features = features_,
            .has_unanswered_commands = !commands_.is_empty(),
            .awaits_replay = replays_.is_fetching(),
            .expects_room = room_.destination().has_value(),
            .time_to_reconnect = status() == Status::reconnecting
                                     ? std::optional(time_to_reconnect_)
                                     : std::nullopt};
  }

  const GameState* present_state() {
    return timeline() != nullptr ? &timeline()->present_state() : nullptr;
  }
  CompanionTurns* companion_turns() {
    return timeline() != nullptr ? &timeline()->companion_turns() : nullptr;
  }
  const Frame* frame() { return timeline() != nullptr ? &timeline()->frame(now_) : nullptr; }

  std::optional<std::string> take_notice() { return notices_.take(); }
  std::optional<protocol::ChatLine> take_chat() { return chat_.take(); }
  std::optional<std::vector<std::uint8_t>> take_replay() { return replays_.take(); }
  std::optional<protocol::Refusal> take_refusal() { return std::exchange(refusal_, std::nullopt); }
  void observe(std::function<void(const GameState&)> observer) {
    game_.observer = std::move(observer);
  }

 private:
  template <typename Which>
  bool is() const {
    return std::holds_alternative<Which>(state_);
  }
  // In these states there is a connection.
  bool is_active() const { return !is<Idle>() && !is<Ended>(); }
  LoggedIn* logged_in() { return std::get_if<LoggedIn>(&state_); }

  Status status() const {
    if (is<Ended>()) return Status::ended;
    if (is<Idle>() || is<LoggingIn>()) return Status::connecting;
    const auto* in = std::get_if<LoggedIn>(&state_);
    return in != nullptr && now_ - in->heard < reconnecting_after ? Status::connected
                                                                  : Status::reconnecting;
  }

  Timeline* timeline() { return room_.view() != nullptr ? game_.timeline() : nullptr; }

  std::optional<std::uint32_t> present_tick() {
    if (timeline() == nullptr || is<Ended>() || room_.view()->seat == protocol::unseated ||
        timeline()->confirmed().phase == Phase::over) {
      return std::nullopt;
    }
    return timeline()->present_tick();
  }

  void forget_room() {
    game_.forget_game();
    commands_.clear();
  }

  void dial() {
    connection_ = std::make_unique<Connection>(transmit_, addresses_, options_.first_serial, now_);
    pending_.cancel();
  }

  void check_timeouts() {
    const bool dead = connection_->is_open() && now_ - connection_->last_heard() > redial_after;
    if (auto* logging_in = std::get_if<LoggingIn>(&state_)) {
      logging_in->redialled |= dead;
      check_login_time(*logging_in);
    } else if (LoggedIn* in = logged_in()) {
      check_silence(in->silence);
    } else if (auto* rejoining = std::get_if<Rejoining>(&state_)) {
      check_silence(rejoining->silence);
    }
    if (!dead || is<Ended>()) return;
    if (const LoggedIn* in = logged_in()) state_ = Rejoining{in->silence};
    dial();
  }

  void check_login_time(LoggingIn& state) {
    const protocol::Duration waited = state.timer.waited(now_);
    const bool answered = connection_->was_answered();
    const auto version = connection_->other_version();
    if (version && !answered && waited > other_version_after) {
      end({Kind::other_version, {}, other_version_sentence(*version)});
    } else if (waited > (answered || state.redialled ? never_admitted_after : no_answer_after)) {
      end({Kind::no_answer, {}, no_answer_sentence(addresses_)});
    }
  }

  void check_silence(WaitTimer& silence) {
    time_to_reconnect_ = lost_after - silence.waited(now_);
    if (time_to_reconnect_ < 0s) end({Kind::lost, {}, "The connection to the server was lost."});
  }

  std::optional<protocol::Question> next_question() {
    if (!is<LoggedIn>()) return credentials_.login(room_.destination());
    if (room_.has_arrived() && !commands_.is_empty()) return commands_.next_question();
    if (auto question = room_.next_question()) return question;
    if (auto question = chat_.next_question()) return question;
    if (auto question = listings_.next_question()) return question;
    return replays_.next_question();
  }

  void send_request() {
    if (!is_active() || !connection_->is_open()) return;
    if (pending_.is_empty()) {
      if (auto question = next_question()) pending_.begin(std::move(*question));
    }
    if (const protocol::Request* due = pending_.take_due(now_)) connection_->send(*due);
  }

  void send_input() {
    const LoggedIn* in = logged_in();
    auto input = in != nullptr ? game_.take_input(now_) : std::nullopt;
    if (!input) return;
    input->notice_seen = in->notice_seen;
    connection_->send(*input);
  }

  void on_handshake() {
    const Credentials::Verdict verdict = credentials_.judge(connection_->fingerprint());
    if (verdict.ending) return end(*verdict.ending);
    if (verdict.warning) notices_.add(*verdict.warning);
    send_request();
  }

  void on_message(const protocol::Reply& reply, std::uint64_t counter) {
    const auto question = pending_.take_answered(reply.id);
    if (!question) return;
    if (LoggedIn* in = logged_in()) {
      // Snapshots that were sent before this are of the room that we have left.
      if (std::holds_alternative<protocol::Join>(*question))
        in->newest_counter = std::max(in->newest_counter, counter);
      on_answer(*question, reply.answer);
    } else if (const auto* welcome = std::get_if<protocol::Welcome>(&reply.answer)) {
      on_welcome(*welcome);
    } else {
      const auto* refusal = std::get_if<protocol::Refusal>(&reply.answer);
      end_refused(refusal != nullptr ? *refusal : protocol::refusal_for({}));
    }
    send_request();
  }

  void on_welcome(const protocol::Welcome& welcome) {
    figures_.reconnections += is<Rejoining>() ? 1 : 0;
    state_ = LoggedIn{now_, WaitTimer(now_), welcome.rules_revision};
    server_name_ = welcome.server_name;
    features_ = welcome.features;
    credentials_.set_token(welcome.token);
    room_.rejoin(welcome.room);
    game_.on_new_connection();
    send_input();
  }

  void on_answer(const protocol::Question& question, const protocol::Answer& answer) {
    if (const auto* refusal = std::get_if<protocol::Refusal>(&answer)) {
      if (is_vital(question)) return end_refused(*refusal);
      refusal_ = *refusal;
      if (std::holds_alternative<protocol::SetPaused>(question) && timeline() != nullptr)
        timeline()->hold_at(std::nullopt);
      if (std::holds_alternative<protocol::Join>(question)) commands_.clear();
    } else {
      on_granted(question);
    }
    commands_.on_answer(question);
    chat_.on_answer(question, answer);
    replays_.on_answer(question, answer);
    has_had_room_ |= std::holds_alternative<protocol::Join>(question);
    listings_.on_answer(question, answer);
    try {
      room_.on_answer(question, answer);
    } catch (const InputError& error) {
      end({Kind::bad_maze, {}, std::string("The server's maze cannot be played: ") + error.what()});
    }
    if (options_.fetches_replays && room_.view() != nullptr) replays_.follow(*room_.view());
  }

  void on_granted(const protocol::Question& question) {
    if (const auto* rename = std::get_if<protocol::Rename>(&question)) {
      options_.name = protocol::clean_name(rename->name).value_or(options_.name);
    } else if (const auto* join = std::get_if<protocol::Join>(&question)) {
      if (!features_.evenings && (join->unlisted || join->game.options != GameOptions{}))
        notices_.add("This server is too old for options or unlisted rooms: anyone can enter.");
    }
  }

  // Without its first room, or the facts of its present one, a session has nothing to go back to.
  bool is_vital(const protocol::Question& question) const {
    if (std::holds_alternative<protocol::Join>(question)) {
      return (options_.room && !has_had_room_) || room_.view() != nullptr;
    }
    return std::holds_alternative<protocol::GetRoom>(question) ||
           std::holds_alternative<protocol::GetResults>(question);
  }

  void on_message(const protocol::Snapshot& snapshot, std::uint64_t counter) {
    LoggedIn* in = logged_in();
    if (in == nullptr || counter < in->newest_counter) return;
    in->newest_counter = counter;
    in->heard = now_;
    in->silence = WaitTimer(now_);
    const RoomView* room = room_.on_snapshot(snapshot) ? room_.view() : nullptr;
    if (room != nullptr) {
      warn_of_maze(*room);
      chat_.on_snapshot(snapshot, room->info.summary.name);
      if (options_.fetches_replays) replays_.follow(*room);
    }
    const Rules* rules =
        room != nullptr && options_.predict
            ? rules_at_revision(room->info.summary.rule_set, static_cast<int>(in->rules_revision))
            : nullptr;
    game_.on_snapshot(snapshot, room, rules, now_);
    if (room != nullptr || !room_.destination()) {
      const bool is_held = room != nullptr && (room->seat != protocol::unseated || room->is_ours());
      credentials_.note_seat(is_held ? &room->info.summary.name : nullptr, now_);
    }
  }

  void on_message(const protocol::PathChallenge& challenge, std::uint64_t /*counter*/) {
    connection_->send(protocol::PathProof{challenge.nonce});
  }

  // One that overtakes the Welcome is repeated by the server.
  void on_message(const protocol::Notice& notice, std::uint64_t /*counter*/) {
    LoggedIn* in = logged_in();
    if (in == nullptr || notice.number <= in->notice_seen) return;
    in->notice_seen = notice.number;
    notices_.add(notice.text);
  }

  void on_message(const protocol::Refusal& closing, std::uint64_t /*counter*/) {
    end_refused(closing);
  }

  void end_refused(const protocol::Refusal& refusal) {
    end({Kind::refused, refusal.cause, refusal.sentence});
  }

  void warn_of_maze(const RoomView& room) {
    if (room.info.summary.stage != protocol::Stage::playing) return;
    if (std::exchange(maze_warned_of_, room.info.maze_hash) == room.info.maze_hash) return;
    for (const std::string& warning : room.maze->warnings()) notices_.add(warning);
  }

  SessionOptions options_;
  Credentials credentials_;
  Transmit transmit_;
  std::vector<protocol::Address> addresses_;

  State state_;
  Time now_;
  std::unique_ptr<Connection> connection_;
  PendingRequest pending_{options_.first_serial};

  NetworkFigures figures_;
  RoomTracker room_{options_};
  GameTracker game_{options_.first_serial, figures_};
  CommandQueue commands_;
  ChatFeed chat_;
  ReplayFetcher replays_;
  Listings listings_;
  bool has_had_room_ = false;
  protocol::MazeHash maze_warned_of_{};
  std::string server_name_;
  protocol::ServerFeatures features_;
  protocol::Duration time_to_reconnect_{};
  Inbox<std::string, 16> notices_;
  std::optional<protocol::Refusal> refusal_;
};

Session::Session(SessionOptions options, Keyring& keyring, Transmit transmit)
    : machine_(std::make_unique<Machine>(std::move(options), keyring, std::move(transmit))) {}

Session::~Session() = default;

void Session::connect(std::vector<protocol::Address> addresses, Time now) {
  machine_->connect(std::move(addresses), now);
}

void Session::receive(const protocol::Address& from, protocol::Bytes datagram, Time now) {
  machine_->receive(from, datagram, now);
}

void Session::update(Time now) { machine_->update(now); }
void Session::end(Ending ending) { machine_->end(std::move(ending)); }

void Session::request(const Request& request) {
  std::visit([this](const auto& which) { machine_->on_request(which); }, request);
}

std::optional<std::uint32_t> Session::press(Direction direction,
                                            std::optional<std::uint32_t> tick) {
  return machine_->press(direction, tick);
}

SessionView Session::view() const { return machine_->view(); }
const GameState* Session::present_state() { return machine_->present_state(); }
const Frame* Session::frame() { return machine_->frame(); }
std::optional<std::string> Session::take_notice() { return machine_->take_notice(); }
CompanionTurns* Session::companion_turns() { return machine_->companion_turns(); }
std::optional<protocol::ChatLine> Session::take_chat() { return machine_->take_chat(); }
std::optional<std::vector<std::uint8_t>> Session::take_replay() { return machine_->take_replay(); }
std::optional<protocol::Refusal> Session::take_refusal() { return machine_->take_refusal(); }

void Session::observe_states(std::function<void(const GameState&)> observer) {
  machine_->observe(std::move(observer));
}

}  // namespace pacman::client
