#pragma once

#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/screen.hpp"
#include "protocol/messages.hpp"

namespace pacman::gui {

// A server's front door: its rooms and live games, to play in or to watch. It also opens over a
// room, to change to another.
class RoomsScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "rooms"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void back() override;
  bool is_front_door() const;
  void enter(client::RoomRequest room);
  std::vector<Item> ways_in();
  Item room_row(const protocol::RoomSummary& room);

  bool watching_ = false;
  double next_refresh_ = 0;
  bool listed_ = false;
};

// Whoever makes a room owns it.
class NewRoomScreen : public MenuScreen {
 public:
  explicit NewRoomScreen(Context& context);

  std::string_view name() const override { return "new_room"; }
  bool outlasts_room() const override { return true; }
  void update() override;

 private:
  Page page() const override { return GamePicker::page(tr("New room")); }
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }
  std::string usual_name() const;
  void create();

  GamePicker picker_;
  std::string room_;
  std::optional<std::string> asked_for_;
  bool unlisted_ = false;
};

}  // namespace pacman::gui
