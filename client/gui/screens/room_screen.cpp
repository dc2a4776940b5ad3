#include "client/gui/screens/room_screen.hpp"

#include "client/gui/screens/change_game.hpp"
#include "client/gui/screens/chat.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/invite.hpp"
#include "client/gui/screens/people.hpp"
#include "client/gui/screens/replay.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/roster.hpp"
#include "client/gui/screens/scores.hpp"
#include "client/gui/screens/settings.hpp"

namespace pacman::gui {
namespace {

Item invite_row(Context& context) {
  return button("Invite friends", [&context] { context.open<InviteScreen>(); });
}

}  // namespace

void RoomScreen::update() {
  const std::vector<std::uint8_t>& replay = context_.controller()->last_replay();
  if (!replay.empty() && std::exchange(wants_replay_, false)) open_replay(context_, replay);
  MenuScreen::update();
}

void RoomScreen::handle(const Input& input) {
  if (welcome(input)) return;
  if (input.command == Command::chat && can_chat(*context_.controller())) {
    context_.open<ChatScreen>();
  } else {
    if (input.command != Command::none) wants_replay_ = false;
    MenuScreen::handle(input);
  }
}

bool RoomScreen::welcome(const Input& input) {
  Company& company = context_.controller()->company();
  if (!asks_to_join(input) || company.sofa().holder_of(input.device)) return false;
  if (company.sofa().awaits(input.device)) {
    company.sofa().hand_out(input.device);
  } else if (!company.is_full()) {
    seat_newcomer(context_, input.device);
  } else {
    return false;
  }
  return true;
}

std::string RoomScreen::hint_to_join() const {
  Company& company = context_.controller()->company();
  if (company.is_full() || context_.by_touch()) return "";
  for (const Device keys : {Device{Device::Kind::arrows}, Device{Device::Kind::bound_keys}}) {
    if (!company.sofa().holder_of(keys))
      return "To join: press " + describe_device(context_, keys) + " or a pad";
  }
  return "To join: press a pad's button";
}

Page RoomScreen::room_page(std::string title, std::string text, float side_height) const {
  const bool chats = !context_.controller()->alone();
  return {.title = std::move(title),
          .text = std::move(text),
          .header_height = chats ? 26.F : 0,
          .width = 170,
          .header_spare = chats ? 50.F : 0,
          .side = {chats ? 250.F : 200, side_height}};
}

void RoomScreen::draw_header(Canvas& canvas, Rect area) {
  draw_chat(canvas, area, context_.controller()->chat(), *context_.look().palette);
}

Item RoomScreen::first_row(const std::string& start, const std::string& ready) {
  SessionController& controller = *context_.controller();
  const client::RoomView& room = *controller.room();
  if (room.is_ours())
    return button(start, [&controller] { controller.request(client::request::StartGame{}); });
  // The first person may be watching while the others play.
  const client::RoomView* seated = controller.company().party()->shown().view().room;
  const protocol::Player* own = player_at(room, seated != nullptr ? seated->seat : room.seat);
  if (own == nullptr) return seat_row(context_);
  return button(own->ready ? "Not ready" : ready, [&controller, ready = own->ready] {
    controller.request(client::request::SetReady{!ready});
  });
}

std::vector<Item> RoomScreen::room_rows(const std::string& start, const std::string& ready) {
  SessionController& controller = *context_.controller();
  const client::RoomView& room = *controller.room();
  std::vector<Item> rows{first_row(start, ready).with_id("first")};
  if (!controller.last_replay().empty() || controller.session()->view().awaits_replay) {
    rows.push_back(button("Watch the replay", [this] {
                     wants_replay_ = true;
                   }).with_value(wants_replay_ ? "…" : ""));
  }
  if (room.is_ours())
    rows.push_back(button("Change game", [this] { context_.open<ChangeGameScreen>(); }));
  // Once the games have begun, most who will come are there.
  const bool gathering = room.is_ours() && room.results.standings.empty();
  if (const std::optional invitation = context_.invitation(); invitation && gathering) {
    rows.push_back(copy_link_row(context_, invitation->link));
    rows.push_back(invite_row(context_));
  }
  if (can_chat(controller)) rows.push_back(button("Chat", [this] { context_.open<ChatScreen>(); }));
  rows.push_back(button("People", [this] {
                   context_.open<PeopleScreen>();
                 }).with_value(context_.has_name() ? "" : "your name"));
  rows.push_back(button("More", [this] { context_.open<MoreScreen>(); }));
  rows.push_back(leave_row(context_));
  return rows;
}

std::vector<Item> MoreScreen::items() {
  SessionController& controller = *context_.controller();
  const client::RoomView& room = *controller.room();
  std::vector<Item> rows;
  if (!controller.alone()) {
    if (controller.step() != SessionController::Step::game)
      rows.push_back(closing_first(context_, seat_row(context_)));
    rows.push_back(invite_row(context_));
    if (room.is_ours() && room.info.summary.name != protocol::default_room) {
      rows.push_back(unlisted_row(room.is_unlisted(), [&controller, now = room.is_unlisted()] {
        controller.request(client::request::SetUnlisted{!now});
      }));
    }
    // A host has a room already, and would leave their guests behind in it.
    if (controller.local_server() == nullptr) {
      rows.push_back(button("New room", [this] {
                       context_.open<NewRoomScreen>();
                     }).with_help("A room of your own on this server, where you pick the games."));
    }
    rows.push_back(button("Other rooms", [this] { context_.open<RoomsScreen>(); }));
  }
  rows.push_back(button("High scores", [this] { context_.open<ScoresScreen>(); }));
  rows.push_back(button("Settings", [this] { context_.open<SettingsScreen>(); }));
  if (room.is_ours() && !controller.solo()) {
    rows.push_back(button("End the evening", [this] {
                     ask_to_end_evening(context_);
                   }).with_help("Shows everybody the final standings, and sends them home."));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
