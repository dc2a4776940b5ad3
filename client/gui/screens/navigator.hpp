#pragma once

// Which screen is up. Screens open over each other, and a session's screens follow its steps.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/gui/screens/screen.hpp"
#include "client/gui/session/bookmark.hpp"
#include "client/gui/session/score_desk.hpp"
#include "client/gui/session/visit.hpp"

namespace pacman::gui {

class Navigator {
 public:
  explicit Navigator(Context& context);
  ~Navigator() { note_bookmark(std::nullopt); }

  Screen& screen() const { return *open_.back(); }
  template <typename Next, typename... Arguments>
  void open(Arguments&&... arguments) {
    open_.push_back(std::make_unique<Next>(context_, std::forward<Arguments>(arguments)...));
  }
  // A row that opens that screen.
  template <typename Next>
  Item row_to(std::string id, Sentence label) {
    return button(std::move(id), std::move(label), [this] { open<Next>(); });
  }
  void close() { close_down_to(open_.size() - 1); }
  // Closes whatever lies over the lobby, the game or the results.
  void close_to_room() { close_down_to(screens_below_session_ + 1); }
  void quit() { quitting_ = true; }
  bool quitting() const { return quitting_; }

  // A session's screens lie over the one that began it, and `leave` goes back there.
  // `follow` first asks for a name, if there is none yet and the link leads to a seat.
  void follow(const protocol::Link& link);
  void join(const protocol::Link& link, std::optional<client::RoomRequest> room);
  bool can_rejoin() const { return crashed_bookmark_.has_value(); }
  void rejoin();
  void host(const protocol::GamePlan& game, const std::string& password);
  void host_last_room(const protocol::GamePlan& game, const std::string& password);
  // A lobby that is closed to the network.
  void gather(const protocol::GamePlan& game);
  // A lone game, which starts at once. It is played on the server whose front door this is, or on
  // the page's own if it counts for high scores. Failing that, it is played here.
  void play(const protocol::GamePlan& game, std::optional<Pacer> pacer = std::nullopt);
  // Whether `play` would cost nobody their place in a room.
  bool is_free_to_play() const;
  // The lone game that was left unfinished. `game` is what its server would play by default.
  bool can_continue() const;
  void continue_game(const protocol::GamePlan& game);
  void leave();

  // Asks for a name first, if there is none yet, and tells the server.
  void with_name(const std::function<void()>& then);

  // As ScoreDesk::server.
  client::Session* score_server();
  // Unix seconds: by that server's clock, once it has told it.
  std::int64_t present_time();

  // The rest is for the frame loop.
  void begin_frame();
  // Puts up the screen for the step that the session has come to, if that has changed.
  void follow_session();
  // What moved through the menus last is what the first person plays with.
  void note_in_hand(Device device) { in_hand_ = device; }

 private:
  void close_down_to(std::size_t count);
  std::vector<std::string> usual_names() const;
  void begin_session(Destination destination, client::SessionOptions options,
                     std::vector<std::string> names);
  void begin_own_session(HostOptions host);
  client::SessionOptions for_server(const protocol::Link& link,
                                    client::SessionOptions options) const;
  std::unique_ptr<client::Session> dial_home();
  bool is_on_public_server() const;
  bool play_on_server(const protocol::GamePlan& game, protocol::Pick pick);
  void play_here(const protocol::GamePlan& game);
  void fall_back_if_turned_away();
  void note_game_on_server(const std::optional<protocol::Link>& server);
  void note_bookmark(const std::optional<Bookmark>& bookmark);

  Context& context_;
  std::vector<std::unique_ptr<Screen>> open_;
  // A screen closes itself, so it is destroyed only in the next frame.
  std::vector<std::unique_ptr<Screen>> closed_;
  std::size_t screens_below_session_ = 0;
  std::optional<Visit::Step> step_shown_;
  std::optional<Bookmark> crashed_bookmark_;
  std::optional<Bookmark> noted_bookmark_;
  Device in_hand_;
  // Where lone games count: the page's server, or that of a link to a daily challenge or a score.
  std::optional<protocol::Link> home_;
  ScoreDesk desk_{[this] { return dial_home(); }};
  struct Attempt {
    protocol::GamePlan game;
    bool continues = false;
    protocol::Time until;
  };
  std::optional<Attempt> attempt_;  // To play there.
  bool has_game_here_;
  std::optional<protocol::Link> server_with_game_;
  bool has_gone_on_air_ = false;
  bool greeted_ = false;
  bool has_hosted_ = false;
  bool quitting_ = false;
};

}  // namespace pacman::gui
