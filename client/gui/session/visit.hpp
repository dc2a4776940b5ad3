#pragma once

// This window's stay on one server: it starts the server if it is ours, connects the people here,
// tries again when they say so, and hands the game to its view.

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/party.hpp"
#include "client/gui/input/sofa.hpp"
#include "client/gui/platform/platform.hpp"
#include "client/gui/session/chat_log.hpp"
#include "client/gui/session/following.hpp"
#include "client/gui/view/game_view.hpp"
#include "client/gui/watch/pacer.hpp"

namespace pacman::gui {

// The shortest way to type an address: with no port, if it is the usual one.
std::string as_typed(const protocol::HostAndPort& address);

// Somebody else's server, or one of our own that has to be started first.
using Destination = std::variant<protocol::Link, HostOptions>;

class Visit {
 public:
  // Each has a screen of its own.
  enum class Step : std::uint8_t {
    connecting,
    password,
    key_changed,
    failed,
    room_closed,
    rooms,
    lobby,
    game,
    results
  };

  Visit(const Platform& platform, Destination destination, client::SessionOptions options,
        std::vector<std::string> names, Device in_hand);
  // Our own server stores its room with us in it, to be resumed. Any other is told that we left.
  ~Visit();
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

  // The first game begins as soon as everyone at this window is in the room.
  void skip_lobby() {
    skips_lobby_ = true;
    asked_to_start_ = false;
  }
  // It is shown in any game that is the same as its own.
  std::optional<Pacer>& pacer() { return pacer_; }
  // Takes in what the server has sent. `now` is in seconds.
  void update(double now);
  // Hands the present moment to the view. Call it after the frame's key presses. With no `mixer`
  // it is silent.
  void present(Mixer* mixer, double now, bool by_touch);
  // Each match that somebody here plays gets a part of `area`. The rest is as in GameView.
  void draw_games(Canvas& canvas, Rect area, const Look& look, const std::optional<Banner>& banner,
                  const std::vector<Rect>& buttons = {});
  Step step() const;

  // Connects again, after a failure.
  void retry();
  void retry_with_password(const std::string& password);
  void retry_trusting_new_key();
  void retry_for_other_rooms();
  void retry_as(const std::string& name);
  void enter_room(client::RoomRequest room);
  void request(const protocol::Request& request) { party().request(request); }
  // Sends the chat's draft. If that is refused, it is the draft again.
  void say_draft();

  // Each once: a sentence to show, and a line that is new in the chat.
  std::optional<Sentence> take_toast();
  std::optional<Sentence> take_announcement(double now);
  std::optional<protocol::ChatLine> take_chat();

  // Null if the server is our own.
  const protocol::Link* followed_link() const { return std::get_if<protocol::Link>(&destination_); }
  // Null unless it is.
  LocalServer* local_server() const { return local_server_.get(); }
  // Nobody beyond this window can reach the room.
  bool alone() const;
  bool solo() const { return alone() && sofa_.size() == 1; }
  // It began with no room, on a server that has a front door.
  bool came_by_front_door() const;
  // Whether anybody from elsewhere is in the room.
  bool has_guests() const;
  // On our own server, as of a moment ago.
  int people_in_other_rooms() const;

  // True at `password`, `key_changed` and `failed`, and the sentence that says why.
  bool has_failed() const;
  Sentence failure() const;
  bool reconnecting() const { return status() == client::Status::reconnecting; }
  // Why our own server cannot keep scores or games. Empty if it can.
  const Sentence& storage_problem() const { return storage_problem_; }

  // The first person's. Null if it could not even start.
  client::Session* session() const;
  // Null between rooms, and once the session has ended.
  const client::RoomView* room() const;
  // The people here, and what each holds. There is a party whenever there is a session.
  client::Party& party() const { return *party_; }
  Sofa& sofa() { return sofa_; }
  void add_person(const std::string& name, Device device);
  void remove_person(std::size_t person);
  ChatLog& chat() { return chat_; }
  Following& following() { return following_; }
  // As LiveRecording::of_game, for the room's round. It is sent for as long as this is called on
  // each frame.
  std::optional<std::shared_ptr<const protocol::RoundReplay>> live_recording();
  GameView& game_view() { return views_.front().view; }
  // The room's people as they were last seen, which outlasts the session.
  std::vector<protocol::Person> tally() const;
  // The file of the last game that was seen here. Empty until it has come.
  const std::vector<std::uint8_t>& last_replay() const { return last_replay_; }

 private:
  client::Status status() const;
  client::Endpoint dial();
  client::SessionOptions options_to_retry() const;
  void connect(client::SessionOptions options);
  void skip_list_of_one();
  void follow_room(const client::RoomView& here);
  void follow_own_server(double now);
  void collect_chat(double now);
  void collect_replay();

  Platform platform_;
  Destination destination_;
  // What it was begun with, until there is a party to ask.
  client::SessionOptions first_options_;
  std::vector<std::string> first_names_;
  Sentence failure_to_start_;
  std::unique_ptr<LocalServer> local_server_;
  // After the server, so that they say goodbye while there is still somebody to hear.
  std::unique_ptr<client::Party> party_;
  Sofa sofa_;

  bool awaiting_list_ = false;
  double next_list_ = 0;
  bool skips_lobby_ = false;
  bool asked_to_start_ = false;
  Sentence toast_;
  Sentence storage_problem_;

  std::string room_name_;
  ChatLog chat_;
  Following following_;
  std::optional<Pacer> pacer_;
  int frames_since_recording_was_wanted_ = ticks_per_second;
  std::string unanswered_line_;
  std::deque<protocol::ChatLine> unread_;
  std::vector<std::uint8_t> last_replay_;
  bool has_played_ = false;  // Since the last replay came.

  struct View {
    GameView view;
    std::pair<std::uint32_t, int> game;  // Its id and its match.
  };
  std::vector<View> views_{1};
};

}  // namespace pacman::gui
