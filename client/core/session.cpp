#include "client/core/session.hpp"

#include <utility>
#include <variant>

#include <pacman/input_error.hpp>

#include "protocol/sentences.hpp"
#include "protocol/text.hpp"

namespace pacman::client {

using protocol::Time;

Session::Session(SessionOptions options, Endpoint server)
    : options_(std::move(options)),
      credentials_(options_, std::move(server.keyring)),
      dialler_(std::move(server.host), std::move(server.transport), options_,
               {.on_handshake = [this] { on_handshake(); },
                .on_snapshot = [this](const auto& snapshot) { on_snapshot(snapshot); },
                .on_message = [this](const auto& message) { on_message(message); }}) {
  if (options_.room) requests_.add(join_for(*options_.room), Purpose::first_room);
}

Session::~Session() {
  try {
    end();
  } catch (...) {
    // Without the goodbye, the server notices the silence instead.
  }
}

void Session::update(Time now) {
  now_ = now;
  figures_.bytes_received += dialler_.receive(now);
  if (!dialler_.is_active()) return;
  game_.advance(now, dialler_.window());
  if (const auto want = room() != nullptr ? recording_.take_request() : std::nullopt)
    request(*want);
  send_requests();
  send_input();
  dialler_.update(now);
}

// What the user asks.

protocol::Join Session::join_for(const RoomRequest& room) const {
  return {.room = protocol::printable(room.name, protocol::max_chat_length),
          .spectate = room.spectate,
          .ready = options_.always_ready || room.pick == protocol::Pick::quick,
          .can_own = options_.can_own && !(room.quietly && room.spectate),
          .game = protocol::encode_game({room.game, room.maze}),
          .own = room.own,
          .unlisted = room.unlisted,
          .reopens = room.reopens,
          .must_exist = room.must_exist,
          .pick = room.pick,
          .quietly = room.quietly};
}

void Session::join(const RoomRequest& room) {
  options_.room = room;
  closed_room_.reset();
  requests_.add(join_for(room), Purpose::move);
  game_.forget_game();
}

void Session::request(protocol::Request request) {
  Purpose purpose = Purpose::command;
  if (std::holds_alternative<protocol::LeaveRoom>(request)) {
    options_.room.reset();
    purpose = Purpose::move;
  } else if (const auto* seat = std::get_if<protocol::WantSeat>(&request)) {
    room_.set_wants_seat(seat->wanted);
  } else if (auto* pause = std::get_if<protocol::SetPaused>(&request)) {
    if (timeline() == nullptr) return;
    pause->tick = timeline()->present_tick() + 1;
    timeline()->hold_at(pause->paused ? std::optional(pause->tick) : std::nullopt);
  } else if (auto* say = std::get_if<protocol::Say>(&request)) {
    // The server judges this text and the next. They are cut here only so that they fit a request.
    say->text = protocol::printable(protocol::one_line(say->text), protocol::max_chat_length);
  } else if (auto* rename = std::get_if<protocol::Rename>(&request)) {
    rename->name = protocol::printable(rename->name, protocol::max_chat_length);
  }
  requests_.add(std::move(request), purpose);
}

std::optional<std::uint32_t> Session::press(Direction direction,
                                            std::optional<std::uint32_t> tick) {
  const auto present = present_tick();
  if (!present) return std::nullopt;
  const std::uint32_t stamp = tick.value_or(game_.stamp_for(*present));
  game_.press_at(direction, stamp);
  send_input();
  return stamp;
}

void Session::send_requests() {
  if (!dialler_.is_logged_in()) return;
  while (const protocol::Request* next = requests_.take_unsent()) dialler_.send_request(*next);
}

void Session::send_input() {
  if (!dialler_.is_logged_in()) return;
  if (const auto input = game_.take_input(now_)) dialler_.send_input(*input);
}

// How things stand.

SessionView Session::view() const {
  return {.status = dialler_.status(),
          .ending = dialler_.ending(),
          .server = server_,
          .fingerprint = credentials_.fingerprint(),
          .figures = figures_,
          .rooms = rooms_,
          .scores = scores_,
          .table = table_,
          .people_in_rooms = people_in_rooms_,
          .room = room(),
          .confirmed = timeline() != nullptr ? &timeline()->confirmed() : nullptr,
          .present_tick = present_tick(),
          .has_unconfirmed_turns = game_.has_unconfirmed_turns(),
          .awaits_reply = !requests_.empty(),
          .awaits_replay = requests_.has<protocol::GetReplay>(),
          .expects_room = requests_.is_moving() ? options_.room.has_value() : room() != nullptr,
          .silence = describe_silence(),
          .closed_room = closed_room_};
}

Sentence Session::describe_silence() const {
  if (dialler_.status() != Status::reconnecting) return {};
  if (dialler_.server_has_stopped())
    return tr("The server has stopped. The game goes on when it is back.");
  const auto held =
      std::chrono::ceil<std::chrono::seconds>(protocol::seat_hold - dialler_.silence());
  if (room() == nullptr || !room()->own_match || held.count() <= 0)
    return tr("The server does not answer. Still trying.");
  return tr("Your seat is held for {seconds} s.", held.count());
}

std::optional<RoomRequest> Session::wanted_room() const {
  return requests_.is_moving() ? options_.room : room_.way_back();
}

SessionOptions Session::options_to_resume() const {
  SessionOptions options = options_;
  options.room = wanted_room();
  return options;
}

std::optional<std::uint32_t> Session::present_tick() const {
  if (timeline() == nullptr || !dialler_.is_active() || room()->seat == protocol::unseated ||
      timeline()->confirmed().phase == Phase::over) {
    return std::nullopt;
  }
  return timeline()->present_tick();
}

const GameState* Session::present_state() {
  return timeline() != nullptr ? &timeline()->present_state() : nullptr;
}

const Frame* Session::frame() { return timeline() != nullptr ? &timeline()->frame(now_) : nullptr; }

CompanionTurns* Session::companion_turns() {
  return timeline() != nullptr ? &timeline()->companion_turns() : nullptr;
}

// What the server says.

void Session::on_handshake() {
  const Credentials::Verdict verdict = credentials_.judge(dialler_.fingerprint());
  if (verdict.ending) return dialler_.end(*verdict.ending);
  if (verdict.warning) notices_.add(*verdict.warning);
  protocol::Login login = credentials_.login();
  if (const auto wanted = wanted_room(); wanted && wanted->pick == protocol::Pick::named) {
    login.has_room = true;
    login.room = join_for(*wanted).room;
  }
  login.was = server_.you;
  login.only_asks = options_.only_asks;
  login.last_chat_line = last_chat_line_;
  login.last_announcement = last_announcement_;
  dialler_.send_request(login);
}

void Session::on_snapshot(const protocol::Snapshot& snapshot) {
  const RoomView* here = room_.take(snapshot) ? room() : nullptr;
  if (here != nullptr) game_.follow(*here);
  // A maze of one's own plays on through a longer one, and a watcher is sent little.
  const bool is_leisurely =
      snapshot.leaderboard || (snapshot.has_game() && snapshot.seat == protocol::unseated);
  dialler_.expect_silences(std::chrono::milliseconds(is_leisurely ? 1500 : 0));
  game_.on_snapshot(snapshot, here, options_.predict, now_);
}

void Session::on_message(const protocol::ServerMessage& message) {
  if (const auto* reply = std::get_if<protocol::Reply>(&message)) {
    on_reply(reply->refusal);
  } else if (const auto* welcome = std::get_if<protocol::Welcome>(&message)) {
    on_welcome(*welcome);
  } else if (const auto* game = std::get_if<protocol::RoomGame>(&message)) {
    try {
      room_.take(*game);
    } catch (const InputError& error) {
      dialler_.end({Ending::Kind::unreadable,
                    tr("The server's game cannot be played: {cause}", error.sentence())});
    }
  } else if (const auto* results = std::get_if<protocol::Results>(&message)) {
    room_.take(*results);
  } else if (const auto* info = std::get_if<protocol::RoomInfo>(&message)) {
    on_room_info(*info);
  } else if (const auto* line = std::get_if<protocol::ChatLine>(&message)) {
    last_chat_line_ = line->number;
    chat_.add(*line);
  } else if (const auto* announcement = std::get_if<protocol::Announcement>(&message)) {
    last_announcement_ = announcement->number;
    announcements_.add(protocol::sentence_of(*announcement));
  } else if (const auto* rooms = std::get_if<protocol::RoomList>(&message)) {
    rooms_ = rooms->rooms;
    people_in_rooms_ = rooms->people;
  } else if (const auto* scores = std::get_if<protocol::ScoreList>(&message)) {
    scores_ = scores->scores;
  } else if (const auto* replay = std::get_if<protocol::ReplayFile>(&message)) {
    replay->score != 0 ? score_replays_.add(*replay) : replays_.add(replay->bytes);
  } else if (const auto* table = std::get_if<protocol::ScoreTable>(&message)) {
    table_ = *table;
  } else if (const auto* part = std::get_if<protocol::RecordingPart>(&message)) {
    recording_.take(*part);
  } else if (const auto* closed = std::get_if<protocol::RoomClosed>(&message)) {
    on_room_closed(*closed);
  }
}

void Session::on_welcome(const protocol::Welcome& welcome) {
  if (dialler_.is_logged_in()) return;
  const bool is_first = dialler_.status() == Status::connecting;
  figures_.reconnections += is_first ? 0 : 1;
  old_chat_lines_ = is_first ? welcome.old_chat_lines : 0;
  if (is_first && credentials_.will_be_forgotten())
    notices_.add(tr("Nothing can be stored here, so you will be a new player next time."));
  dialler_.note_login();
  server_ = welcome;
  server_.time = std::clamp<std::int64_t>(welcome.time, 0, INT64_MAX / 2);
  welcomed_ = now_;
  game_.on_new_connection();
  recording_.note_forgotten();

  const RoomView* was_in = room_.view();
  const bool was_put_out = was_in != nullptr && was_in->info.name != welcome.room;
  if (was_put_out && was_in->own_match && !was_in->info.is_lone)
    notices_.add(tr("You were away for too long to keep your seat."));
  const auto way_back = was_put_out ? room_.way_back() : std::nullopt;
  requests_.restart(welcome.obeyed, way_back ? std::optional(join_for(*way_back)) : std::nullopt);
  // If the move is refused, we are where the server has us.
  if (requests_.is_moving() && was_put_out) room_.forget_room();
  if (!requests_.is_moving() && was_in == nullptr && !welcome.room.empty()) join({welcome.room});
}

void Session::on_room_closed(const protocol::RoomClosed& closed) {
  closed_room_ = closed;
  if (!requests_.is_moving()) return dialler_.end(refused(protocol::Cause::evening_over));
  if (room_.view() != nullptr && room_.view()->info.name == closed.name) room_.forget_room();
}

void Session::on_room_info(const protocol::RoomInfo& info) {
  if (room_.take(info, server_.you)) {
    chat_ = {};
    last_chat_line_ = 0;
    recording_.note_forgotten();
    if (info.name != server_.room) old_chat_lines_ = 0;
  }
  const RoomView* here = room_.view();
  if (here == nullptr) return;
  game_.follow(*here);

  if (info.stage == protocol::Stage::playing) {
    const bool is_new = std::exchange(maze_warned_of_, here->maze) != here->maze;
    if (is_new && !here->maze->warning().empty()) notices_.add(here->maze->warning());
  } else if (options_.always_ready && !requests_.has<protocol::SetReady>()) {
    const protocol::Player* own = here->player(here->you);
    if (own != nullptr && !own->ready) request(protocol::SetReady{});
  }
  if (options_.fetches_replays && game_seen_ && info.replay_game == game_seen_)
    request(protocol::GetReplay{.game_id = *std::exchange(game_seen_, std::nullopt)});
  if (info.stage == protocol::Stage::playing) game_seen_ = info.game_id;
}

void Session::on_reply(std::optional<protocol::Cause> refusal) {
  if (!dialler_.is_logged_in()) return dialler_.end(refused(refusal.value_or(protocol::Cause{})));
  const RequestQueue::Entry* entry = requests_.awaited();
  if (entry == nullptr) return;
  if (!refusal) {
    on_granted(entry->request);
  } else if (entry->purpose == Purpose::first_room || entry->purpose == Purpose::same_room) {
    return dialler_.end(refused(*refusal));
  } else {
    refusal_ = refusal;
    if (std::holds_alternative<protocol::SetPaused>(entry->request) && timeline() != nullptr)
      timeline()->hold_at(std::nullopt);
  }
  requests_.pop_answered();
}

void Session::on_granted(const protocol::Request& request) {
  if (const auto* join = std::get_if<protocol::Join>(&request)) {
    room_.set_wants_seat(!join->spectate);
    if (join->pick >= protocol::Pick::lone) server_.has_kept_game = false;
    closed_room_.reset();
  } else if (const auto* seat = std::get_if<protocol::WantSeat>(&request)) {
    room_.set_wants_seat(seat->wanted);
  } else if (const auto* rename = std::get_if<protocol::Rename>(&request)) {
    options_.name = protocol::clean_name(rename->name).value_or(options_.name);
  } else if (std::holds_alternative<protocol::LeaveRoom>(request)) {
    if (const RoomView* left = room_.view(); left != nullptr && left->info.is_lone)
      server_.has_kept_game = left->info.stage == protocol::Stage::playing;
    room_.forget_room();
    game_.forget_game();
    chat_ = {};
  }
}

}  // namespace pacman::client
