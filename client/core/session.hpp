#pragma once

// A player's whole stay on one server, over as many connections as it takes: the same for the
// window, the terminal and the tests. It has no socket and no clock of its own.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/credentials.hpp"
#include "client/core/dialler.hpp"
#include "client/core/frame.hpp"
#include "client/core/game_tracker.hpp"
#include "client/core/inbox.hpp"
#include "client/core/live_recording.hpp"
#include "client/core/request_queue.hpp"
#include "client/core/room_tracker.hpp"

namespace pacman::client {

class Session {
 public:
  Session(SessionOptions options, Endpoint server);
  // Says goodbye.
  ~Session();

  // Takes in what has arrived, and sends what is due. Call it each frame, before the key presses.
  void update(protocol::Time now);
  // Sleeps until a datagram arrives or the time is up.
  void wait(protocol::Duration at_most) { dialler_.wait(at_most); }
  // Gives up the seat and says goodbye.
  void end() { dialler_.end({}); }
  // Ends too, but the seat is held for the next session, as after a reload.
  void suspend() { dialler_.end({}, /*keeps_place=*/true); }

  // These may be asked at any time. They are carried out in order, and outlast a lost connection.
  void join(const RoomRequest& room);
  void request(protocol::Request request);
  // Sends a turn, which shows after the room's input delay, if it has one. It is for the present
  // tick, unless a script names one that has passed since the last update.
  // Returns the tick that it is for, unless this client cannot steer now.
  std::optional<std::uint32_t> press(Direction direction,
                                     std::optional<std::uint32_t> tick = std::nullopt);

  SessionView view() const;
  // Null between rooms, and on the way to another.
  const RoomView* room() const { return requests_.is_moving() ? nullptr : room_.view(); }
  // The last that the server accepted.
  const std::string& name() const { return options_.name; }
  // For a new session that is to carry on where this one is, or was going.
  SessionOptions options_to_resume() const;
  const BestScore& best_score() const { return game_.best_score(); }
  // These three are null with no game. The last one stays through the results.
  // The state at the present tick, or the newest snapshot when not predicting.
  const GameState* present_state();
  // What to draw as of the last update.
  const Frame* frame();
  // The turns of others at this window, to predict with.
  CompanionTurns* companion_turns();

  LiveRecording& recording() { return recording_; }

  // What the server announces, and our own warnings, each once.
  std::optional<Sentence> take_announcement() { return announcements_.take(); }
  std::optional<Sentence> take_notice() { return notices_.take(); }
  // What is said and what happens in the room from our joining on, each line once.
  std::optional<protocol::ChatLine> take_chat() { return chat_.take(); }
  // Whether it was said before this session began.
  bool is_old(const protocol::ChatLine& line) const { return line.number <= old_chat_lines_; }
  // With `fetches_replays`: the bytes of a replay file, each once.
  std::optional<std::vector<std::uint8_t>> take_replay() { return replays_.take(); }
  std::optional<protocol::ReplayFile> take_score_replay() { return score_replays_.take(); }
  // Unix seconds, by the server's clock. It means nothing before the first login.
  std::int64_t server_time() const {
    return server_.time + (now_ - welcomed_) / std::chrono::seconds(1);
  }
  // A request that was turned down while the session goes on, such as one for a new room.
  std::optional<protocol::Cause> take_refusal() { return std::exchange(refusal_, std::nullopt); }
  // Called with each snapshot that is newer than the one before.
  void observe_states(std::function<void(const GameState&)> observer) {
    game_.observer = std::move(observer);
  }

 private:
  using Purpose = RequestQueue::Purpose;

  const Timeline* timeline() const { return room() != nullptr ? game_.timeline() : nullptr; }
  Timeline* timeline() { return room() != nullptr ? game_.timeline() : nullptr; }
  std::optional<RoomRequest> wanted_room() const;
  std::optional<std::uint32_t> present_tick() const;
  Sentence describe_silence() const;
  protocol::Join join_for(const RoomRequest& room) const;

  void on_handshake();
  void on_snapshot(const protocol::Snapshot& snapshot);
  void on_message(const protocol::ServerMessage& message);
  void on_welcome(const protocol::Welcome& welcome);
  void on_room_info(const protocol::RoomInfo& info);
  void on_room_closed(const protocol::RoomClosed& closed);
  void on_reply(std::optional<protocol::Cause> refusal);
  void on_granted(const protocol::Request& request);
  void send_requests();
  void send_input();

  SessionOptions options_;  // Its `room` is the one that was last asked for.
  Credentials credentials_;
  Dialler dialler_;
  protocol::Time now_;
  NetworkFigures figures_;
  protocol::Welcome server_;
  protocol::Time welcomed_;

  RequestQueue requests_;
  RoomTracker room_;
  GameTracker game_{options_.first_serial, figures_};
  std::optional<std::uint32_t> game_seen_;  // Running, so that we want its replay.
  std::shared_ptr<const Maze> maze_warned_of_;
  std::uint32_t last_chat_line_ = 0;
  std::uint32_t old_chat_lines_ = 0;
  std::uint32_t last_announcement_ = 0;

  std::optional<std::vector<protocol::RoomSummary>> rooms_;
  int people_in_rooms_ = 0;
  std::optional<std::vector<protocol::HighScore>> scores_;
  std::optional<protocol::ScoreTable> table_;
  std::optional<protocol::RoomClosed> closed_room_;
  LiveRecording recording_;
  Inbox<Sentence, 16> announcements_;
  Inbox<Sentence, 16> notices_;
  Inbox<protocol::ChatLine, 64> chat_;
  Inbox<std::vector<std::uint8_t>, 2> replays_;
  Inbox<protocol::ReplayFile, 2> score_replays_;
  std::optional<protocol::Cause> refusal_;
};

}  // namespace pacman::client
