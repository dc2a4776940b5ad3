#pragma once

// Keeps a room's members up to date. It is shown the room as it stands, finds what has changed, and
// encodes that once. A member whose channel is busy skips to the newest when it is free.

#include <list>
#include <map>
#include <memory>

#include "server/core/client.hpp"
#include "server/core/feed.hpp"

namespace pacman::server {

class Publisher {
 public:
  explicit Publisher(const Feed& chat) : chat_(chat) {}

  void subscribe(const Client& client);
  void unsubscribe(const Client& client);
  // The client is back on a new connection, and may have nothing but those lines of chat.
  void resubscribe(const Client& client, std::uint32_t last_chat_line);

  // `plan` has the maze that is now shown.
  void set_game(const protocol::GamePlan& plan, int rules_revision, bool ranked);
  void set_results(const protocol::Results& results);
  // The bytes must last until the next sending.
  void set_recording(std::uint32_t game_id, protocol::Bytes bytes);
  void set_wants_recording(const Client& client, bool wanted);
  // Returns whether it has changed.
  bool set_info(const protocol::RoomInfo& info);

  void send_to(const Client& client);
  void send_to_all();

 private:
  struct Messages {
    protocol::SharedBytes game;
    protocol::SharedBytes results;
    std::shared_ptr<const protocol::RoomInfo> info;
    bool operator==(const Messages&) const = default;
  };
  struct RecordingMark {
    std::uint32_t game_id = 0;
    std::size_t size = 0;

    bool operator==(const RecordingMark&) const = default;
  };
  struct Subscriber {
    const Client* client = nullptr;
    Feed::Cursor chat;
    Messages sent;
    std::optional<RecordingMark> recording;  // How much it has been sent, if it wants that.
  };

  Subscriber& find(const Client& client);
  void send(Subscriber& subscriber);
  void send_recording(RecordingMark& sent, Connection& connection);

  const Feed& chat_;
  std::list<Subscriber> subscribers_;
  protocol::GamePlan plan_;
  int rules_revision_ = 0;
  protocol::Results results_;
  // What leads to the newest RoomInfo from each that a member was last sent, or from none.
  std::map<std::shared_ptr<const protocol::RoomInfo>, protocol::SharedBytes> changes_;
  Messages newest_;
  RecordingMark recording_end_;
  protocol::Bytes recording_;
};

}  // namespace pacman::server
